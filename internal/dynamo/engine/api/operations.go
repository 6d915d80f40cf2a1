package api

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"
)

// Operation describes one operation that the engine serves.
type Operation struct {
	Name          string
	Input, Output reflect.Type // struct types; requests and replies hold pointers to them
	Writes        bool         // may change items or tables, as any PartiQL statement may
	Streams       bool         // belongs to the DynamoDB Streams API
}

type effect int

const (
	reads effect = iota
	writes
	streams
)

func operation[In, Out any](e effect) Operation {
	in := reflect.TypeFor[In]()
	return Operation{
		Name: strings.TrimSuffix(in.Name(), "Input"), Input: in, Output: reflect.TypeFor[Out](),
		Writes: e == writes, Streams: e == streams,
	}
}

var operations = sync.OnceValue(func() []Operation {
	return []Operation{
		operation[BatchExecuteStatementInput, BatchExecuteStatementOutput](writes),
		operation[BatchGetItemInput, BatchGetItemOutput](reads),
		operation[BatchWriteItemInput, BatchWriteItemOutput](writes),
		operation[CreateTableInput, CreateTableOutput](writes),
		operation[DeleteItemInput, DeleteItemOutput](writes),
		operation[DeleteTableInput, DeleteTableOutput](writes),
		operation[DescribeEndpointsInput, DescribeEndpointsOutput](reads),
		operation[DescribeLimitsInput, DescribeLimitsOutput](reads),
		operation[DescribeStreamInput, DescribeStreamOutput](streams),
		operation[DescribeTableInput, DescribeTableOutput](reads),
		operation[DescribeTimeToLiveInput, DescribeTimeToLiveOutput](reads),
		operation[ExecuteStatementInput, ExecuteStatementOutput](writes),
		operation[ExecuteTransactionInput, ExecuteTransactionOutput](writes),
		operation[GetItemInput, GetItemOutput](reads),
		operation[GetRecordsInput, GetRecordsOutput](streams),
		operation[GetShardIteratorInput, GetShardIteratorOutput](streams),
		operation[ListStreamsInput, ListStreamsOutput](streams),
		operation[ListTablesInput, ListTablesOutput](reads),
		operation[ListTagsOfResourceInput, ListTagsOfResourceOutput](reads),
		operation[PutItemInput, PutItemOutput](writes),
		operation[QueryInput, QueryOutput](reads),
		operation[ScanInput, ScanOutput](reads),
		operation[TagResourceInput, TagResourceOutput](writes),
		operation[TransactGetItemsInput, TransactGetItemsOutput](reads),
		operation[TransactWriteItemsInput, TransactWriteItemsOutput](writes),
		operation[UntagResourceInput, UntagResourceOutput](writes),
		operation[UpdateItemInput, UpdateItemOutput](writes),
		operation[UpdateTableInput, UpdateTableOutput](writes),
		operation[UpdateTimeToLiveInput, UpdateTimeToLiveOutput](writes),
	}
})

// Operations lists every operation, sorted by name.
func Operations() []Operation { return slices.Clone(operations()) }

// Lookup finds an operation by name.
func Lookup(name string) (Operation, bool) {
	all := operations()
	i, found := slices.BinarySearchFunc(all, name, func(op Operation, name string) int { return strings.Compare(op.Name, name) })
	if !found {
		return Operation{}, false
	}
	return all[i], true
}

// NewRequest makes the request for an input such as *QueryInput.
func NewRequest(input any) Request {
	return Request{Op: strings.TrimSuffix(reflect.TypeOf(input).Elem().Name(), "Input"), Input: input}
}

// Target names the table and index that a request addresses. For a batch it is
// the first table by name, and for a transaction the table of its first action.
func Target(r Request) (table, index string) {
	switch in := r.Input.(type) {
	case *QueryInput:
		return in.TableName, in.IndexName
	case *ScanInput:
		return in.TableName, in.IndexName
	case *BatchGetItemInput:
		return firstKey(in.RequestItems), ""
	case *BatchWriteItemInput:
		return firstKey(in.RequestItems), ""
	case *TransactGetItemsInput:
		if len(in.TransactItems) > 0 && in.TransactItems[0].Get != nil {
			return in.TransactItems[0].Get.TableName, ""
		}
	case *TransactWriteItemsInput:
		if len(in.TransactItems) > 0 {
			return in.TransactItems[0].Table(), ""
		}
	default:
		if v := reflect.Indirect(reflect.ValueOf(in)); v.Kind() == reflect.Struct {
			if name := v.FieldByName("TableName"); name.IsValid() {
				return name.String(), ""
			}
		}
	}
	return "", ""
}

func firstKey[V any](m map[string]V) string {
	if len(m) == 0 {
		return ""
	}
	return slices.Min(slices.Collect(maps.Keys(m)))
}

// Table names the table that the action touches.
func (t TransactWriteItem) Table() string {
	switch {
	case t.ConditionCheck != nil:
		return t.ConditionCheck.TableName
	case t.Put != nil:
		return t.Put.TableName
	case t.Delete != nil:
		return t.Delete.TableName
	case t.Update != nil:
		return t.Update.TableName
	}
	return ""
}
