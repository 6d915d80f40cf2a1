package api

import (
	"reflect"
	"strings"
)

// Choices lists the values that an input member allows, in the order that the
// service's messages give them, or nil if it is not an enumeration.
func Choices(member reflect.StructField) []string {
	var values string
	switch member.Tag.Get("is") {
	case "AttributeAction":
		values = "ADD DELETE PUT"
	case "BillingMode":
		values = "PROVISIONED PAY_PER_REQUEST"
	case "ComparisonOperator":
		values = "IN NULL BETWEEN LT NOT_CONTAINS EQ GT NOT_NULL NE LE BEGINS_WITH GE CONTAINS"
	case "ConditionalOperator":
		values = "OR AND"
	case "KeyType":
		values = "HASH RANGE"
	case "ProjectionType":
		values = "ALL INCLUDE KEYS_ONLY"
	case "ReturnConsumedCapacity":
		values = "INDEXES TOTAL NONE"
	case "ReturnItemCollectionMetrics":
		values = "SIZE NONE"
	case "ReturnValue":
		values = "ALL_NEW UPDATED_OLD ALL_OLD NONE UPDATED_NEW"
	case "ReturnValuesOnConditionCheckFailure":
		values = "ALL_OLD NONE"
	case "ScalarAttributeType":
		values = "B N S"
	case "Select":
		values = "SPECIFIC_ATTRIBUTES COUNT ALL_ATTRIBUTES ALL_PROJECTED_ATTRIBUTES"
	case "ShardIteratorType":
		values = "AFTER_SEQUENCE_NUMBER LATEST AT_SEQUENCE_NUMBER TRIM_HORIZON"
	case "SSEType":
		values = "AES256 KMS"
	case "StreamViewType":
		values = "OLD_IMAGE KEYS_ONLY NEW_AND_OLD_IMAGES NEW_IMAGE"
	case "TableClass":
		values = "STANDARD STANDARD_INFREQUENT_ACCESS"
	default:
		return nil
	}
	return strings.Fields(values)
}
