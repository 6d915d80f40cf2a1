package expr

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cockroachdb/datadriven"
	"github.com/go-json-experiment/json"

	"ddblab/internal/dynamo/engine/item"
)

// The item and the values that every expression in testdata sees. A #name stands
// for the same name without its #, and a "_" in it for a dot.
const (
	testItem = `{
		"pk": {"S": "p"}, "s": {"S": "hello"}, "n": {"N": "10"}, "b": {"B": "AAEC"}, "t": {"BOOL": true}, "z": {"NULL": true},
		"ss": {"SS": ["a", "b"]}, "l": {"L": [{"S": "a"}, {"N": "1"}, {"M": {"x": {"N": "2"}}}]},
		"m": {"M": {"x": {"N": "1"}, "y": {"S": "a"}}}, "m.x": {"S": "dotted"}}`
	testValues = `{
		":1": {"N": "1"}, ":2": {"N": "2"}, ":9": {"N": "9"}, ":10": {"N": "10.0"}, ":huge": {"N": "1e40"},
		":a": {"S": "a"}, ":he": {"S": "he"}, ":ell": {"S": "ell"}, ":blank": {"S": ""}, ":SS": {"S": "SS"}, ":bin": {"B": "AAE="},
		":true": {"BOOL": true}, ":null": {"NULL": true}, ":ab": {"SS": ["b", "a"]}, ":bc": {"SS": ["b", "c"]}, ":ns": {"NS": ["1"]},
		":list": {"L": [{"S": "new"}]}}`
)

func mustItem(t testing.TB, text string) item.Item {
	t.Helper()
	it, err := item.ParseJSON([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return it
}

var placeholders = regexp.MustCompile(`[#:]\w+`)

// bindAs binds one expression with just the placeholders that it uses.
func bindAs(t testing.TB, role, text string) (Bound, error) {
	var s Source
	*map[string]**string{"condition": &s.Condition, "update": &s.Update, "projection": &s.Projection, "key": &s.KeyCondition}[role] = &text
	used := placeholders.FindAllString(text, -1)
	if values := mustItem(t, testValues).Pick(used); len(values) > 0 {
		s.Values = values
	}
	for _, name := range used {
		if name[0] == '#' && name != "#undefined" {
			if s.Names == nil {
				s.Names = map[string]string{}
			}
			s.Names[name] = strings.ReplaceAll(name[1:], "_", ".")
		}
	}
	return Bind(s)
}

func changes(before, after item.Item) string {
	var parts []string
	for _, a := range item.New(slices.Concat(before, after)...) {
		was, _ := before.Get(a.Name)
		if now, ok := after.Get(a.Name); !ok {
			parts = append(parts, a.Name+" is gone")
		} else if !now.Equal(was) {
			parts = append(parts, a.Name+" = "+now.Quoted())
		}
	}
	if parts == nil {
		return "no change"
	}
	return strings.Join(parts, "; ")
}

func stringKeys(d *datadriven.TestData, part string) (keys []KeyAttr) {
	arg, _ := d.Arg(part)
	for _, name := range arg.Vals {
		keys = append(keys, KeyAttr{name, item.S})
	}
	return keys
}

func evaluate(t *testing.T, d *datadriven.TestData, line string) (any, error) {
	if d.Cmd == "request" {
		var s Source
		if err := json.Unmarshal([]byte(line), &s); err != nil {
			t.Fatal(err)
		}
		b, err := Bind(s)
		return b.Attributes(), err
	}
	b, err := bindAs(t, d.Cmd, line)
	if err != nil {
		return nil, err
	}
	switch it := mustItem(t, testItem); d.Cmd {
	case "condition":
		return b.Condition.Eval(it), nil
	case "projection":
		return b.Projection.Apply(it), nil
	case "key":
		return b.Key.Match(stringKeys(d, "partition"), stringKeys(d, "sort"))
	default:
		if err := b.Update.CheckKey("pk"); err != nil {
			return nil, err
		}
		after, err := b.Update.Apply(it)
		if !it.Equal(mustItem(t, testItem)) {
			t.Errorf("%s changed the old item", line)
		}
		return changes(it, after), err
	}
}

// Each line of a directive's input is one case, and is repeated before its result.
func TestExpressions(t *testing.T) {
	datadriven.Walk(t, "testdata/scripts", func(t *testing.T, path string) {
		datadriven.RunTest(t, path, func(t *testing.T, d *datadriven.TestData) string {
			var out strings.Builder
			for line := range strings.SplitSeq(d.Input, "\n") {
				result, err := evaluate(t, d, line)
				if err != nil {
					result = err
				}
				fmt.Fprintf(&out, "%s  =>  %v\n", line, result)
			}
			return out.String()
		})
	})
}

// From "Constraints in Amazon DynamoDB", under "Expression parameters".
func TestLimits(t *testing.T) {
	for _, c := range []struct {
		limit   int
		build   func(n int) string
		message string
	}{
		{4096, func(n int) string { return "n = :1" + strings.Repeat(" ", n-6) }, "expression size: 4097"},
		{300, func(n int) string { return strings.Repeat("NOT ", n-1) + "n = :1" }, "operator count: 301"},
		{100, func(n int) string { return "n IN (:1" + strings.Repeat(",:1", n-1) + ")" }, "number of operands: 101"},
		{32, func(n int) string { return "m" + strings.Repeat(".x", n-1) + " = :1" }, "nesting levels: 33"},
		{255, func(n int) string { return "#" + strings.Repeat("x", n-1) + " = :1" }, "size of key: 256"},
	} {
		if _, err := bindAs(t, "condition", c.build(c.limit)); err != nil {
			t.Errorf("at the limit of %d: %v", c.limit, err)
		}
		if _, err := bindAs(t, "condition", c.build(c.limit+1)); err == nil || !strings.HasSuffix(err.Error(), c.message) {
			t.Errorf("past the limit of %d: got %v, want %q", c.limit, err, c.message)
		}
	}
}

func TestUpdateCannotNestTooDeeply(t *testing.T) {
	deep := item.Int(1)
	for deep.Depth() < item.MaxDepth {
		deep = item.List([]item.Value{deep})
	}
	for text, fits := range map[string]bool{"SET a = :v": true, "SET m.a = :v": false} {
		b, err := Bind(Source{Update: &text, Values: item.Item{{Name: ":v", Value: deep}}})
		if err != nil {
			t.Fatal(err)
		}
		if _, err := b.Update.Apply(mustItem(t, testItem)); (err == nil) != fits {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestTouchedIsOnlyTheUpdatedPaths(t *testing.T) {
	b, err := bindAs(t, "update", "SET m.x = n, fresh = :1 REMOVE t")
	if got := b.Update.Touched(mustItem(t, testItem)).String(); err != nil || got != "{m: {x: 1}, t: true}" {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestEveryReservedWordIsFound(t *testing.T) {
	words := sortedReservedWords()
	if len(words) != 573 || !slices.IsSorted(words) || !IsReserved("Status") || IsReserved("pk") {
		t.Errorf("%d words, sorted: %v", len(words), slices.IsSorted(words))
	}
}

func TestEvalDoesNotAllocate(t *testing.T) {
	const condition = "n BETWEEN :1 AND :10 AND begins_with(s, :he) AND contains(ss, :a) AND contains(l, :1) AND l[2].x IN (:1, " +
		":2) AND size(s) > :2"
	b, err := bindAs(t, "condition", condition)
	it := mustItem(t, testItem)
	if err != nil || !b.Condition.Eval(it) {
		t.Fatal("the condition must hold for all of it to run: ", err)
	}
	if allocations := testing.AllocsPerRun(10, func() { b.Condition.Eval(it) }); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestCachedTreesKeepNothingOfARequest(t *testing.T) {
	it := mustItem(t, testItem)
	for _, name := range []string{"n", "s", "t"} {
		v, _ := it.Get(name)
		b, err := Bind(Source{Filter: new("#a = :v"), Names: map[string]string{"#a": name}, Values: item.Item{{Name: ":v", Value: v}}})
		if err != nil || !b.Filter.Eval(it) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestCacheIsBounded(t *testing.T) {
	const length = 1000
	cache := treeCache{trees: map[cacheKey]*Node{}}
	for i := range 3 * cacheBudget / length {
		if _, err := cache.get(projectionGrammar, fmt.Sprintf("a%0*d", length-1, i)); err != nil {
			t.Fatal(err)
		}
		if len(cache.trees)*length > cacheBudget {
			t.Fatalf("%d trees are kept", len(cache.trees))
		}
	}
}

// Whatever binds must evaluate, and must mean the same once a Writer has written it.
func FuzzExpression(f *testing.F) {
	for _, seed := range []string{
		"NOT (n < :1 OR size(l) = :2) AND (s) IN (:a, m.y)", "n = :1 AND (s = :a OR t = :true)", "pk = :a AND begins_with(sk, :he)",
		"SET l[7] = if_not_exists(q, :1) + n, k = list_append(l, :list) REMOVE l[0] ADD ss :bc", "l[2].x, #m_x", "((", "a[",
	} {
		f.Add(seed)
	}
	it := mustItem(f, testItem)
	outcome := func(b Bound) string {
		updated, err := b.Update.Apply(it)
		return fmt.Sprint(b.Condition.Eval(it), b.Projection.Apply(it), updated, err == nil)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, role := range []string{"condition", "update", "projection", "key"} {
			b, err := bindAs(t, role, text)
			if err != nil || len(text) > maxLength/8 { // placeholders could take a longer one past the limit
				continue
			}
			var w Writer
			var s Source
			switch role {
			case "condition":
				s.Condition = new(w.Write(b.Condition))
			case "update":
				s.Update = new(w.Write(b.Update.root))
			case "projection":
				s.Projection = new(w.Write(b.Projection.root))
			default:
				_, _ = b.Key.Match([]KeyAttr{{"pk", item.S}}, []KeyAttr{{"sk", item.S}})
				continue
			}
			s.Names, s.Values = w.Names(), w.Values()
			if again, err := Bind(s); err != nil || outcome(again) != outcome(b) {
				t.Fatalf("%s %q: %s became %s, %v", role, text, outcome(b), outcome(again), err)
			}
		}
	})
}

func BenchmarkBind(b *testing.B) {
	s := Source{
		Update: new("SET #n = #n + :1, s = :a"), Condition: new("attribute_exists(pk) AND #n > :1"),
		Names: map[string]string{"#n": "n"}, Values: mustItem(b, testValues).Pick([]string{":1", ":a"}),
	}
	b.ReportAllocs()
	for b.Loop() {
		if _, err := Bind(s); err != nil {
			b.Fatal(err)
		}
	}
}

// Measured against the service by the ExtendDB project.
func TestSizeOfAStringIsInUTF16(t *testing.T) {
	if got := sizeOf(item.String("é𝄞")); !got.Equal(item.Int(3)) {
		t.Errorf("got %s, want 3", got)
	}
}
