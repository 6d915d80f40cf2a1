package api_test

import (
	"strings"
	"testing"

	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
)

// The rewritten parameters must also be expressions that the engine accepts,
// and keep their meaning there.
func TestLegacyParametersOnTheEngine(t *testing.T) {
	e := engine.New(engine.Config{Plain: true})
	const key = `"Key":{"id":{"S":"a"}},`
	for _, c := range []struct{ op, members, want string }{
		{"CreateTable", `"BillingMode":"PAY_PER_REQUEST","AttributeDefinitions":[{"AttributeName":"id","AttributeType":"S"}],
			"KeySchema":[{"AttributeName":"id","KeyType":"HASH"}]`, "ACTIVE"},
		{"PutItem", `"Item":{"id":{"S":"a"},"status":{"S":"OPEN"},"log":{"L":[{"N":"1"}]},"tags":{"SS":["x","y"]}},` +
			`"Expected":{"id":{"Exists":false}}`, "{}"},
		{"PutItem", `"Item":{"id":{"S":"a"}},"Expected":{"id":{"Exists":false}}`, api.CodeConditionFailed},
		{"UpdateItem", key + `"ReturnValues":"ALL_NEW","AttributeUpdates":{"a.b":{"Value":{"N":"5"}},"status":{"Action":"DELETE"},
			"log":{"Action":"ADD","Value":{"L":[{"N":"2"}]}},"tags":{"Action":"DELETE","Value":{"SS":["x"]}}},
			"ConditionalOperator":"OR","Expected":{"gone":{"ComparisonOperator":"NOT_NULL"},"status":{"Value":{"S":"OPEN"}}}`,
			`{"Attributes":{"a.b":{"N":"5"},"id":{"S":"a"},"log":{"L":[{"N":"1"},{"N":"2"}]},"tags":{"SS":["y"]}}}`},
		{"GetItem", key + `"AttributesToGet":["a.b"]`, `{"Item":{"a.b":{"N":"5"}}}`},
		{"Query", `"KeyConditions":{"id":{"ComparisonOperator":"EQ","AttributeValueList":[{"S":"a"}]}},
			"QueryFilter":{"tags":{"ComparisonOperator":"NOT_CONTAINS","AttributeValueList":[{"S":"x"}]}}`, `"Count":1`},
		{"Scan", `"ScanFilter":{"a.b":{"ComparisonOperator":"BETWEEN","AttributeValueList":[{"N":"6"},{"N":"10"}]}}`, `"Count":0`},
	} {
		request, refusal := api.Decode(c.op, []byte(`{"TableName":"orders",`+c.members+`}`))
		if refusal != nil {
			t.Fatal(refusal)
		}
		reply, err := e.Handle(t.Context(), request)
		if body, _ := api.Encode(nil, reply); err != nil || !strings.Contains(string(body), c.want) {
			t.Errorf("%s %s: got %s, %v; want %s", c.op, c.members, body, err, c.want)
		}
	}
}
