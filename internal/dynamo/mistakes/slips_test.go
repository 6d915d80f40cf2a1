package mistakes_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/clock"
	"ddblab/internal/dynamo/mistakes"
)

// tipper returns a function that sends a request to a small table of orders, and gives the tip on it.
func tipper(t *testing.T) func(op, fields string) string {
	tables := engine.New(engine.Config{Clock: clock.NewVirtual(clock.Epoch), Plain: true})
	tip := func(op, fields string) string {
		if !strings.Contains(fields, "TableName") && op != "ExecuteStatement" {
			fields += `, "TableName": "Orders"`
		}
		request, refusal := api.Decode(op, []byte("{"+fields+"}"))
		reply := api.Reply{Err: refusal}
		if refusal == nil {
			reply, _ = tables.Handle(t.Context(), request)
		}
		return cmp.Or(mistakes.Misfit(tables, request, reply), mistakes.NearValue(tables, request, reply),
			mistakes.Explain(request, reply.Err))
	}
	const key = `{"AttributeName": %q, "KeyType": %q}`
	trouble := tip("CreateTable", `"BillingMode": "PAY_PER_REQUEST", "AttributeDefinitions": [
		{"AttributeName": "customerId", "AttributeType": "S"}, {"AttributeName": "day", "AttributeType": "S"},
		{"AttributeName": "hub", "AttributeType": "S"}, {"AttributeName": "seq", "AttributeType": "N"}],`+
		fmt.Sprintf(`"KeySchema": [`+key+","+key+`], "GlobalSecondaryIndexes": [{"IndexName": "by-hub", "KeySchema": [`+key+","+key+","+key+
			`], "Projection": {"ProjectionType": "ALL"}}]`,
			"customerId", "HASH", "seq", "RANGE", "hub", "HASH", "day", "RANGE", "seq", "RANGE"))
	trouble += tip("PutItem", `"Item": {"customerId": {"S": "c-42"}, "seq": {"N": "1"}, "price": {"N": "5"}, "note": {"S": "hello"}}`)
	if trouble != "" || len(tables.Tables()) != 1 {
		t.Fatal("no table: ", trouble)
	}
	return tip
}

func expectTip(t *testing.T, slip, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) || want == "" && got != "" {
		t.Errorf("%s\n got %q\nwant %q", slip, got, want)
	}
}

func expression(member, source, value string) string {
	fields := fmt.Sprintf("%q: %q", member+"Expression", source)
	if value != "" {
		fields += `, "ExpressionAttributeValues": {":v": ` + value + "}"
	}
	return fields
}

func TestSlipsInConditions(t *testing.T) {
	tip := tipper(t)
	for source, want := range map[string]string{
		"customerId = :v":                          "",
		"customerId LIKE :v":                       "no LIKE",
		"customerId not like :v":                   "no LIKE",
		"customerId == :v":                         "one = sign",
		"customerId != :v":                         "Write <>",
		"customerId => :v":                         "Write >=",
		"customerId = :v && seq = :v":              "AND in place of &&",
		"customerId = :v || seq = :v":              "OR in place of ||",
		"customerId = :v AND note IS NULL":         "attribute_not_exists(name)",
		"customerId = 'like'":                      "cannot write a value",
		"customerId = :v AND seq > 100":            "cannot write a value",
		"WHERE customerId = :v":                    "without SELECT or WHERE",
		"customerId = :v ORDER BY seq":             "no ORDER BY",
		"customerId = :v LIMIT 5":                  "no LIMIT",
		"customerId = :v;":                         "semicolon",
		"customerId = :v, seq = :v":                "AND, not with a comma",
		"customerId begins_with :v":                "is a function",
		"BEGINS_WITH(customerId, :v)":              "Write begins_with",
		"starts_with(customerId, :v)":              "Write begins_with",
		"lower(customerId) = :v":                   "no function lower",
		"customerId NOT IN (:v)":                   "NOT before the whole test",
		"customerId IN :v":                         "list in brackets",
		"(customerId = :v":                         "brackets do not match",
		"customerId = :v AND":                      "ends too early",
		"customerId = v":                           "Write :v",
		"customerId = :c":                          "It has :v",
		"customerId = :v AND seq = NULL":           "cannot write NULL",
		"Orders.customerId = :v":                   "no table name",
		"customerID = :v":                          "Write customerId, not customerID",
		"custmerId = :v":                           "Did you mean customerId",
		"hub = :v":                                 "use the index by-hub",
		"customerId = :v AND note = :v":            "Test other attributes in a filter",
		"customerId = :v AND seq = :v":             "seq is stored as a number (N), but your value is a string (S)",
		"customerId = :v AND note = :v AND seq = ": "ends too early",
	} {
		expectTip(t, source, tip("Query", expression("KeyCondition", source, `{"S": "c-42"}`)), want)
	}
}

func TestSlipsInOtherPlaces(t *testing.T) {
	tip := tipper(t)
	filter := func(source, value string) string { return expression("Filter", source, value) }
	statement := func(source string) string { return fmt.Sprintf(`"Statement": %q`, source) }
	for _, c := range []struct{ op, fields, want string }{
		{"Scan", filter("customerID = :v", `{"S": "c-42"}`), "Write customerId, not customerID"},
		{"Scan", filter("price > :v", `{"S": "1"}`), "price is stored as a number"},
		{"Scan", filter("customerId = :v", `{"S": "C-42"}`), `there is "c-42"`},
		{"Scan", filter("begins_with(note, :v)", `{"S": "he%"}`), "% is an ordinary character"},
		{"Scan", filter("customerId = :v", `{"S": "c-7"}`), ""},
		{"Scan", filter("size(note) > :v", `{"N": "99"}`), ""},
		{"Scan", filter("attribute_exists(shippedAt)", ""), ""},
		{"Scan", filter("price = :v", `{"N": "five"}`), "for numbers only"},
		{"Scan", expression("Projection", "*", ""), "leave out ProjectionExpression"},
		{"Scan", expression("Projection", "price note", ""), "commas between them"},
		{"Scan", expression("Projection", "price AS p", ""), "no AS"},
		{"Scan", expression("Projection", "COUNT(*)", ""), "--select COUNT"},
		{"Scan", expression("Projection", "Price", ""), "Write price, not Price"},
		{"Scan", `"Select": "price"`, "List them in ProjectionExpression"},
		{"Scan", `"TableName": "orders"`, "Write Orders, not orders"},
		{"Scan", `"TableName": "by-hub"`, "is an index, not a table"},
		{"Scan", `"IndexName": "byHub"`, "Did you mean by-hub"},
		{"Scan", `"FilterExpression": "note = :v", "ExpressionAttributeValues": {"v": {"S": "a"}}`, "starts with a colon"},
		{"Scan", `"FilterExpression": "note BETWEEN :a AND :b",
			"ExpressionAttributeValues": {":a": {"S": "9"}, ":b": {"S": "10"}}`, "swap"},
		{"Query", `"IndexName": "by-hub", "KeyConditionExpression": "hub = :h AND #d > :h AND seq = :n", "ExpressionAttributeNames":
			{"#d": "day"}, "ExpressionAttributeValues": {":h": {"S": "a"}, ":n": {"N": "1"}}`, "day takes a range, so seq cannot follow"},
		{"GetItem", `"Key": {"customerId": {"S": "c-42"}}`, "Give seq too"},
		{"GetItem", `"Key": {"customerID": {"S": "c-42"}, "seq": {"N": "1"}}`, "Write customerId, not customerID"},
		{"GetItem", `"Key": {"customerId": {"S": "c-42"}, "seq": {"S": "1"}}`, "seq is stored as a number"},
		{"GetItem", `"Key": {"customerId": {"S": "c-42"}, "seq": {"N": "1"}, "note": {"S": "a"}}`, "without note"},
		{"PutItem", `"Item": {"customerID": {"S": "c-42"}, "seq": {"N": "1"}}`, "Write customerId, not customerID"},
		{"CreateTable", `"BillingMode": "PAY_PER_REQUEST", "TableName": "Other", "KeySchema": [{"AttributeName": "b", "KeyType": "RANGE"},
			{"AttributeName": "a", "KeyType": "HASH"}], "AttributeDefinitions": [{"AttributeName": "a", "AttributeType": "S"},
			{"AttributeName": "b", "AttributeType": "S"}]`, "HASH element (the partition key) first"},
		{"ExecuteStatement", statement("SELECT * FROM Orders WHERE note LIKE 'h%'"), "no LIKE"},
		{"ExecuteStatement", statement("SELECT COUNT(*) FROM Orders"), "no GROUP BY, SUM or COUNT"},
		{"ExecuteStatement", statement("SELECT * FROM Orders LIMIT 5"), "no LIMIT"},
		{"ExecuteStatement", statement("SELECT * FROM orders"), "Write Orders, not orders"},
		{"ExecuteStatement", statement("SELECT * FROM Orders.by-hub"), `"Orders"."by-hub"`},
		{"ExecuteStatement", statement(`SELECT * FROM Orders WHERE customerId = "c-42"`), "single quotes: 'c-42'"},
		{"ExecuteStatement", statement("SELECT * FROM Orders WHERE customerID = 'c-42'"), "Write customerId, not customerID"},
		{"ExecuteStatement", statement("SELECT * FROM Orders WHERE price = '5'"), "price is stored as a number"},
		{"ExecuteStatement", statement("SELECT * FROM Orders WHERE price > 5"), ""},
	} {
		expectTip(t, c.fields, tip(c.op, c.fields), c.want)
	}
}

func TestSlipsInJSON(t *testing.T) {
	for source, want := range map[string]string{
		`{"a": 1}`:                     "",
		"{\n\"a\": 1\n\"b\": 2}":       `2: A comma is missing after "a": 1.`,
		`[{"a": 1} {"a": 2}]`:          "1: A comma is missing",
		"{\n\"a\": 1,\n}":              "2: Remove the comma",
		`{"a": [1,]}`:                  "1: Remove the comma",
		`{"a": {"S": "x"}`:             "closing bracket is missing",
		`{"a": {"S": "x}}`:             `double quote (") is missing`,
		"{\n\"a: 1,\n\"b\": 2}":        `2: A double quote`,
		`{"a": 1}}`:                    "no bracket to close",
		`{"a": [1}`:                    "no bracket to close",
		`{"a": 1}, "b": 2}`:            "comes too early",
		`{'a': 1}`:                     "plain double quotes",
		`{"a" = 1}`:                    `colon (:) after {"a"`,
		`{"a": c-42}`:                  "need double quotes",
		`{"a": }`:                      "A value is missing",
		`{"a": ___}`:                   "blank",
		`{"a": 1, "a": 2}`:             `"a" is given twice`,
		"{\"a\": 1, // why\n\"b\": 2}": "1: JSON allows no comments",
	} {
		line, tip := mistakes.JSON(source)
		if tip != "" {
			tip = fmt.Sprint(line, ": ", tip)
		}
		expectTip(t, source, tip, want)
	}
}
