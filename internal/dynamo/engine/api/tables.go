package api

// CreateTableInput is the request of CreateTable.
type CreateTableInput struct {
	AttributeDefinitions      []AttributeDefinition  `json:",omitzero" required:"true"`
	TableName                 string                 `json:",omitzero" required:"true" is:"Name"`
	KeySchema                 []KeySchemaElement     `json:",omitzero" required:"true" min:"1" max:"2"`
	LocalSecondaryIndexes     []LocalSecondaryIndex  `json:",omitzero"`
	GlobalSecondaryIndexes    []GlobalSecondaryIndex `json:",omitzero"`
	BillingMode               string                 `json:",omitzero" is:"BillingMode"`
	ProvisionedThroughput     *ProvisionedThroughput `json:",omitzero"`
	StreamSpecification       *StreamSpecification   `json:",omitzero"`
	SSESpecification          *SSESpecification      `json:",omitzero"`
	Tags                      []Tag                  `json:",omitzero"`
	TableClass                string                 `json:",omitzero" is:"TableClass"`
	DeletionProtectionEnabled *bool                  `json:",omitzero"`
	WarmThroughput            *WarmThroughput        `json:",omitzero"`
	ResourcePolicy            string                 `json:",omitzero"`
	OnDemandThroughput        *OnDemandThroughput    `json:",omitzero"`
}

// CreateTableOutput is the reply to CreateTable.
type CreateTableOutput struct {
	TableDescription *TableDescription `json:",omitzero"`
}

// UpdateTableInput is the request of UpdateTable.
type UpdateTableInput struct {
	AttributeDefinitions        []AttributeDefinition        `json:",omitzero"`
	TableName                   string                       `json:",omitzero" required:"true" is:"Table"`
	BillingMode                 string                       `json:",omitzero" is:"BillingMode"`
	ProvisionedThroughput       *ProvisionedThroughput       `json:",omitzero"`
	GlobalSecondaryIndexUpdates []GlobalSecondaryIndexUpdate `json:",omitzero"`
	StreamSpecification         *StreamSpecification         `json:",omitzero"`
	SSESpecification            *SSESpecification            `json:",omitzero"`
	TableClass                  string                       `json:",omitzero" is:"TableClass"`
	DeletionProtectionEnabled   *bool                        `json:",omitzero"`
	OnDemandThroughput          *OnDemandThroughput          `json:",omitzero"`
	WarmThroughput              *WarmThroughput              `json:",omitzero"`
}

// UpdateTableOutput is the reply to UpdateTable.
type UpdateTableOutput struct {
	TableDescription *TableDescription `json:",omitzero"`
}

// DeleteTableInput is the request of DeleteTable.
type DeleteTableInput struct {
	TableName string `json:",omitzero" required:"true" is:"Table"`
}

// DeleteTableOutput is the reply to DeleteTable.
type DeleteTableOutput struct {
	TableDescription *TableDescription `json:",omitzero"`
}

// DescribeTableInput is the request of DescribeTable.
type DescribeTableInput struct {
	TableName string `json:",omitzero" required:"true" is:"Table"`
}

// DescribeTableOutput is the reply to DescribeTable.
type DescribeTableOutput struct {
	Table *TableDescription `json:",omitzero"`
}

// ListTablesInput is the request of ListTables.
type ListTablesInput struct {
	ExclusiveStartTableName string `json:",omitzero" is:"Name"`
	Limit                   *int   `json:",omitzero" min:"1" max:"100"`
}

// ListTablesOutput is the reply to ListTables.
type ListTablesOutput struct {
	TableNames             []string
	LastEvaluatedTableName string `json:",omitzero"`
}

// AttributeDefinition gives the type of a key attribute.
type AttributeDefinition struct {
	AttributeName string `json:",omitzero" required:"true" min:"1" max:"255"`
	AttributeType string `json:",omitzero" required:"true" is:"ScalarAttributeType"`
}

// KeySchemaElement gives an attribute its role in a key.
type KeySchemaElement struct {
	AttributeName string `json:",omitzero" required:"true" min:"1" max:"255"`
	KeyType       string `json:",omitzero" required:"true" is:"KeyType"`
}

// LocalSecondaryIndex declares an LSI.
type LocalSecondaryIndex struct {
	IndexName  string             `json:",omitzero" required:"true" is:"Name"`
	KeySchema  []KeySchemaElement `json:",omitzero" required:"true" min:"1"`
	Projection *Projection        `json:",omitzero" required:"true"`
}

// GlobalSecondaryIndex declares a GSI.
type GlobalSecondaryIndex struct {
	IndexName             string                 `json:",omitzero" required:"true" is:"Name"`
	KeySchema             []KeySchemaElement     `json:",omitzero" required:"true" min:"1"`
	Projection            *Projection            `json:",omitzero" required:"true"`
	ProvisionedThroughput *ProvisionedThroughput `json:",omitzero"`
	OnDemandThroughput    *OnDemandThroughput    `json:",omitzero"`
	WarmThroughput        *WarmThroughput        `json:",omitzero"`
}

// ProvisionedThroughput sets a provisioned table's or GSI's units per second.
type ProvisionedThroughput struct {
	ReadCapacityUnits  int64 `required:"true" min:"1"`
	WriteCapacityUnits int64 `required:"true" min:"1"`
}

// StreamSpecification turns a table's stream on or off.
type StreamSpecification struct {
	StreamEnabled  bool   `required:"true"`
	StreamViewType string `json:",omitzero" is:"StreamViewType"`
}

// SSESpecification chooses the key that encrypts a table.
type SSESpecification struct {
	Enabled        bool   `json:",omitzero"`
	SSEType        string `json:",omitzero" is:"SSEType"`
	KMSMasterKeyId string `json:",omitzero"`
}

// Tag labels a table.
type Tag struct {
	Key   string `required:"true" min:"1" max:"128"`
	Value string `required:"true" max:"256"`
}

// WarmThroughput asks for capacity that is available at once.
type WarmThroughput struct {
	ReadUnitsPerSecond  int64 `json:",omitzero"`
	WriteUnitsPerSecond int64 `json:",omitzero"`
}

// OnDemandThroughput caps an on-demand table or GSI; -1 removes a cap.
type OnDemandThroughput struct {
	MaxReadRequestUnits  int64 `json:",omitzero"`
	MaxWriteRequestUnits int64 `json:",omitzero"`
}

// GlobalSecondaryIndexUpdate is one change to a table's GSIs; exactly one member is set.
type GlobalSecondaryIndexUpdate struct {
	Update *UpdateGlobalSecondaryIndexAction `json:",omitzero"`
	Create *CreateGlobalSecondaryIndexAction `json:",omitzero"`
	Delete *DeleteGlobalSecondaryIndexAction `json:",omitzero"`
}

// Projection says which attributes an index copies.
type Projection struct {
	ProjectionType   string   `json:",omitzero" is:"ProjectionType"`
	NonKeyAttributes []string `json:",omitzero" min:"1" max:"20"`
}

// UpdateGlobalSecondaryIndexAction changes a GSI's capacity.
type UpdateGlobalSecondaryIndexAction struct {
	IndexName             string                 `json:",omitzero" required:"true" is:"Name"`
	ProvisionedThroughput *ProvisionedThroughput `json:",omitzero"`
	OnDemandThroughput    *OnDemandThroughput    `json:",omitzero"`
	WarmThroughput        *WarmThroughput        `json:",omitzero"`
}

// CreateGlobalSecondaryIndexAction adds a GSI to an existing table.
type CreateGlobalSecondaryIndexAction struct {
	IndexName             string                 `json:",omitzero" required:"true" is:"Name"`
	KeySchema             []KeySchemaElement     `json:",omitzero" required:"true" min:"1"`
	Projection            *Projection            `json:",omitzero" required:"true"`
	ProvisionedThroughput *ProvisionedThroughput `json:",omitzero"`
	OnDemandThroughput    *OnDemandThroughput    `json:",omitzero"`
	WarmThroughput        *WarmThroughput        `json:",omitzero"`
}

// DeleteGlobalSecondaryIndexAction drops a GSI.
type DeleteGlobalSecondaryIndexAction struct {
	IndexName string `json:",omitzero" required:"true" is:"Name"`
}

// TableDescription is a table's settings and state.
type TableDescription struct {
	AttributeDefinitions      []AttributeDefinition             `json:",omitzero"`
	TableName                 string                            `json:",omitzero"`
	KeySchema                 []KeySchemaElement                `json:",omitzero"`
	TableStatus               string                            `json:",omitzero"`
	CreationDateTime          Timestamp                         `json:",omitzero"`
	ProvisionedThroughput     *ProvisionedThroughputDescription `json:",omitzero"`
	TableSizeBytes            int64
	ItemCount                 int64
	TableArn                  string                            `json:",omitzero"`
	TableId                   string                            `json:",omitzero"`
	BillingModeSummary        *BillingModeSummary               `json:",omitzero"`
	LocalSecondaryIndexes     []LocalSecondaryIndexDescription  `json:",omitzero"`
	GlobalSecondaryIndexes    []GlobalSecondaryIndexDescription `json:",omitzero"`
	StreamSpecification       *StreamSpecification              `json:",omitzero"`
	LatestStreamLabel         string                            `json:",omitzero"`
	LatestStreamArn           string                            `json:",omitzero"`
	SSEDescription            *SSEDescription                   `json:",omitzero"`
	TableClassSummary         *TableClassSummary                `json:",omitzero"`
	DeletionProtectionEnabled bool
	OnDemandThroughput        *OnDemandThroughput             `json:",omitzero"`
	WarmThroughput            *TableWarmThroughputDescription `json:",omitzero"`
}

// ProvisionedThroughputDescription is the provisioned rate in force; zero on demand.
type ProvisionedThroughputDescription struct {
	LastIncreaseDateTime   Timestamp `json:",omitzero"`
	LastDecreaseDateTime   Timestamp `json:",omitzero"`
	NumberOfDecreasesToday int64
	ReadCapacityUnits      int64
	WriteCapacityUnits     int64
}

// BillingModeSummary is the billing mode in force.
type BillingModeSummary struct {
	BillingMode                       string    `json:",omitzero"`
	LastUpdateToPayPerRequestDateTime Timestamp `json:",omitzero"`
}

// LocalSecondaryIndexDescription is an LSI's settings and size.
type LocalSecondaryIndexDescription struct {
	IndexName      string             `json:",omitzero"`
	KeySchema      []KeySchemaElement `json:",omitzero"`
	Projection     *Projection        `json:",omitzero"`
	IndexSizeBytes int64
	ItemCount      int64
	IndexArn       string `json:",omitzero"`
}

// GlobalSecondaryIndexDescription is a GSI's settings and state.
type GlobalSecondaryIndexDescription struct {
	IndexName             string                            `json:",omitzero"`
	KeySchema             []KeySchemaElement                `json:",omitzero"`
	Projection            *Projection                       `json:",omitzero"`
	IndexStatus           string                            `json:",omitzero"`
	Backfilling           *bool                             `json:",omitzero"`
	ProvisionedThroughput *ProvisionedThroughputDescription `json:",omitzero"`
	IndexSizeBytes        int64
	ItemCount             int64
	IndexArn              string                                         `json:",omitzero"`
	OnDemandThroughput    *OnDemandThroughput                            `json:",omitzero"`
	WarmThroughput        *GlobalSecondaryIndexWarmThroughputDescription `json:",omitzero"`
}

// SSEDescription is the encryption in force.
type SSEDescription struct {
	Status          string `json:",omitzero"`
	SSEType         string `json:",omitzero"`
	KMSMasterKeyArn string `json:",omitzero"`
}

// TableClassSummary is the table class in force.
type TableClassSummary struct {
	TableClass         string    `json:",omitzero"`
	LastUpdateDateTime Timestamp `json:",omitzero"`
}

// TableWarmThroughputDescription is the capacity that a table has at once.
type TableWarmThroughputDescription struct {
	ReadUnitsPerSecond  int64
	WriteUnitsPerSecond int64
	Status              string `json:",omitzero"`
}

// GlobalSecondaryIndexWarmThroughputDescription is the capacity that a GSI has at once.
type GlobalSecondaryIndexWarmThroughputDescription struct {
	ReadUnitsPerSecond  int64
	WriteUnitsPerSecond int64
	Status              string `json:",omitzero"`
}
