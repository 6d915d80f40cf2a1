package partiql

import (
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
)

// WritesItems tells a write from a read. The statements of one request are all of one sort.
func WritesItems(request api.Request) bool {
	switch request.Input.(type) {
	case *api.PutItemInput, *api.UpdateItemInput, *api.DeleteItemInput, *api.BatchWriteItemInput, *api.TransactWriteItemsInput:
		return true
	}
	statement := First(request)
	return statement != nil && statement.Verb != Select
}

// First is the first valid statement of a PartiQL request, or nil.
func First(request api.Request) (statement *Statement) {
	try := func(text string, parameters []item.Value) {
		if statement == nil {
			statement, _ = Parse(text, parameters) // the model reports what is wrong with it
		}
	}
	switch in := request.Input.(type) {
	case *api.ExecuteStatementInput:
		try(in.Statement, in.Parameters)
	case *api.BatchExecuteStatementInput:
		for _, member := range in.Statements {
			try(member.Statement, member.Parameters)
		}
	case *api.ExecuteTransactionInput:
		for _, member := range in.TransactStatements {
			try(member.Statement, member.Parameters)
		}
	}
	return statement
}
