package review

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"ddblab/checks"
	"ddblab/internal/app/playground"
	"ddblab/internal/app/review/userfiles"
	"ddblab/internal/dynamo/engine/clock"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/prices"
	"ddblab/internal/test/must"
	"ddblab/internal/test/testrig"
	"ddblab/labs"
)

func TestMain(m *testing.M) { testrig.MainOrWorker(m, checks.WorkerCommand, checks.Work) }

// saved is a design as its owner would hand it over: definitions, and each table's items.
type saved struct {
	definition string
	items      map[string][]item.Item
}

var explored = map[string]saved{}

// capstone builds the tables of one of a capstone's shipped answers.
func capstone(t *testing.T, lab, answer string) saved {
	t.Helper()
	if s, ok := explored[lab+answer]; ok {
		return s
	}
	exercise := must.Value(must.Value(labs.Builtin()).Find("capstone-" + lab + "/design"))
	files := must.Value(exercise.Reference())
	if answer == "separate" {
		files = must.Value(exercise.Alternatives())[answer]
	} else if answer != "reference" {
		files = must.Value(exercise.WrongAnswers())[answer]
	}
	bench := must.Value(playground.Explore(t.Context(), checks.Grader{}, exercise, files, clock.Running(clock.Epoch)))
	s := saved{files["table.json"], map[string][]item.Item{}}
	for _, table := range bench.Engine.Tables() {
		s.items[table.Name] = slices.Collect(bench.Engine.Items(table.Name, ""))
	}
	if len(s.items) == 0 {
		t.Fatalf("%s %s made no tables: %v", lab, answer, bench.Notes)
	}
	explored[lab+answer] = s
	return s
}

func (s saved) define(old, with string) saved {
	if !strings.Contains(s.definition, old) {
		panic("the definition lacks " + old)
	}
	s.definition = strings.Replace(s.definition, old, with, 1)
	return s
}

// rewrite changes an attribute in the items that have it.
func (s saved) rewrite(name string, change func(n int, it item.Item, old string) item.Value) saved {
	changed := saved{s.definition, map[string][]item.Item{}}
	for table, items := range s.items {
		for n, it := range items {
			if old, ok := it.Get(name); ok {
				it = it.With(name, change(n, it, old.Text()))
			}
			changed.items[table] = append(changed.items[table], it)
		}
	}
	return changed
}

func (s saved) open(t testing.TB) *userfiles.Design {
	t.Helper()
	dir := t.TempDir()
	write := func(name string, content []byte) string {
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path, content, 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	paths := []string{write("table.json", []byte(s.definition))}
	for table, items := range s.items {
		var lines []byte
		for _, it := range items {
			lines = append(it.AppendJSON(append(lines, `{"Item":`...)), "}\n"...)
		}
		paths = append(paths, table+"="+write(table+".jsonl", lines))
	}
	return must.Value(userfiles.Open(t.Context(), paths, userfiles.Options{}))
}

func (s saved) review(t *testing.T, patterns string) *Report {
	t.Helper()
	var read *Patterns
	if patterns != "" {
		read = must.Value(ReadPatterns("patterns.yaml", strings.NewReader(patterns)))
	}
	report := must.Value(Run(t.Context(), s.open(t), read, prices.Builtin()))
	for _, f := range report.Findings {
		if f.Evidence == "" || f.Remedy == "" || must.Value(labs.Builtin()).Lab(f.Lab) == nil {
			t.Errorf("a finding lacks evidence, a remedy or a real lab: %+v", f)
		}
	}
	return report
}

// expect compares the findings, each as "level rule where".
func expect(t *testing.T, report *Report, want ...string) {
	t.Helper()
	var got []string
	for _, f := range report.Findings {
		got = append(got, string(f.Level)+" "+f.Rule+" "+f.Where())
		t.Log(f.Evidence)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func shopPatterns() string { return string(must.Value(os.ReadFile("testdata/shop.yaml"))) }

func TestTheRightCapstoneDesignsHaveNoFindings(t *testing.T) {
	for _, lab := range []string{"orders", "cases"} {
		for _, answer := range []string{"reference", "separate"} {
			t.Run(lab+"/"+answer, func(t *testing.T) { expect(t, capstone(t, lab, answer).review(t, "")) })
		}
	}
	expect(t, capstone(t, "orders", "reference").review(t, shopPatterns()))
}

func TestEachRuleFiresOnAWrongCapstoneDesign(t *testing.T) {
	shop := capstone(t, "orders", "reference")
	const indexes = `"GlobalSecondaryIndexes": [`
	index := func(name, partition, sort, projection string) string {
		keys := fmt.Sprintf(`{"AttributeName": %q, "KeyType": "HASH"}, {"AttributeName": %q, "KeyType": "RANGE"}`, partition, sort)
		return fmt.Sprintf(`{"IndexName": %q, "KeySchema": [%s], "Projection": %s}`, name, keys, projection)
	}
	const keysOnly = `{"ProjectionType": "KEYS_ONLY"}`
	const listed = `{"ProjectionType": "INCLUDE", "NonKeyAttributes": ["total", "status", "placedAt", "orderId"]}`
	lsi := `"LocalSecondaryIndexes": [` + index("byTime", "pk", "gsi2sk", keysOnly) + `], `
	withGSI := func(name, partition, sort, projection string) saved {
		return shop.define(indexes, indexes+index(name, partition, sort, projection)+",")
	}
	add := func(pattern string) string { return shopPatterns() + "\n  - " + pattern + "\n" }
	escalated := add(`{name: escalated, action: scan, filter: sk = "ESCALATION", rate: 1}`)
	delivered := strings.Replace(shopPatterns(), `"HEAD", rate: 20`, `"HEAD" AND status = "DELIVERED", rate: 20`, 1)
	for _, c := range []struct {
		name     string
		design   saved
		patterns string
		want     []string
	}{
		{"hot-status", capstone(t, "orders", "hot-status"), "", []string{"warning low-cardinality-key Shop/gsi2"}},
		{"hot-status at its peak", capstone(t, "orders", "hot-status"), delivered,
			[]string{"warning low-cardinality-key Shop/gsi2", "warning hot-key Shop/gsi2"}},
		{"all-everywhere", capstone(t, "cases", "all-everywhere"), "",
			[]string{"warning all-on-large-items Cases/gsi2", "note all-on-large-items Cases/gsi1"}},
		{"no-tie-breaker", capstone(t, "cases", "no-tie-breaker"), "", []string{"note no-tie-breaker Cases"}},
		{"priority without zeros", capstone(t, "cases", "reference").rewrite("gsi2sk", func(_ int, _ item.Item, old string) item.Value {
			return item.String(strconv.Itoa(must.Value(strconv.Atoi(old))))
		}), "", []string{"warning unpadded-number Cases/gsi2"}},
		{"a writer that uses epoch seconds", shop.rewrite("gsi2sk", func(n int, _ item.Item, old string) item.Value {
			at, id, _ := strings.Cut(old, "#")
			if n%5 == 0 {
				at = strconv.FormatInt(must.Value(time.Parse(time.RFC3339, at)).Unix(), 10)
			}
			return item.String(at + "#" + id)
		}), "", []string{"warning time-format Shop/gsi2"}},
		{"one customer has half the orders", shop.rewrite("gsi1pk", func(n int, _ item.Item, old string) item.Value {
			if old != "ESCALATED" && n/2%2 == 0 {
				old = "CUSTOMER#guest"
			}
			return item.String(old)
		}), "", []string{"warning skewed-key Shop/gsi1"}},
		{"a day for a shard", shop.rewrite("gsi2pk", func(_ int, it item.Item, _ string) item.Value {
			return item.String("DAY#" + valueOf(it, "placedAt").Text()[:len(time.DateOnly)])
		}), "", []string{"note date-partition-key Shop/gsi2"}},
		{"leaving an index by NULL", shop.rewrite("gsi3sk", func(n int, _ item.Item, old string) item.Value {
			return []item.Value{item.String(old), item.NullValue()}[n/2%2]
		}), "", []string{"error mistyped-index-key Shop/gsi3"}},
		{"orders under their region, with an LSI", shop.rewrite("sk", func(_ int, it item.Item, old string) item.Value {
			return item.String(old + "#" + valueOf(it, "pk").Text())
		}).rewrite("pk", func(n int, _ item.Item, _ string) item.Value {
			return item.String([]string{"EAST", "WEST"}[n/2%2])
		}).define(indexes, lsi+indexes), "",
			[]string{"warning low-cardinality-key Shop", "warning lsi-growing-collection Shop"}},
		{"an LSI on collections of three", shop.define(indexes, lsi+indexes), "", nil},
		{"an index twice", withGSI("again", "gsi1pk", "gsi1sk", listed), "", []string{"warning duplicate-index Shop/gsi1"}},
		{"a thinner copy", withGSI("thin", "gsi1pk", "gsi1sk", keysOnly), "", []string{"note duplicate-index Shop/gsi1"}},
		{"an index that nothing reads", withGSI("inverted", "gsi1sk", "pk", keysOnly), shopPatterns(),
			[]string{"warning unused-index Shop/inverted"}},
		{"a scan for a status", shop, escalated, []string{"warning wasteful-read escalated"}},
		{"no index for a lookup", shop, add(`{name: byTotal, key: "total = ?", rate: 1}`), []string{"error unserved-pattern byTotal"}},
	} {
		t.Run(c.name, func(t *testing.T) { expect(t, c.design.review(t, c.patterns), c.want...) })
	}
}
