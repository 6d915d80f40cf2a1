package js

import (
	"strings"

	"github.com/dop251/goja"

	"ddblab/internal/dynamo/engine/api"
)

// unservedOperations can be imported and sent, and are then refused as any client's would be.
const unservedOperations = `CancelBulkOperation CreateBackup CreateGlobalTable DeleteBackup
	DeleteResourcePolicy DescribeBackup DescribeBulkOperation DescribeContinuousBackups
	DescribeContributorInsights DescribeExport DescribeGlobalTable DescribeGlobalTableSettings
	DescribeImport DescribeKinesisStreamingDestination DescribeTableReplicaAutoScaling
	DisableKinesisStreamingDestination EnableKinesisStreamingDestination ExportTableToPointInTime
	GetResourcePolicy ImportTable ListBackups ListBulkOperations ListContributorInsights ListExports
	ListGlobalTables ListImports PutResourcePolicy RestoreTableFromBackup RestoreTableToPointInTime
	SearchVectors StartBulkPutItems UpdateContinuousBackups UpdateContributorInsights UpdateGlobalTable
	UpdateGlobalTableSettings UpdateKinesisStreamingDestination UpdateTableReplicaAutoScaling`

const clientExceptions = `ConditionalCheckFailedException DuplicateItemException
	IdempotentParameterMismatchException IndexNotFoundException InternalServerError
	InvalidEndpointException ItemCollectionSizeLimitExceededException LimitExceededException
	ProvisionedThroughputExceededException ReplicatedWriteConflictException RequestLimitExceeded
	ResourceInUseException ResourceNotFoundException TableAlreadyExistsException TableInUseException
	TableNotFoundException ThrottlingException TransactionCanceledException
	TransactionConflictException TransactionInProgressException`

// Each line is an enum's name and then its values.
const (
	sharedEnums = `KeyType HASH RANGE
		StreamViewType KEYS_ONLY NEW_AND_OLD_IMAGES NEW_IMAGE OLD_IMAGE`
	clientEnums = `AttributeAction ADD DELETE PUT
		BatchStatementErrorCodeEnum AccessDenied ConditionalCheckFailed DuplicateItem InternalServerError ` +
		`ItemCollectionSizeLimitExceeded ProvisionedThroughputExceeded RequestLimitExceeded ` +
		`ResourceNotFound ThrottlingError TransactionConflict ValidationError
		BillingMode PAY_PER_REQUEST PROVISIONED
		ComparisonOperator BEGINS_WITH BETWEEN CONTAINS EQ GE GT IN LE LT NE NOT_CONTAINS NOT_NULL NULL
		ConditionalOperator AND OR
		IndexStatus ACTIVE CREATING DELETING UPDATING
		ProjectionType ALL INCLUDE KEYS_ONLY
		ReturnConsumedCapacity INDEXES NONE TOTAL
		ReturnItemCollectionMetrics NONE SIZE
		ReturnValue ALL_NEW ALL_OLD NONE UPDATED_NEW UPDATED_OLD
		ReturnValuesOnConditionCheckFailure ALL_OLD NONE
		ScalarAttributeType B N S
		Select ALL_ATTRIBUTES ALL_PROJECTED_ATTRIBUTES COUNT SPECIFIC_ATTRIBUTES
		TableClass STANDARD STANDARD_INFREQUENT_ACCESS
		TableStatus ACTIVE ARCHIVED ARCHIVING CREATING DELETING INACCESSIBLE_ENCRYPTION_CREDENTIALS REPLICATION_NOT_AUTHORIZED UPDATING
		TimeToLiveStatus DISABLED DISABLING ENABLED ENABLING`
	streamsEnums = `OperationType INSERT MODIFY REMOVE
		ShardIteratorType AFTER_SEQUENCE_NUMBER AT_SEQUENCE_NUMBER LATEST TRIM_HORIZON
		StreamStatus DISABLED DISABLING ENABLED ENABLING`
)

func enums(table string) exports {
	list := exports{}
	for line := range strings.Lines(table) {
		words := strings.Fields(line)
		list[words[0]] = func(in *Instance) goja.Value {
			enum := in.vm.NewObject()
			for _, value := range words[1:] {
				put(enum, value, value)
			}
			return enum
		}
	}
	return list
}

func (list exports) addCommand(name, op string, document bool) {
	list[name+"Command"] = commandClass(name+"Command", &command{op, document})
}

func servedCommands(streams bool) exports {
	list := exports{}
	for _, op := range api.Operations() {
		if op.Streams == streams {
			list.addCommand(op.Name, op.Name, false)
		}
	}
	return list
}

func clientExports() exports {
	list := merge(
		exports{
			"__Client":       baseClient,
			"DynamoDBClient": serviceClient("DynamoDBClient"),
			"DynamoDB":       aggregatedClient("DynamoDB", clientPackage, "DynamoDBClient"),
		},
		servedCommands(false), enums(sharedEnums), enums(clientEnums),
		exceptionClasses(clientPackage, "DynamoDBServiceException", clientExceptions),
		readPaginators(clientPackage, "DynamoDBClient"),
		functions(map[string]function{"paginateListTables": paginator(paging{
			clientPackage, "DynamoDBClient", "ListTablesCommand", "ExclusiveStartTableName", "LastEvaluatedTableName",
		})}),
		fromLibrary("waiters", "waitForTableExists waitForTableNotExists waitUntilTableExists waitUntilTableNotExists"),
	)
	for op := range strings.FieldsSeq(unservedOperations) {
		list.addCommand(op, op, false)
	}
	return list
}

func documentExports() exports {
	list := merge(readPaginators(documentPackage, "DynamoDBDocumentClient"), fromLibrary("batchget", "paginatedBatchGet"), exports{
		"NumberValue": from(utilPackage, "NumberValueImpl"),
		"DynamoDBDocumentClient": func(in *Instance) goja.Value {
			class, _ := in.documentClient("DynamoDBDocumentClient", in.builtinObject(clientPackage, "__Client"))
			return class
		},
		"DynamoDBDocument": func(in *Instance) goja.Value {
			class, prototype := in.documentClient("DynamoDBDocument", in.builtinObject(documentPackage, "DynamoDBDocumentClient"))
			in.aggregate(prototype, documentPackage)
			return class
		},
	})
	for op := range strings.FieldsSeq(`BatchExecuteStatement BatchGetItem BatchWriteItem DeleteItem ExecuteStatement
		ExecuteTransaction GetItem PutItem Query Scan TransactGetItems TransactWriteItems UpdateItem`) {
		name, _, _ := strings.Cut(op, "Item")
		list.addCommand(name, op, true)
	}
	return list
}

func streamsExports() exports {
	return merge(
		exports{
			"DynamoDBStreamsClient": serviceClient("DynamoDBStreamsClient"),
			"DynamoDBStreams":       aggregatedClient("DynamoDBStreams", streamsPackage, "DynamoDBStreamsClient"),
		},
		servedCommands(true), enums(sharedEnums), enums(streamsEnums),
		exceptionClasses(streamsPackage, "DynamoDBStreamsServiceException",
			"ExpiredIteratorException InternalServerError LimitExceededException ResourceNotFoundException TrimmedDataAccessException"),
	)
}
