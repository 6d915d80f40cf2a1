package endpoint

import (
	"errors"
	"fmt"
	"reflect"

	"github.com/aws/aws-sdk-go-v2/service/dynamodb/types"

	"ddblab/internal/base/lists"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/partiql"
)

// translate copies between an api struct and the SDK's struct for the same message, either way.
// Both take their members' names from the service model. A rename gives tables other names.
func translate(to, from any, rename func(table string) string) error {
	t := translator{rename: rename}
	t.copy(reflect.ValueOf(to).Elem(), reflect.ValueOf(from), "")
	return t.err
}

type translator struct {
	rename func(string) string
	err    error
}

func (t *translator) copy(to, from reflect.Value, member string) {
	if from.Kind() == reflect.Pointer {
		if from.IsNil() {
			return
		}
		from = from.Elem()
	}
	if to.Kind() == reflect.Pointer {
		to.Set(reflect.New(to.Type().Elem()))
		to = to.Elem()
	}
	switch target := to.Addr().Interface().(type) {
	case *item.Item:
		*target = t.item(from.Interface().(map[string]types.AttributeValue))
	case *map[string]types.AttributeValue:
		*target = sdkItem(from.Interface().(item.Item))
	case *types.AttributeValue:
		*target = sdkValue(from.Interface().(item.Value))
	default:
		t.copyKind(to, from, member)
	}
}

func (t *translator) copyKind(to, from reflect.Value, member string) {
	switch to.Kind() {
	case reflect.Struct:
		for i := range from.NumField() {
			if from.Field(i).IsZero() {
				continue
			}
			field := from.Type().Field(i)
			if target := to.FieldByName(field.Name); target.CanSet() && field.IsExported() {
				t.copy(target, from.Field(i), field.Name)
			}
		}
	case reflect.Slice:
		to.Set(reflect.MakeSlice(to.Type(), from.Len(), from.Len()))
		for i := range from.Len() {
			t.copy(to.Index(i), from.Index(i), "")
		}
	case reflect.Map:
		to.Set(reflect.MakeMap(to.Type()))
		for key, value := range from.Seq2() {
			element := reflect.New(to.Type().Elem()).Elem()
			t.copy(element, value, "")
			to.SetMapIndex(reflect.ValueOf(t.text(key.String(), member)), element)
		}
	case reflect.String:
		to.SetString(t.text(from.String(), member))
	default:
		to.Set(from.Convert(to.Type()))
	}
}

func (t *translator) text(s, member string) string {
	switch {
	case t.rename == nil:
	case member == "TableName" || member == "RequestItems":
		return t.rename(s)
	case member == "Statement":
		return partiql.Rename(s, t.rename)
	}
	return s
}

func sdkItem(it item.Item) map[string]types.AttributeValue {
	fields := make(map[string]types.AttributeValue, len(it))
	for _, attr := range it {
		fields[attr.Name] = sdkValue(attr.Value)
	}
	return fields
}

func sdkValue(v item.Value) types.AttributeValue {
	raw := func(v item.Value) []byte { return []byte(v.Text()) }
	switch v.Kind() {
	case item.S:
		return &types.AttributeValueMemberS{Value: v.Text()}
	case item.N:
		return &types.AttributeValueMemberN{Value: v.Text()}
	case item.B:
		return &types.AttributeValueMemberB{Value: raw(v)}
	case item.Bool:
		return &types.AttributeValueMemberBOOL{Value: v.Bool()}
	case item.L:
		return &types.AttributeValueMemberL{Value: lists.Map(v.Elems(), sdkValue)}
	case item.M:
		return &types.AttributeValueMemberM{Value: sdkItem(v.Fields())}
	case item.SS:
		return &types.AttributeValueMemberSS{Value: lists.Map(v.Elems(), item.Value.Text)}
	case item.NS:
		return &types.AttributeValueMemberNS{Value: lists.Map(v.Elems(), item.Value.Text)}
	case item.BS:
		return &types.AttributeValueMemberBS{Value: lists.Map(v.Elems(), raw)}
	}
	return &types.AttributeValueMemberNULL{Value: true}
}

func (t *translator) item(fields map[string]types.AttributeValue) item.Item {
	attrs := make([]item.Attr, 0, len(fields))
	for name, value := range fields {
		attrs = append(attrs, item.Attr{Name: name, Value: t.value(value)})
	}
	return item.New(attrs...)
}

func (t *translator) value(value types.AttributeValue) item.Value {
	switch v := value.(type) {
	case *types.AttributeValueMemberS:
		return item.String(v.Value)
	case *types.AttributeValueMemberN:
		return t.number(v.Value)
	case *types.AttributeValueMemberB:
		return item.Binary(v.Value)
	case *types.AttributeValueMemberBOOL:
		return item.Boolean(v.Value)
	case *types.AttributeValueMemberNULL:
		return item.NullValue()
	case *types.AttributeValueMemberL:
		return item.List(lists.Map(v.Value, t.value))
	case *types.AttributeValueMemberM:
		return item.Map(t.item(v.Value))
	case *types.AttributeValueMemberSS:
		return t.checked(item.Set(item.SS, lists.Map(v.Value, item.String)))
	case *types.AttributeValueMemberNS:
		return t.checked(item.Set(item.NS, lists.Map(v.Value, t.number)))
	case *types.AttributeValueMemberBS:
		return t.checked(item.Set(item.BS, lists.Map(v.Value, item.Binary)))
	}
	return t.checked(item.Value{}, fmt.Errorf("a value of the type %T", value))
}

func (t *translator) number(digits string) item.Value { return t.checked(item.Number(digits)) }

func (t *translator) checked(v item.Value, err error) item.Value {
	if err != nil {
		t.err = errors.Join(t.err, err)
		return item.NullValue()
	}
	return v
}
