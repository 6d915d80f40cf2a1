package awscli

import (
	"fmt"
	"reflect"
	"strings"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
)

type topic struct{ summary, example string }

func topics() map[string]topic {
	const key = `--table-name orders --key '{"orderId": {"S": "o-1"}}'`
	return map[string]topic{
		"dynamodb":                {"Tables, indexes and items", ""},
		"dynamodbstreams":         {"The record of changes to a table", ""},
		"batch-execute-statement": {"Run up to 25 PartiQL statements, each on its own", ""},
		"batch-get-item": {"Read up to 100 items by their table keys",
			`--request-items '{"orders": {"Keys": [{"orderId": {"S": "o-1"}}]}}'`},
		"batch-write-item": {"Put or delete up to 25 items, each on its own",
			`--request-items '{"orders": [{"PutRequest": {"Item": {"orderId": {"S": "o-2"}}}}]}'`},
		"create-table": {"Make a table, with any indexes", "--table-name orders --billing-mode PAY_PER_REQUEST \\\n" +
			"    --attribute-definitions AttributeName=orderId,AttributeType=S \\\n    --key-schema AttributeName=orderId,KeyType=HASH"},
		"delete-item":           {"Delete one item by its key", key},
		"delete-table":          {"Delete a table and its indexes", "--table-name orders"},
		"describe-endpoints":    {"Show the service's address", ""},
		"describe-limits":       {"Show the capacity quotas", ""},
		"describe-table":        {"Show a table's keys, indexes and state", "--table-name orders --query Table.KeySchema"},
		"describe-time-to-live": {"Show which attribute expires items", "--table-name orders"},
		"execute-statement":     {"Run one PartiQL statement", `--statement "SELECT * FROM orders WHERE orderId = 'o-1'"`},
		"execute-transaction":   {"Run PartiQL statements, all or none", ""},
		"get-item":              {"Read one item by its whole table key", key},
		"list-tables":           {"List the tables", ""},
		"list-tags-of-resource": {"List a table's tags", ""},
		"put-item": {"Write one item, replacing any with its key",
			`--table-name orders --item '{"orderId": {"S": "o-1"}, "total": {"N": "42"}}'`},
		"query": {"Read one partition key's items, in sort key order", "--table-name orders \\\n" +
			"    --key-condition-expression 'orderId = :id' \\\n" + `    --expression-attribute-values '{":id": {"S": "o-1"}}'`},
		"scan": {"Read every item of a table or index", "--table-name orders --filter-expression '#t > :least' \\\n" +
			`    --expression-attribute-names '{"#t": "total"}' \` + "\n" + `    --expression-attribute-values '{":least": {"N": "10"}}'`},
		"tag-resource":       {"Tag a table", ""},
		"transact-get-items": {"Read up to 100 items at one moment", ""},
		"transact-write-items": {"Write up to 100 items, all or none",
			`--transact-items '[{"Put": {"TableName": "orders", "Item": {"orderId": {"S": "o-3"}}}}]'`},
		"untag-resource": {"Remove a table's tags", ""},
		"update-item": {"Change one item's attributes, creating it if need be", key + " \\\n" +
			"    --update-expression 'SET note = :n REMOVE escalatedAt' \\\n" +
			`    --expression-attribute-values '{":n": {"S": "gift"}}'`},
		"update-table": {"Add or drop a global index, or change capacity", ""},
		"update-time-to-live": {"Choose the attribute that expires items",
			"--table-name orders --time-to-live-specification Enabled=true,AttributeName=expiresAt"},
		"wait":               {"Wait for a table to be ready, or gone", ""},
		"table-exists":       {"Wait until the table is ACTIVE; a new index may still be building", "--table-name orders"},
		"table-not-exists":   {"Wait until the table is gone", ""},
		"describe-stream":    {"Show a stream's shards", ""},
		"get-records":        {"Read changes from a shard iterator", ""},
		"get-shard-iterator": {"Choose where in a shard to start reading", ""},
		"list-streams":       {"List the streams", ""},
	}
}

// help describes the command that words name: an operation, or a group of them.
func help(words []string, op api.Operation) string {
	var b strings.Builder
	all, command := topics(), strings.Join(append([]string{"aws"}, words...), " ")
	if op.Name == "" {
		for _, name := range Subcommands(words) {
			fmt.Fprintf(&b, "  %-24s %s\n", name, all[name].summary)
		}
		return fmt.Sprintf("%s COMMAND [OPTIONS]\n\n%s\nFor more: %[1]s COMMAND help\n", command, &b)
	}
	t := all[words[len(words)-1]]
	fmt.Fprintf(&b, "%s: %s.\n\n", command, t.summary)
	for _, f := range operationFlags(op) {
		line := strings.TrimSpace(f.Name + " " + sketch(f.takes, f.Choices, 0))
		if f.required {
			line += "  (required)"
		}
		fmt.Fprintf(&b, "  %s\n", line)
	}
	b.WriteString("  --query JMESPATH   --output json|text|table|yaml\n\n")
	b.WriteString(`An ITEM is {"name": {"S": "text"}, "total": {"N": "42"}}. Any value can be file://NAME.` + "\n")
	if t.example != "" {
		fmt.Fprintf(&b, "\nExample:\n  %s %s\n", command, t.example)
	}
	return b.String()
}

// sketch outlines a type in one line.
func sketch(t reflect.Type, choices []string, depth int) string {
	const deepest = 3
	switch s := shape(t); {
	case choices != nil && len(choices) <= 5:
		return strings.Join(choices, "|")
	case s == reflect.TypeFor[map[string]item.Value]():
		return "ITEM"
	case s == reflect.TypeFor[attributeValue]():
		return "VALUE"
	case s.Kind() == reflect.Bool && depth == 0:
		return ""
	case s.Kind() == reflect.Bool:
		return "true|false"
	case isInteger(s):
		return "N"
	case s.Kind() == reflect.Slice:
		return "[" + sketch(s.Elem(), nil, depth) + "]"
	case s.Kind() == reflect.Map:
		return "{NAME=" + sketch(s.Elem(), nil, depth+1) + "}"
	case s.Kind() == reflect.Struct:
		var members []string
		for f := range s.Fields() {
			if members = append(members, f.Name); depth < deepest && (s.NumField() <= 2 || f.Tag.Get("required") != "") {
				members[len(members)-1] += "=" + sketch(f.Type, api.Choices(f), depth+2)
			}
		}
		return "{" + strings.Join(members, ", ") + "}"
	}
	return "TEXT"
}
