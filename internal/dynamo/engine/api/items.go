package api

import "ddblab/internal/dynamo/engine/item"

// GetItemInput is the request of GetItem.
type GetItemInput struct {
	TableName                string            `json:",omitzero" required:"true" is:"Table"`
	Key                      item.Item         `json:",omitzero" required:"true"`
	AttributesToGet          []string          `json:",omitzero" min:"1"`
	ConsistentRead           bool              `json:",omitzero"`
	ReturnConsumedCapacity   string            `json:",omitzero" is:"ReturnConsumedCapacity"`
	ProjectionExpression     string            `json:",omitzero"`
	ExpressionAttributeNames map[string]string `json:",omitzero"`
}

// GetItemOutput is the reply to GetItem.
type GetItemOutput struct {
	Item             item.Item         `json:",omitzero"`
	ConsumedCapacity *ConsumedCapacity `json:",omitzero"`
}

// PutItemInput is the request of PutItem.
type PutItemInput struct {
	TableName                           string                            `json:",omitzero" required:"true" is:"Table"`
	Item                                item.Item                         `json:",omitzero" required:"true"`
	Expected                            map[string]ExpectedAttributeValue `json:",omitzero"`
	ReturnValues                        string                            `json:",omitzero" is:"ReturnValue"`
	ReturnConsumedCapacity              string                            `json:",omitzero" is:"ReturnConsumedCapacity"`
	ReturnItemCollectionMetrics         string                            `json:",omitzero" is:"ReturnItemCollectionMetrics"`
	ConditionalOperator                 string                            `json:",omitzero" is:"ConditionalOperator"`
	ConditionExpression                 string                            `json:",omitzero"`
	ExpressionAttributeNames            map[string]string                 `json:",omitzero"`
	ExpressionAttributeValues           item.Item                         `json:",omitzero"`
	ReturnValuesOnConditionCheckFailure string                            `json:",omitzero" is:"ReturnValuesOnConditionCheckFailure"`
}

// PutItemOutput is the reply to PutItem.
type PutItemOutput struct {
	Attributes            item.Item              `json:",omitzero"`
	ConsumedCapacity      *ConsumedCapacity      `json:",omitzero"`
	ItemCollectionMetrics *ItemCollectionMetrics `json:",omitzero"`
}

// UpdateItemInput is the request of UpdateItem.
type UpdateItemInput struct {
	TableName                           string                            `json:",omitzero" required:"true" is:"Table"`
	Key                                 item.Item                         `json:",omitzero" required:"true"`
	AttributeUpdates                    map[string]AttributeValueUpdate   `json:",omitzero"`
	Expected                            map[string]ExpectedAttributeValue `json:",omitzero"`
	ConditionalOperator                 string                            `json:",omitzero" is:"ConditionalOperator"`
	ReturnValues                        string                            `json:",omitzero" is:"ReturnValue"`
	ReturnConsumedCapacity              string                            `json:",omitzero" is:"ReturnConsumedCapacity"`
	ReturnItemCollectionMetrics         string                            `json:",omitzero" is:"ReturnItemCollectionMetrics"`
	UpdateExpression                    string                            `json:",omitzero"`
	ConditionExpression                 string                            `json:",omitzero"`
	ExpressionAttributeNames            map[string]string                 `json:",omitzero"`
	ExpressionAttributeValues           item.Item                         `json:",omitzero"`
	ReturnValuesOnConditionCheckFailure string                            `json:",omitzero" is:"ReturnValuesOnConditionCheckFailure"`
}

// UpdateItemOutput is the reply to UpdateItem.
type UpdateItemOutput struct {
	Attributes            item.Item              `json:",omitzero"`
	ConsumedCapacity      *ConsumedCapacity      `json:",omitzero"`
	ItemCollectionMetrics *ItemCollectionMetrics `json:",omitzero"`
}

// DeleteItemInput is the request of DeleteItem.
type DeleteItemInput struct {
	TableName                           string                            `json:",omitzero" required:"true" is:"Table"`
	Key                                 item.Item                         `json:",omitzero" required:"true"`
	Expected                            map[string]ExpectedAttributeValue `json:",omitzero"`
	ConditionalOperator                 string                            `json:",omitzero" is:"ConditionalOperator"`
	ReturnValues                        string                            `json:",omitzero" is:"ReturnValue"`
	ReturnConsumedCapacity              string                            `json:",omitzero" is:"ReturnConsumedCapacity"`
	ReturnItemCollectionMetrics         string                            `json:",omitzero" is:"ReturnItemCollectionMetrics"`
	ConditionExpression                 string                            `json:",omitzero"`
	ExpressionAttributeNames            map[string]string                 `json:",omitzero"`
	ExpressionAttributeValues           item.Item                         `json:",omitzero"`
	ReturnValuesOnConditionCheckFailure string                            `json:",omitzero" is:"ReturnValuesOnConditionCheckFailure"`
}

// DeleteItemOutput is the reply to DeleteItem.
type DeleteItemOutput struct {
	Attributes            item.Item              `json:",omitzero"`
	ConsumedCapacity      *ConsumedCapacity      `json:",omitzero"`
	ItemCollectionMetrics *ItemCollectionMetrics `json:",omitzero"`
}

// QueryInput is the request of Query.
type QueryInput struct {
	TableName                 string               `json:",omitzero" required:"true" is:"Table"`
	IndexName                 string               `json:",omitzero" is:"Name"`
	Select                    string               `json:",omitzero" is:"Select"`
	AttributesToGet           []string             `json:",omitzero" min:"1"`
	Limit                     *int                 `json:",omitzero" min:"1"`
	ConsistentRead            bool                 `json:",omitzero"`
	KeyConditions             map[string]Condition `json:",omitzero"`
	QueryFilter               map[string]Condition `json:",omitzero"`
	ConditionalOperator       string               `json:",omitzero" is:"ConditionalOperator"`
	ScanIndexForward          *bool                `json:",omitzero"`
	ExclusiveStartKey         item.Item            `json:",omitzero"`
	ReturnConsumedCapacity    string               `json:",omitzero" is:"ReturnConsumedCapacity"`
	ProjectionExpression      string               `json:",omitzero"`
	FilterExpression          string               `json:",omitzero"`
	KeyConditionExpression    string               `json:",omitzero"`
	ExpressionAttributeNames  map[string]string    `json:",omitzero"`
	ExpressionAttributeValues item.Item            `json:",omitzero"`
}

// QueryOutput is the reply to Query.
type QueryOutput struct {
	Items            []item.Item `json:",omitzero"`
	Count            int
	ScannedCount     int
	LastEvaluatedKey item.Item         `json:",omitzero"`
	ConsumedCapacity *ConsumedCapacity `json:",omitzero"`
}

// ScanInput is the request of Scan.
type ScanInput struct {
	TableName                 string               `json:",omitzero" required:"true" is:"Table"`
	IndexName                 string               `json:",omitzero" is:"Name"`
	AttributesToGet           []string             `json:",omitzero" min:"1"`
	Limit                     *int                 `json:",omitzero" min:"1"`
	Select                    string               `json:",omitzero" is:"Select"`
	ScanFilter                map[string]Condition `json:",omitzero"`
	ConditionalOperator       string               `json:",omitzero" is:"ConditionalOperator"`
	ExclusiveStartKey         item.Item            `json:",omitzero"`
	ReturnConsumedCapacity    string               `json:",omitzero" is:"ReturnConsumedCapacity"`
	TotalSegments             *int                 `json:",omitzero" min:"1" max:"1000000"`
	Segment                   *int                 `json:",omitzero" min:"0" max:"999999"`
	ProjectionExpression      string               `json:",omitzero"`
	FilterExpression          string               `json:",omitzero"`
	ExpressionAttributeNames  map[string]string    `json:",omitzero"`
	ExpressionAttributeValues item.Item            `json:",omitzero"`
	ConsistentRead            bool                 `json:",omitzero"`
}

// ScanOutput is the reply to Scan.
type ScanOutput struct {
	Items            []item.Item `json:",omitzero"`
	Count            int
	ScannedCount     int
	LastEvaluatedKey item.Item         `json:",omitzero"`
	ConsumedCapacity *ConsumedCapacity `json:",omitzero"`
}

// ExpectedAttributeValue is one test in the legacy Expected parameter.
type ExpectedAttributeValue struct {
	Value              item.Value   `json:",omitzero"`
	Exists             *bool        `json:",omitzero"`
	ComparisonOperator string       `json:",omitzero" is:"ComparisonOperator"`
	AttributeValueList []item.Value `json:",omitzero"`
}

// AttributeValueUpdate is one change in the legacy AttributeUpdates parameter.
type AttributeValueUpdate struct {
	Value  item.Value `json:",omitzero"`
	Action string     `json:",omitzero" is:"AttributeAction"`
}

// Condition is one test in the legacy KeyConditions, QueryFilter and ScanFilter parameters.
type Condition struct {
	AttributeValueList []item.Value `json:",omitzero"`
	ComparisonOperator string       `json:",omitzero" required:"true" is:"ComparisonOperator"`
}

// ConsumedCapacity is the cost that a reply reports when ReturnConsumedCapacity asks for it.
type ConsumedCapacity struct {
	TableName              string `json:",omitzero"`
	CapacityUnits          float64
	ReadCapacityUnits      float64             `json:",omitzero"`
	WriteCapacityUnits     float64             `json:",omitzero"`
	Table                  *Capacity           `json:",omitzero"`
	LocalSecondaryIndexes  map[string]Capacity `json:",omitzero"`
	GlobalSecondaryIndexes map[string]Capacity `json:",omitzero"`
}

// ItemCollectionMetrics estimates the size of one partition key's items in a table with an LSI.
type ItemCollectionMetrics struct {
	ItemCollectionKey   item.Item `json:",omitzero"`
	SizeEstimateRangeGB []float64 `json:",omitzero"`
}

// Capacity is one table's or index's share of a ConsumedCapacity.
type Capacity struct {
	ReadCapacityUnits  float64 `json:",omitzero"`
	WriteCapacityUnits float64 `json:",omitzero"`
	CapacityUnits      float64
}
