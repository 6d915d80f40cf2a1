package checks_test

import (
	"fmt"
	"strings"
	"testing"

	"ddblab/checks"
	"ddblab/internal/test/must"
	"ddblab/labs"
)

// expectCause wants a failure that names a cause, and has the author's advice nowhere.
func expectCause(t *testing.T, id string, verdict checks.Verdict, want string) {
	t.Helper()
	if verdict.Passed || !strings.Contains(fmt.Sprint(verdict.Findings[0].Message, verdict.Findings[0].Rows), want) {
		t.Fatalf("got %+v, want %q", verdict.Findings, want)
	}
	spec, _ := find(t, id).Spec()
	for _, scenario := range spec.Scenarios {
		labs.Walk(scenario.Steps, func(step *labs.Step) {
			for _, check := range step.Checks {
				if check.Advice != "" && strings.Contains(verdict.Findings[0].Message, check.Advice) {
					t.Errorf("the advice of %s follows the cause: %s", check.Name, verdict.Findings[0].Message)
				}
			}
		})
	}
}

func TestAScriptIsToldTheCause(t *testing.T) {
	const filter = `scan --expression-attribute-values '{":c": {"S": "%s"}}' --filter-expression '%s'`
	for script, want := range map[string]string{
		"right --no-scan-index-forward":                   "opposite order. The task asks for the lowest placedAt first",
		"q 03 04; q 02-28 03":                             "Only the order is wrong",
		"q 02-28 03-31":                                   "Your range ends too early: the rows from placedAt 2027-03-31",
		"q 03 04":                                         "Your range starts too late",
		"q 02-28 05":                                      "Your range ends too late: it must stop before placedAt 2027-04-01",
		"q 01 04":                                         "[[ orderId placedAt] [not wanted ",
		"q 02-28 03-20; q 03-05 04":                       "some came twice",
		"right --limit 3":                                 "stopped at its Limit",
		"right --max-items 3":                             "--max-items cut the list short",
		"right --select COUNT":                            "returns only a number",
		"right --projection-expression orderId":           "Your rows are missing ",
		"right --projection-expression orderID":           "Write orderId, not orderID",
		"SELECT * FROM orders":                            "Write Orders, not orders",
		"right --table-name orders":                       "Write Orders, not orders",
		fmt.Sprintf(filter, "c-42", "customerID = :c"):    "Write customerId, not customerID",
		fmt.Sprintf(filter, "c-4%", "customerId = :c"):    "% is an ordinary character",
		fmt.Sprintf(filter, "c-42", "customerId LIKE :c"): "no LIKE",
	} {
		t.Run(script, func(t *testing.T) {
			expectCause(t, statement, grade(t, statement, labs.Files{labs.ScriptFile: statementCommands + script}), want)
		})
	}
}

func TestAFunctionIsToldTheCause(t *testing.T) {
	const id = "query-vs-scan/every-page"
	const module = `import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, QueryCommand } from "@aws-sdk/lib-dynamodb";
const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));
const query = (c, ExclusiveStartKey) => new QueryCommand({
  TableName: "Orders", KeyConditionExpression: "customerId = :c", ExpressionAttributeValues: { ":c": c }, ExclusiveStartKey });
export async function totalSpent(c) {
  let sum = 0, page;
  do {
    page = %s db.send(query(c, page?.LastEvaluatedKey));
    for (const order of %s) sum += order.total;
  } while (page.LastEvaluatedKey);
  return %s;
}`
	for _, c := range []struct{ await, items, result, want string }{
		{"", "page.Items", "sum", "answer.mjs:9: TypeError: an await is missing. Line 10 reads Items"},
		{"", "page.Items ?? []", "sum", "answer.mjs:9: an await is missing"},
		{"await", "page.Items", "String(sum)", "it is a string, and must be a number"},
		{"await", "page.Items", "{ N: String(sum) }", "still inside its type"},
	} {
		t.Run(c.want, func(t *testing.T) {
			expectCause(t, id, grade(t, id, labs.Files{"answer.mjs": fmt.Sprintf(module, c.await, c.items, c.result)}), c.want)
		})
	}
}

func TestTypedItemsAreToldAsSuch(t *testing.T) {
	const id = "stale-index/finish-the-batch"
	const module = `export const getOrders = async (ids) => ids.map((id) => ({ orderId: { S: id } }));`
	expectCause(t, id, grade(t, id, labs.Files{labs.JavaScriptFile: module}), "returned typed values")
}

func TestAnAnswerThatThrowsAtOnceCostsNothing(t *testing.T) {
	const module = `export function getOrders() { throw new Error("not yet"); }`
	if verdict := grade(t, "stale-index/finish-the-batch", labs.Files{labs.JavaScriptFile: module}); verdict.Cost.Requests > 0 {
		t.Errorf("it was charged for the lab's requests: %+v", verdict.Cost)
	}
}

func TestTheItemFromTheWrongEndIsToldByItsIdAndTheDirection(t *testing.T) {
	const id = "query-vs-scan/first-function"
	starter := must.Value(find(t, id).Starter())["answer.mjs"]
	oldest := strings.Replace(strings.Replace(starter, "___", "Orders", 1), "___", "customerId", 1)
	verdict := grade(t, id, labs.Files{"answer.mjs": oldest})
	expectCause(t, id, verdict, "gave orderId ")
	expectCause(t, id, verdict, "started at the lowest timeAndId")
}

func TestCodeThatNeverRanHasNoTimeline(t *testing.T) {
	verdict := grade(t, "stale-index/guard-the-action", labs.Files{"answer.mjs": "f({ ... })"})
	if !verdict.Failed(labs.CheckRuns) || verdict.Findings[0].Timeline != nil {
		t.Errorf("got %+v", verdict.Findings)
	}
}

func TestAWrongKeyNameIsNotBlamedOnItsType(t *testing.T) {
	verdict := grade(t, "first-table/create-table", labs.Files{labs.ScriptFile: `aws dynamodb create-table --table-name Customers \
		--attribute-definitions AttributeName=customerID,AttributeType=S --key-schema AttributeName=customerID,KeyType=HASH \
		--billing-mode PAY_PER_REQUEST`})
	if len(verdict.Findings) != 1 || !verdict.Failed("right-key") {
		t.Errorf("got %+v", verdict.Findings)
	}
}

func TestATimelineIsInPlainWords(t *testing.T) {
	const id = "stale-index/create-then-confirm"
	told := fmt.Sprint(grade(t, id, must.Value(find(t, id).Starter())).Findings[0].Timeline)
	if !strings.Contains(told, "stops updating the indexes") || strings.Contains(told, "nothing") {
		t.Error(told)
	}
}

func TestOnlyALoopThatNeverAdvancesIsStopped(t *testing.T) {
	const id = "query-vs-scan/every-page"
	const module = `import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, QueryCommand } from "@aws-sdk/lib-dynamodb";
const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));
const pause = () => new Promise((resolve) => setTimeout(resolve, 100));
export async function totalSpent(c) {
  const read = (Limit) => db.send(new QueryCommand({
    TableName: "Orders", KeyConditionExpression: "customerId = :c", ExpressionAttributeValues: { ":c": c }, Limit }));
  %s;
  return 0;
}`
	for loop, endless := range map[string]bool{
		"while ((await read()).LastEvaluatedKey)":                                  true,
		"while ((await read(1)).LastEvaluatedKey)":                                 true,
		"while ((await read()).LastEvaluatedKey) await pause()":                    true,
		"if (c == 'c-7') for (let n = 0; n < 1000; n++) await read(1)":             false,
		"if (c == 'c-7') for (let n = 0; n < 30; n++) await read(), await pause()": false,
	} {
		verdict := grade(t, id, labs.Files{labs.JavaScriptFile: fmt.Sprintf(module, loop)})
		if message := verdict.Findings[0].Message; strings.Contains(message, "Is ExclusiveStartKey set?") != endless {
			t.Errorf("%s: got %s", loop, message)
		}
		if endless && verdict.Cost.Requests > 100 && !strings.Contains(loop, "read(1)") {
			t.Errorf("%s was stopped only after %d requests", loop, verdict.Cost.Requests)
		}
	}
}

func TestAnAnswerThatDoesNotCompileHasNoCost(t *testing.T) {
	const id = "stale-index/guard-the-action"
	verdict := grade(t, id, labs.Files{labs.JavaScriptFile: "const a = ;"})
	if expectCause(t, id, verdict, "SyntaxError"); verdict.Cost.Requests > 0 || len(verdict.Trace.Requests) > 0 {
		t.Errorf("the verdict shows %+v and %d requests", verdict.Cost, len(verdict.Trace.Requests))
	}
}
