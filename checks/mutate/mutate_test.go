package mutate

import (
	"bytes"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/google/go-cmp/cmp"

	"ddblab/checks/play"
	"ddblab/checks/play/history"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/requestlog"
	"ddblab/internal/test/must"
	"ddblab/labs"
)

// mutantsOf returns, by the name of its change, each mutant of a request as the request log would show it.
func mutantsOf(t *testing.T, op, input string) map[string]string {
	t.Helper()
	request, refusal := api.Decode(op, []byte(input))
	if refusal != nil {
		t.Fatal(refusal)
	}
	from := play.Sender{Call: &history.Call{}, Tables: engine.New(engine.Config{})}
	finder := NewFinder(&labs.Spec{})
	must.Value(finder.Send(from, request, func(api.Request) (api.Reply, error) { return api.Reply{}, nil }))
	before := must.Value(json.Marshal(request.Input, json.Deterministic(true)))
	all := map[string]string{}
	for _, mutant := range finder.Found() {
		all[mutant.Change] = "nothing"
		must.Value((&Applier{Mutant: mutant}).Send(from, request, func(sent api.Request) (api.Reply, error) {
			all[mutant.Change] = describe(open(sent, from.Tables))
			return api.Reply{}, nil
		}))
	}
	if after := must.Value(json.Marshal(request.Input, json.Deterministic(true))); !bytes.Equal(before, after) {
		t.Errorf("the answer's own request became %s", after)
	}
	return all
}

func describe(o *opened) string {
	var words []string
	for _, p := range o.parts {
		for _, field := range []string{keyField, updateField, conditionField} {
			names := get[map[string]string](p, "ExpressionAttributeNames")
			words = append(words, requestlog.Spell(get[string](p, field), names, func(string) string { return "?" }))
		}
		if get[bool](p, "ConsistentRead") {
			words = append(words, "strong")
		}
	}
	return text.Squeeze(strings.Join(words, " "))
}

func TestMutantsOfAQuery(t *testing.T) {
	got := mutantsOf(t, "Query", `{"TableName": "Things", "KeyConditionExpression": "a = :v AND b BETWEEN :v AND :v",
		"ConsistentRead": true, "ExpressionAttributeValues": {":v": {"S": "x"}}}`)
	want := map[string]string{
		"eventual-read":      "a = ? AND b BETWEEN ? AND ?",
		"first-page":         "a = ? AND b BETWEEN ? AND ? strong",
		"drop-clause b":      "a = ? strong",
		"drop-lower-bound b": "a = ? AND b <= ? strong",
		"drop-upper-bound b": "a = ? AND b >= ? strong",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestMutantsOfATransaction(t *testing.T) {
	got := mutantsOf(t, "TransactWriteItems", `{"TransactItems": [{"Update": {"TableName": "Things", "Key": {"id": {"S": "x"}},
		"UpdateExpression": "SET a = :v REMOVE b", "ConditionExpression": "attribute_exists(id) AND c < :v",
		"ExpressionAttributeValues": {":v": {"N": "1"}}}}]}`)
	want := map[string]string{
		"lose-write":       "nothing",
		"drop-condition":   "SET a = ? REMOVE b",
		"drop-clause id":   "SET a = ? REMOVE b c < ?",
		"drop-clause c":    "SET a = ? REMOVE b attribute_exists(id)",
		"move-bound c":     "SET a = ? REMOVE b attribute_exists(id) AND c <= ?",
		"lose-attribute a": "REMOVE b attribute_exists(id) AND c < ?",
		"lose-attribute b": "SET a = ? attribute_exists(id) AND c < ?",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
