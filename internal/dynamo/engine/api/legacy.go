package api

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"ddblab/internal/dynamo/engine/item"
)

// lowerLegacy returns the input with its legacy parameters rewritten as
// expressions, or the input itself if it has none.
func lowerLegacy(input any) (any, *Error) {
	switch in := input.(type) {
	case *GetItemInput:
		if in.AttributesToGet != nil {
			out := *in
			l := newLowering(&out.ExpressionAttributeNames, nil)
			l.projection(&out.AttributesToGet, &out.ProjectionExpression)
			return &out, l.finish()
		}
	case *PutItemInput:
		if in.Expected != nil || in.ConditionalOperator != "" {
			out := *in
			l := newLowering(&out.ExpressionAttributeNames, &out.ExpressionAttributeValues)
			l.expected(&out.Expected, &out.ConditionalOperator, &out.ConditionExpression)
			return &out, l.finish()
		}
	case *DeleteItemInput:
		if in.Expected != nil || in.ConditionalOperator != "" {
			out := *in
			l := newLowering(&out.ExpressionAttributeNames, &out.ExpressionAttributeValues)
			l.expected(&out.Expected, &out.ConditionalOperator, &out.ConditionExpression)
			return &out, l.finish()
		}
	case *UpdateItemInput:
		if in.AttributeUpdates != nil || in.Expected != nil || in.ConditionalOperator != "" {
			out := *in
			l := newLowering(&out.ExpressionAttributeNames, &out.ExpressionAttributeValues)
			l.updates(&out.AttributeUpdates, &out.UpdateExpression)
			l.expected(&out.Expected, &out.ConditionalOperator, &out.ConditionExpression)
			return &out, l.finish()
		}
	case *QueryInput:
		if in.AttributesToGet != nil || in.QueryFilter != nil || in.ConditionalOperator != "" || in.KeyConditions != nil {
			out := *in
			l := newLowering(&out.ExpressionAttributeNames, &out.ExpressionAttributeValues)
			l.projection(&out.AttributesToGet, &out.ProjectionExpression)
			l.filter("QueryFilter", &out.QueryFilter, &out.ConditionalOperator, &out.FilterExpression)
			l.keyConditions(&out.KeyConditions, &out.KeyConditionExpression)
			return &out, l.finish()
		}
	case *ScanInput:
		if in.AttributesToGet != nil || in.ScanFilter != nil || in.ConditionalOperator != "" {
			out := *in
			l := newLowering(&out.ExpressionAttributeNames, &out.ExpressionAttributeValues)
			l.projection(&out.AttributesToGet, &out.ProjectionExpression)
			l.filter("ScanFilter", &out.ScanFilter, &out.ConditionalOperator, &out.FilterExpression)
			return &out, l.finish()
		}
	case *BatchGetItemInput:
		return lowerBatchGet(in)
	}
	return input, nil
}

func lowerBatchGet(in *BatchGetItemInput) (*BatchGetItemInput, *Error) {
	out := *in
	out.RequestItems = maps.Clone(in.RequestItems)
	for _, table := range slices.Sorted(maps.Keys(in.RequestItems)) {
		read := in.RequestItems[table]
		if read.AttributesToGet == nil {
			continue
		}
		l := newLowering(&read.ExpressionAttributeNames, nil)
		l.projection(&read.AttributesToGet, &read.ProjectionExpression)
		if err := l.finish(); err != nil {
			return nil, err
		}
		out.RequestItems[table] = read
	}
	return &out, nil
}

// lowering rewrites the legacy parameters of one request. Each method takes a
// legacy member, clears it, and fills in the expression that replaces it.
type lowering struct {
	givenNames  *map[string]string
	givenValues *item.Item

	names  map[string]string
	values []item.Attr
	serial int

	legacy, modern []string // the parameters of each style that the request uses
	err            *Error
}

func newLowering(names *map[string]string, values *item.Item) *lowering {
	if values == nil {
		values = new(item.Item)
	}
	return &lowering{givenNames: names, givenValues: values, names: map[string]string{}}
}

func (l *lowering) uses(legacy string, used bool) bool {
	if used {
		l.legacy = append(l.legacy, legacy)
	}
	return used
}

func (l *lowering) replaces(modern, expression string) {
	if expression != "" {
		l.modern = append(l.modern, modern)
	}
}

// invalid keeps the first refusal.
func (l *lowering) invalid(format string, args ...any) {
	if l.err == nil {
		l.err = Invalid(format, args...)
	}
}

func (l *lowering) finish() *Error {
	switch {
	case l.legacy != nil && l.modern != nil:
		return Invalid("Can not use both expression and non-expression parameters in the same request: Non-expression parameters: "+
			"{%s} Expression parameters: {%s}",
			strings.Join(l.legacy, ", "), strings.Join(l.modern, ", "))
	case l.modern == nil && *l.givenNames != nil:
		return Invalid("ExpressionAttributeNames can only be specified when using expressions")
	case l.modern == nil && *l.givenValues != nil:
		return Invalid("ExpressionAttributeValues can only be specified when using expressions")
	}
	if len(l.names) > 0 {
		maps.Copy(l.names, *l.givenNames)
		*l.givenNames = l.names
	}
	if len(l.values) > 0 {
		*l.givenValues = item.New(append(l.values, *l.givenValues...)...)
	}
	return l.err
}

// placeholder makes a token that the request does not define already.
func (l *lowering) placeholder(sigil string) string {
	for {
		l.serial++
		token := sigil + "_" + strconv.Itoa(l.serial)
		_, isName := (*l.givenNames)[token]
		if _, isValue := l.givenValues.Get(token); !isName && !isValue {
			return token
		}
	}
}

func (l *lowering) name(attribute string) string {
	token := l.placeholder("#")
	l.names[token] = attribute
	return token
}

func (l *lowering) value(v item.Value) string {
	token := l.placeholder(":")
	l.values = append(l.values, item.Attr{Name: token, Value: v})
	return token
}

func (l *lowering) projection(attributes *[]string, expression *string) {
	l.replaces("ProjectionExpression", *expression)
	if !l.uses("AttributesToGet", *attributes != nil) {
		return
	}
	var paths []string
	seen := map[string]bool{}
	for _, attribute := range *attributes {
		if seen[attribute] {
			l.invalid(item.InvalidParameter+"Duplicate value in attribute name: %s", attribute)
		}
		seen[attribute] = true
		paths = append(paths, l.name(attribute))
	}
	*attributes, *expression = nil, strings.Join(paths, ",")
}

func (l *lowering) updates(updates *map[string]AttributeValueUpdate, expression *string) {
	l.replaces("UpdateExpression", *expression)
	if !l.uses("AttributeUpdates", *updates != nil) {
		return
	}
	actions := map[string][]string{}
	for _, attribute := range slices.Sorted(maps.Keys(*updates)) {
		clause, action := l.update(l.name(attribute), (*updates)[attribute])
		actions[clause] = append(actions[clause], action)
	}
	var clauses []string
	for _, clause := range slices.Sorted(maps.Keys(actions)) {
		clauses = append(clauses, clause+" "+strings.Join(actions[clause], ","))
	}
	*updates, *expression = nil, strings.Join(clauses, " ")
}

func (l *lowering) update(path string, u AttributeValueUpdate) (clause, action string) {
	switch kind := u.Value.Kind(); {
	case kind == item.Absent:
		if u.Action != "DELETE" {
			l.invalid(item.InvalidParameter + "Only DELETE action is allowed when no attribute value is specified")
		}
		return "REMOVE", path
	case u.Action == "" || u.Action == "PUT":
		return "SET", path + "=" + l.value(u.Value)
	case u.Action == "ADD" && kind == item.L: // ADD appends to a list only in the legacy form
		return "SET", path + "=list_append(if_not_exists(" + path + "," + l.value(item.List(nil)) + ")," + l.value(u.Value) + ")"
	case u.Action == "ADD" && kind != item.N && !kind.IsSet():
		l.invalid(item.InvalidParameter+"ADD action is not supported for the type %s", kind)
	case u.Action == "DELETE" && !kind.IsSet():
		l.invalid(item.InvalidParameter+"DELETE action with value is not supported for the type %s", kind)
	}
	return u.Action, path + " " + l.value(u.Value)
}
