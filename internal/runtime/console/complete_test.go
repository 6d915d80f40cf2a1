package console_test

import (
	"strings"
	"testing"

	"ddblab/internal/runtime/console"
)

type glossary struct{}

func (glossary) Explainable() ([]string, error) {
	return []string{"partition", "partition key", "GSI"}, nil
}
func (glossary) Explain(term string) (string, error) {
	return "# " + term + "\n\nA **key**\nin `code`.\n\n```sh\na  b\n```\n", nil
}

func TestExplain(t *testing.T) {
	got := open(t, func(c *console.Config) { c.Glossary = glossary{} }).run("explain sort key")
	if want := "sort key\n\nA key in code.\n\n  a  b\n"; got != want {
		t.Errorf("got %q", got)
	}
}

// In each line, ^ is where the replaced text starts and @ is the cursor.
func TestCompletionFromTheTables(t *testing.T) {
	s := open(t, func(c *console.Config) { c.Glossary = glossary{} })
	const (
		query  = "aws dynamodb query --table-name orders "
		keyed  = query + "--key-condition-expression "
		filter = query + "--filter-expression "
		values = " --expression-attribute-values "
		get    = "aws dynamodb get-item --table-name orders --key "
	)
	for _, c := range [][2]string{
		{keyed + "^@", "'customerId = :customerId'"},
		{keyed + "'^@", "customerId|orderId"},
		{query + "--index-name by-status --key-condition-expression '^st@", "#status"},
		{filter + "'size(^to@", "#total"},
		{filter + "'#total > ^@", ":total"},
		{filter + "'^#@'" + ` --expression-attribute-names '{"#t": "total"}'`, "#t"},
		{filter + "'a = ^:l@'" + values + `'{":least": {"N": "1"}}'`, ":least"},
		{"aws dynamodb scan --projection-expression 'orderId, ^CU@' --table-name orders", "customerId"},
		{keyed + "'customerId = :c' --filter-expression '#total BETWEEN :a AND :b OR :n < size(orderId)'" + values + "^@",
			`'{":c": {"S": "___"}, ":a": {"N": "___"}, ":b": {"N": "___"}, ":n": {"N": "___"}}'`},
		{filter + `'#x > :x' --expression-attribute-names '{"#x": "total"}' ^@`, values[1:] + `'{":x": {"N": "___"}}'`},
		{filter + "'#st = :s AND #zz = :z' ^@", `--expression-attribute-names '{"#st": "status", "#zz": "___"}'`},
		{get + "^@", `'{"customerId": {"S": "___"}, "orderId": {"S": "___"}}'`},
		{get + `'{"customerId": {"S": "c-1"}, ^"o@`, `"orderId": {"S": "___"}`},
		{get + `'{"orderId": {^"@`, ""},
		{query + "--index-name ^e@", "escalations"},
		{"select * from ^O@", "orders"},
		{"SELECT * FROM orders.^b@", `"by-status"`},
		{"SELECT ^t@ FROM orders", "total"},
		{"SELECT * FROM orders ^w@", "WHERE"},
		{"SELECT * FROM orders\nWHERE ^or@", "orderId"},
		{"SELECT * FROM orders WHERE a = 'o^@", ""},
		{`aws dynamodb execute-statement --statement "SELECT * FROM ^o@`, "orders"},
		{"explain ^partition k@", "partition key"},
		{"explain ^gs@", "GSI"},
	} {
		line, start := strings.Replace(c[0], "^", "", 1), strings.Index(c[0], "^")
		got, from := s.Complete(strings.Replace(line, "@", "", 1), strings.Index(line, "@"))
		if strings.Join(got, "|") != c[1] || len(got) > 0 && from != start {
			t.Errorf("%s gave %q from %d, want %s from %d", c[0], got, from, c[1], start)
		}
		for cursor := range line {
			if _, from := s.Complete(line[:cursor], cursor); from < 0 || from > cursor {
				t.Errorf("%q starts at %d", line[:cursor], from)
			}
		}
	}
}
