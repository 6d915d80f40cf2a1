package checks_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"ddblab/checks"
	"ddblab/checks/judge"
	"ddblab/internal/base/lists"
	"ddblab/labs"
)

// statement asks for the orders of c-42 from 28 February to the end of March, oldest first, with no item read in vain.
const statement = "sort-keys/last-day"

const statementCommands = `q() { aws dynamodb query --table-name Orders \
  --key-condition-expression 'customerId = :c AND sk BETWEEN :a AND :b' \
  --expression-attribute-values '{":c": {"S": "c-42"}, ":a": {"S": "ORDER#2027-'$1'"}, ":b": {"S": "ORDER#2027-'$2'"}}' "${@:3}"; }
get() { aws dynamodb get-item --table-name Orders --key '{"customerId": {"S": "c-42"}, "sk": {"S": "'$1'"}}'; }
right() { q 02-28 04 "$@"; }
keys() { right --query 'Items[].sk.S' --output text "$@"; }
scan() { aws dynamodb scan --table-name Orders "$@"; }
describe() { aws dynamodb describe-table --table-name Orders; }
`

func TestWhichReadsOfAScriptAreItsAnswer(t *testing.T) {
	const rows, budget = "both-days-included", "nothing-wasted"
	for name, c := range map[string]struct{ script, fails string }{
		"two halves":                    {"q 02-28 03-15; q 03-15 04", ""},
		"halves, one of them empty":     {"q 02-28 04; q 13 14", ""},
		"halves in small pages":         {"q 02-28 03-15 --page-size 2; q 03-15 04 --page-size 2", ""},
		"a count afterwards":            {"right; right --select COUNT", ""},
		"looks on both sides":           {"scan --limit 5 | jq .; right --select COUNT; q 02-28 03; q 03 04; right; describe", ""},
		"a glance between the halves":   {"q 02-28 03; scan --limit 2; q 03 04", ""},
		"a glance afterwards":           {"right; scan --limit 2", ""},
		"the keys again":                {"right; right --projection-expression sk", ""},
		"one item again":                {"right; get $(keys --limit 1 | head -1)", ""},
		"a narrower try first":          {"q 03 04; right", ""},
		"halves out of order":           {"q 03 04; q 02-28 03", rows},
		"halves that overlap":           {"q 02-28 03-20; q 03-05 04", rows},
		"a part too many before":        {"q 01 02-28; q 02-28 03; q 03 04", rows},
		"a part too many after":         {"right; q 04 13", rows},
		"right, then a narrower try":    {"right; q 03 04", rows},
		"right, then a wider try":       {"right; q 01 04", rows},
		"right, then backwards":         {"right; right --no-scan-index-forward", rows},
		"a count alone":                 {"right --select COUNT", rows},
		"cut short twice":               {"right --max-items 2; right --max-items 2", rows},
		"cut short, then a count":       {"right --max-items 2; right --select COUNT", rows},
		"a Scan first":                  {"scan; right", budget},
		"a Scan to count afterwards":    {"right; scan --select COUNT", budget},
		"other rows first":              {"q 01 02-28; right", budget},
		"each key, found by a Query":    {"for key in $(keys); do get $key; done", budget},
		"a glance that reads very many": {"scan --max-items 1; right", budget},
	} {
		t.Run(name, func(t *testing.T) {
			verdict := grade(t, statement, labs.Files{labs.ScriptFile: statementCommands + c.script})
			failed := lists.Map(verdict.Findings, func(f judge.Finding) string { return f.Check })
			if c.fails == "" && !verdict.Passed || c.fails != "" && !verdict.Failed(c.fails) || c.fails == budget && len(failed) > 1 {
				t.Errorf("failed %q, want %q: %v", strings.Join(failed, ", "), c.fails, verdict.Findings)
			}
		})
	}
}

func TestALookAtAnIndexDoesNotStandInForReadingIt(t *testing.T) {
	const id, fromIndex = "projections/change-your-mind", "--index-name byCustomerV2"
	const query = `aws dynamodb query --table-name Orders --key-condition-expression 'customerId = :c' ` +
		`--expression-attribute-values '{":c": {"S": "c-42"}}' --limit 1 ` + fromIndex + "\n"
	const scan = `aws dynamodb scan --table-name Orders --filter-expression 'customerId = :c' ` +
		`--expression-attribute-values '{":c": {"S": "c-42"}}'` + "\n"
	reference := trial(t, id, "reference")[labs.ScriptFile] + "\n"
	if verdict := grade(t, id, labs.Files{labs.ScriptFile: reference + query}); !verdict.Passed {
		t.Errorf("a second look at the index failed: %v", verdict.Findings)
	}
	fromTable := strings.Replace(reference, fromIndex, fromIndex+" --limit 1", 1) + scan + query
	if verdict := grade(t, id, labs.Files{labs.ScriptFile: fromTable}); !verdict.Failed("totals-served") {
		t.Errorf("rows from the table were taken as the answer: %v", verdict.Findings)
	}
}

func TestAVerdictListsTheCommandsThatItGraded(t *testing.T) {
	verdict := grade(t, statement, labs.Files{labs.ScriptFile: statementCommands + "describe; q 02-28 03; q 03 04; right --select COUNT"})
	want := []checks.Command{
		{Line: 8, Op: "DescribeTable", Times: 1}, {Line: 1, Op: "Query", Times: 2, Graded: true}, {Line: 1, Op: "Query", Times: 1},
	}
	if diff := cmp.Diff(want, verdict.Commands); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
