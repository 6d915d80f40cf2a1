package api

import "ddblab/internal/dynamo/engine/item"

// ExecuteStatementInput is the request of ExecuteStatement.
type ExecuteStatementInput struct {
	Statement                           string       `json:",omitzero" required:"true" min:"1" max:"8192"`
	Parameters                          []item.Value `json:",omitzero" min:"1"`
	ConsistentRead                      bool         `json:",omitzero"`
	NextToken                           string       `json:",omitzero" min:"1" max:"32768"`
	ReturnConsumedCapacity              string       `json:",omitzero" is:"ReturnConsumedCapacity"`
	Limit                               *int         `json:",omitzero" min:"1"`
	ReturnValuesOnConditionCheckFailure string       `json:",omitzero" is:"ReturnValuesOnConditionCheckFailure"`
}

// ExecuteStatementOutput is the reply to ExecuteStatement.
type ExecuteStatementOutput struct {
	Items            []item.Item       `json:",omitzero"`
	NextToken        string            `json:",omitzero"`
	ConsumedCapacity *ConsumedCapacity `json:",omitzero"`
	LastEvaluatedKey item.Item         `json:",omitzero"`
}

// BatchExecuteStatementInput is the request of BatchExecuteStatement.
type BatchExecuteStatementInput struct {
	Statements             []BatchStatementRequest `json:",omitzero" required:"true" min:"1" max:"25"`
	ReturnConsumedCapacity string                  `json:",omitzero" is:"ReturnConsumedCapacity"`
}

// BatchExecuteStatementOutput is the reply to BatchExecuteStatement.
type BatchExecuteStatementOutput struct {
	Responses        []BatchStatementResponse `json:",omitzero"`
	ConsumedCapacity []ConsumedCapacity       `json:",omitzero"`
}

// ExecuteTransactionInput is the request of ExecuteTransaction.
type ExecuteTransactionInput struct {
	TransactStatements     []ParameterizedStatement `json:",omitzero" required:"true" min:"1" max:"100"`
	ClientRequestToken     string                   `json:",omitzero" min:"1" max:"36"`
	ReturnConsumedCapacity string                   `json:",omitzero" is:"ReturnConsumedCapacity"`
}

// ExecuteTransactionOutput is the reply to ExecuteTransaction.
type ExecuteTransactionOutput struct {
	Responses        []ItemResponse     `json:",omitzero"`
	ConsumedCapacity []ConsumedCapacity `json:",omitzero"`
}

// BatchStatementRequest is one PartiQL statement of a batch.
type BatchStatementRequest struct {
	Statement                           string       `json:",omitzero" required:"true" min:"1" max:"8192"`
	Parameters                          []item.Value `json:",omitzero" min:"1"`
	ConsistentRead                      bool         `json:",omitzero"`
	ReturnValuesOnConditionCheckFailure string       `json:",omitzero" is:"ReturnValuesOnConditionCheckFailure"`
}

// ParameterizedStatement is one PartiQL statement of a transaction.
type ParameterizedStatement struct {
	Statement                           string       `json:",omitzero" required:"true" min:"1" max:"8192"`
	Parameters                          []item.Value `json:",omitzero" min:"1"`
	ReturnValuesOnConditionCheckFailure string       `json:",omitzero" is:"ReturnValuesOnConditionCheckFailure"`
}

// BatchStatementResponse is the outcome of one statement of a batch.
type BatchStatementResponse struct {
	Error     *BatchStatementError `json:",omitzero"`
	TableName string               `json:",omitzero"`
	Item      item.Item            `json:",omitzero"`
}

// BatchStatementError says why one statement of a batch failed.
type BatchStatementError struct {
	Code    string    `json:",omitzero"`
	Message string    `json:",omitzero"`
	Item    item.Item `json:",omitzero"`
}
