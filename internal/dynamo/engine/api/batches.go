package api

import "ddblab/internal/dynamo/engine/item"

// BatchGetItemInput is the request of BatchGetItem.
type BatchGetItemInput struct {
	RequestItems           map[string]KeysAndAttributes `json:",omitzero" required:"true"`
	ReturnConsumedCapacity string                       `json:",omitzero" is:"ReturnConsumedCapacity"`
}

// BatchGetItemOutput is the reply to BatchGetItem.
type BatchGetItemOutput struct {
	Responses        map[string][]item.Item `json:",omitzero"`
	UnprocessedKeys  map[string]KeysAndAttributes
	ConsumedCapacity []ConsumedCapacity `json:",omitzero"`
}

// BatchWriteItemInput is the request of BatchWriteItem.
type BatchWriteItemInput struct {
	RequestItems                map[string][]WriteRequest `json:",omitzero" required:"true"`
	ReturnConsumedCapacity      string                    `json:",omitzero" is:"ReturnConsumedCapacity"`
	ReturnItemCollectionMetrics string                    `json:",omitzero" is:"ReturnItemCollectionMetrics"`
}

// BatchWriteItemOutput is the reply to BatchWriteItem.
type BatchWriteItemOutput struct {
	UnprocessedItems      map[string][]WriteRequest
	ItemCollectionMetrics map[string][]ItemCollectionMetrics `json:",omitzero"`
	ConsumedCapacity      []ConsumedCapacity                 `json:",omitzero"`
}

// TransactGetItemsInput is the request of TransactGetItems.
type TransactGetItemsInput struct {
	TransactItems          []TransactGetItem `json:",omitzero" required:"true" min:"1" max:"100"`
	ReturnConsumedCapacity string            `json:",omitzero" is:"ReturnConsumedCapacity"`
}

// TransactGetItemsOutput is the reply to TransactGetItems.
type TransactGetItemsOutput struct {
	ConsumedCapacity []ConsumedCapacity `json:",omitzero"`
	Responses        []ItemResponse     `json:",omitzero"`
}

// TransactWriteItemsInput is the request of TransactWriteItems.
type TransactWriteItemsInput struct {
	TransactItems               []TransactWriteItem `json:",omitzero" required:"true" min:"1" max:"100"`
	ReturnConsumedCapacity      string              `json:",omitzero" is:"ReturnConsumedCapacity"`
	ReturnItemCollectionMetrics string              `json:",omitzero" is:"ReturnItemCollectionMetrics"`
	ClientRequestToken          string              `json:",omitzero" min:"1" max:"36"`
}

// TransactWriteItemsOutput is the reply to TransactWriteItems.
type TransactWriteItemsOutput struct {
	ConsumedCapacity      []ConsumedCapacity                 `json:",omitzero"`
	ItemCollectionMetrics map[string][]ItemCollectionMetrics `json:",omitzero"`
}

// KeysAndAttributes is what a BatchGetItem reads from one table.
type KeysAndAttributes struct {
	Keys                     []item.Item       `json:",omitzero" required:"true" min:"1" max:"100"`
	AttributesToGet          []string          `json:",omitzero" min:"1"`
	ConsistentRead           bool              `json:",omitzero"`
	ProjectionExpression     string            `json:",omitzero"`
	ExpressionAttributeNames map[string]string `json:",omitzero"`
}

// WriteRequest is one write of a batch; exactly one member is set.
type WriteRequest struct {
	PutRequest    *PutRequest    `json:",omitzero"`
	DeleteRequest *DeleteRequest `json:",omitzero"`
}

// TransactGetItem is one read of a transaction.
type TransactGetItem struct {
	Get *Get `json:",omitzero" required:"true"`
}

// TransactWriteItem is one action of a transaction; exactly one member is set.
type TransactWriteItem struct {
	ConditionCheck *ConditionCheck `json:",omitzero"`
	Put            *Put            `json:",omitzero"`
	Delete         *Delete         `json:",omitzero"`
	Update         *Update         `json:",omitzero"`
}

// PutRequest is a put within a batch.
type PutRequest struct {
	Item item.Item `json:",omitzero" required:"true"`
}

// DeleteRequest is a delete within a batch.
type DeleteRequest struct {
	Key item.Item `json:",omitzero" required:"true"`
}

// Get is a read within a transaction.
type Get struct {
	Key                      item.Item         `json:",omitzero" required:"true"`
	TableName                string            `json:",omitzero" required:"true" is:"Table"`
	ProjectionExpression     string            `json:",omitzero"`
	ExpressionAttributeNames map[string]string `json:",omitzero"`
}

// ConditionCheck tests an item that the transaction does not write.
type ConditionCheck struct {
	Key                                 item.Item         `json:",omitzero" required:"true"`
	TableName                           string            `json:",omitzero" required:"true" is:"Table"`
	ConditionExpression                 string            `json:",omitzero" required:"true"`
	ExpressionAttributeNames            map[string]string `json:",omitzero"`
	ExpressionAttributeValues           item.Item         `json:",omitzero"`
	ReturnValuesOnConditionCheckFailure string            `json:",omitzero" is:"ReturnValuesOnConditionCheckFailure"`
}

// Put is a put within a transaction.
type Put struct {
	Item                                item.Item         `json:",omitzero" required:"true"`
	TableName                           string            `json:",omitzero" required:"true" is:"Table"`
	ConditionExpression                 string            `json:",omitzero"`
	ExpressionAttributeNames            map[string]string `json:",omitzero"`
	ExpressionAttributeValues           item.Item         `json:",omitzero"`
	ReturnValuesOnConditionCheckFailure string            `json:",omitzero" is:"ReturnValuesOnConditionCheckFailure"`
}

// Delete is a delete within a transaction.
type Delete struct {
	Key                                 item.Item         `json:",omitzero" required:"true"`
	TableName                           string            `json:",omitzero" required:"true" is:"Table"`
	ConditionExpression                 string            `json:",omitzero"`
	ExpressionAttributeNames            map[string]string `json:",omitzero"`
	ExpressionAttributeValues           item.Item         `json:",omitzero"`
	ReturnValuesOnConditionCheckFailure string            `json:",omitzero" is:"ReturnValuesOnConditionCheckFailure"`
}

// Update is an update within a transaction.
type Update struct {
	Key                                 item.Item         `json:",omitzero" required:"true"`
	UpdateExpression                    string            `json:",omitzero" required:"true"`
	TableName                           string            `json:",omitzero" required:"true" is:"Table"`
	ConditionExpression                 string            `json:",omitzero"`
	ExpressionAttributeNames            map[string]string `json:",omitzero"`
	ExpressionAttributeValues           item.Item         `json:",omitzero"`
	ReturnValuesOnConditionCheckFailure string            `json:",omitzero" is:"ReturnValuesOnConditionCheckFailure"`
}

// ItemResponse is the result of one read of a transaction.
type ItemResponse struct {
	Item item.Item `json:",omitzero"`
}
