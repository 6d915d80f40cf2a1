package yamlguard

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"
)

var limits = Limits{Tokens: 1000, KeyLength: 10, ExpandedMB: 1}

func parsed(t *testing.T, content string) ast.Node {
	t.Helper()
	root, mistake := Parse(content, limits)
	if mistake != nil {
		t.Fatalf("%.60q: %v", content, mistake)
	}
	return root
}

func bracketed(depth int) string { return strings.Repeat("[", depth) + strings.Repeat("]", depth) }

func indented(depth int) (content string) {
	for level := range depth {
		content += strings.Repeat("    ", level) + "a:\n"
	}
	return content
}

// doubling has a kilobyte on its first line, and each further line names the one before it twice.
func doubling(times int) string {
	content := "a0: &a0 " + strings.Repeat("x", 1024) + "\n"
	for n := range times {
		content += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", n+1, n)
	}
	return content
}

func TestEachLimitAllowsItsLastStepAndRefusesTheNext(t *testing.T) {
	for name, c := range map[string]struct{ within, beyond, want string }{
		"tokens":      {strings.Repeat("- a\n", 500), strings.Repeat("- a\n", 501), "line 501: the file has more than 1,000 keys"},
		"brackets":    {bracketed(32), bracketed(33), "line 1: this is nested too deeply"},
		"indentation": {indented(32), indented(33), "line 33: this is nested too deeply"},
		"dashes":      {strings.Repeat("- ", 64) + "a", strings.Repeat("- ", 65) + "a", "line 1: this is nested too deeply"},
		"key length":  {"a: 1\nabcdefghij: 1", "a: 1\nabcdefghijk: 1", "line 2: a key may have at most 10 characters"},
		"aliases":     {doubling(8), doubling(9), "line 10: with its aliases written out, the file is over 1 MB"},
		"documents":   {"---\na: 1\n", "a: 1\n---\nb: 2\n", "line 3: a second YAML document"},
		"anchors":     {"a: &x 1\nb: &y 2", "a: &x 1\nb: &x 2", "line 2: the anchor &x is set twice"},
		"alias order": {"a: &x 1\nb: *x", "b: *x\na: &x 1", "line 1: this alias names no anchor"},
		"cycles":      {"a: &x [1]\nb: [*x]", "a: 1\nb: &x [*x]", "line 2: this alias names no anchor"},
		"syntax":      {"a: 1\nb: 'c'", "a: 1\nb: 'c", "line 2: "},
	} {
		t.Run(name, func(t *testing.T) {
			parsed(t, c.within)
			if _, mistake := Parse(c.beyond, limits); mistake == nil || !strings.HasPrefix(mistake.Error(), c.want) {
				t.Errorf("got %v, want %s", mistake, c.want)
			}
		})
	}
}

func TestWidthIsNotDepth(t *testing.T) {
	parsed(t, "["+strings.Repeat("{a: [1]}, ", 50)+"]")
}

func TestAFileWithoutADocumentHasNoRoot(t *testing.T) {
	for _, content := range []string{"", "\n", "# a comment\n", "---\n"} {
		if root := parsed(t, content); root != nil {
			t.Errorf("%q has the root %v", content, root)
		}
	}
}

func TestTheCallerCanRefuseAToken(t *testing.T) {
	strict := limits
	strict.Refuse = func(t *token.Token) string {
		if t.Type == token.TagType {
			return "no tags"
		}
		return ""
	}
	if _, mistake := Parse("a: 1\nb: !!str 2", strict); mistake == nil || *mistake != (Mistake{2, "no tags"}) {
		t.Errorf("got %v", mistake)
	}
}

func TestAnErrorWithoutAPlaceIsOnTheFirstLine(t *testing.T) {
	if got := Locate(errors.New("broken")); *got != (Mistake{1, "broken"}) {
		t.Errorf("got %v", got)
	}
}

func TestAMissingFieldIsPlacedAtItsNearestAncestor(t *testing.T) {
	file := File{Name: "lab.yaml", Root: parsed(t, "title: a\nhints:\n  - first\n  - text: second\n")}
	for at, want := range map[string]string{
		"$.hints[1].text":  "lab.yaml:4",
		"$.hints[1].other": "lab.yaml:4",
		"$.hints[7]":       "lab.yaml:3",
		"$.other":          "lab.yaml:1",
	} {
		if got := file.Place(at); got != want {
			t.Errorf("%s is at %s, want %s", at, got, want)
		}
	}
}

func TestAFileTellsItsFirstTwentyMistakes(t *testing.T) {
	file := File{Name: "lab.yaml", Root: parsed(t, "a: 1\nb: 2\n")}
	file.Expect(true, "$.a", "this holds")
	if err := file.Err(); err != nil {
		t.Fatal(err)
	}
	for n := range 30 {
		file.Expect(false, "$.b", "mistake %d", n+1)
	}
	file.Record(1, "one more")
	if told := strings.Split(file.Err().Error(), "\n"); len(told) != 20 || told[19] != "lab.yaml:2: mistake 20" {
		t.Errorf("got %q", told)
	}
}

func TestAVersionIsGivenAndKnown(t *testing.T) {
	for found, want := range []string{"add the line `version: 2`", "<nil>", "<nil>", "use a newer ddblab"} {
		file := File{Name: "lab.yaml", Root: parsed(t, "a: 1")}
		file.ExpectVersion(found, 2)
		if got := fmt.Sprint(file.Err()); !strings.HasSuffix(got, want) {
			t.Errorf("version %d: got %s, want %s", found, got, want)
		}
	}
}
