package console_test

import (
	"fmt"
	"strings"
	"testing"

	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/clock"
	"ddblab/internal/runtime/console"
	"ddblab/internal/test/must"
)

func TestTipsNameTheCause(t *testing.T) {
	var printed strings.Builder
	now := clock.NewVirtual(clock.Epoch)
	tables := engine.New(engine.Config{Clock: now, Plain: true})
	c := must.Value(console.New(console.Config{Handler: tables, Engine: tables, Clock: now, Stderr: &printed}))
	must.Value(c.Run(t.Context(), `aws dynamodb create-table --table-name Orders --billing-mode PAY_PER_REQUEST \
		--attribute-definitions AttributeName=id,AttributeType=S --key-schema AttributeName=id,KeyType=HASH
		aws dynamodb put-item --table-name Orders --item 'id={S=a},shopId={S=s}'
		aws dynamodb put-item --table-name Orders --item 'id={S=b},shopId={S=s}'`))
	const create = "create-table --billing-mode PAY_PER_REQUEST --key-schema AttributeName=payRef,KeyType=HASH --attribute-definitions "
	const change = `update-item --table-name Orders --key 'id={S=b}' ` +
		`--expression-attribute-values '{":v": {"S": "x"}}' --update-expression `
	const scan, update = "scan --table-name Orders ", "update-table --table-name Orders "
	const values = scan + "--filter-expression 'id = :v' --expression-attribute-values "
	for command, want := range map[string]string{
		values + `'{":v": {"S": "a"} ":w": {"S": "b"}}'`: "A comma is missing",
		values + `'{":v": {"S": "a"},}'`:                 "Remove the comma",
		values + `'{":v": {"S": "a}}'`:                   "A double quote",
		values + `'{":v": {"S": "a"}}`:                   "never closed",
		values + `'{":v": "a"}'`:                         "needs its type around it",
		values + `'{":v": {"s": "a"}}'`:                  "as a capital letter",
		values + `'{":v": {"S": 5}}'`:                    "For a number, write",
		values + `'{":v": {"S": "A"}}'`:                  `there is "a"`,
		"scan --table-name orders":                       "Write Orders, not orders",
		"Scan":                                           "Write scan, not Scan",
		"GetItem":                                        "Write get-item, not GetItem",
		"get-item --table-name Orders --key 'id={S=z}'":  "No item has that key",
		scan + "--filter-expression 'attribute_exists(id)' --expression-attribute-values {}": "remove ExpressionAttributeValues",
		create + "AttributeName=payRef,AttributeType=S --table-name Orders":                  "delete-table --table-name Orders",
		create + "AttributeName=payref,AttributeType=S --table-name Other":                   "AttributeDefinitions has payref",
		change + "'SET shopID = :v'": "Did you mean shopId, not shopID?",
		change + `'SET #s = :v' --condition-expression 'status = :v' --expression-attribute-names '{"#s": "status"}'`: "Write #s in",
		"scan Orders":                   "has no option before it",
		"select":                        "use get-item",
		scan + "--where x":              "--filter-expression",
		update + "--replica-updates []": "no global tables",
		update + `--global-secondary-index-updates '[{"Update": {"IndexName": "one", "Projection": {}}}]'`: "under a new name",
	} {
		printed.Reset()
		_, err := c.Run(t.Context(), "aws dynamodb "+command)
		if got := fmt.Sprint(printed.String(), err); !strings.Contains(got, want) {
			t.Errorf("%s\n got %s\nwant %q", command, got, want)
		}
	}
}
