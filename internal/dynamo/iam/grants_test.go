package iam_test

import (
	"fmt"
	"strings"
	"testing"

	"ddblab/internal/dynamo/iam"
)

func TestSurplusGrantsAreFoundWithoutSamples(t *testing.T) {
	const cases = "arn:aws:dynamodb:us-east-1:123456789012:table/Cases"
	needed := []iam.Request{{Action: "dynamodb:GetItem", Resource: cases}, {Action: "dynamodb:Query", Resource: cases}}
	statement := func(effect, action, resource, more string) string {
		return fmt.Sprintf(`{"Effect": %q, "Action": "dynamodb:%s", "Resource": %q%s}`, effect, action, resource, more)
	}
	const byKey = `, "Condition": {"ForAllValues:StringLike": {"dynamodb:LeadingKeys": "a*"}}`
	for statements, want := range map[string]string{
		statement("Allow", "getitem", "arn:aws:dynamodb:*:*:table/Cases", ""):                     "",
		statement("Allow", "Get*", cases, ""):                                                     "GetResourcePolicy Cases",
		statement("Allow", "CreateTableReplica", cases, ""):                                       "CreateTableReplica Cases",
		statement("Allow", "PartiQLSelect", cases, byKey):                                         "PartiQLSelect Cases",
		statement("Allow", "GetItem", "*", ""):                                                    "GetItem Other",
		statement("Allow", "GetItem", cases+"*", ""):                                              "GetItem CasesOther",
		statement("Allow", "Query", cases+"/index/*", ""):                                         "Query Cases/index/Other",
		statement("Allow", "Query", cases+"/index/*", byKey):                                      "",
		statement("Allow", "*GetItem", cases, "") + "," + statement("Deny", "Batch*", "*", ""):    "",
		statement("Allow", "*GetItem", cases, "") + "," + statement("Deny", "Batch*", "*", byKey): "BatchGetItem Cases",
	} {
		policy, err := iam.Parse([]byte(`{"Version": "2012-10-17", "Statement": [` + statements + `]}`))
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		if surplus, _, found := policy.Surplus(needed); found {
			_, table, _ := strings.Cut(surplus.Resource, ":table/")
			got = strings.TrimPrefix(surplus.Action, "dynamodb:") + " " + table
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", statements, got, want)
		}
	}
}
