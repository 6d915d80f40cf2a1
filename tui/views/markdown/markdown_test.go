package markdown

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/google/go-cmp/cmp"

	"ddblab/tui/views/draw"
	"ddblab/tui/views/theme"
)

const lesson = "# Keys\n\nA **query** reads\none key, with `--key-condition-expression`: ORDER#<id> \\* 2.\n\n" +
	"1. first of two steps, long enough to wrap around\n2. second\n   - inner\n\n> A rule.\n\n" +
	"| Read | RCU |\n|---|--:|\n| Scan | 301 |\n| Query | 2 |\n\n" +
	"```sh\naws dynamodb scan \\\n  --table-name Orders\n```\n\n```js\nconst a = 1;\n```\n"

func TestRender(t *testing.T) {
	want := `Keys

A query reads one key, with
--key-condition-expression:
ORDER#<id> * 2.

1. first of two steps, long enough
   to wrap around
2. second
   • inner

▎ A rule.

Read   RCU
──────────
Scan   301
Query    2

  aws dynamodb scan \
    --table-name Orders

  const a = 1;`
	if diff := cmp.Diff(want, ansi.Strip(render(lesson, 36, theme.For(true)))); diff != "" {
		t.Error(diff)
	}
}

func TestLinesStayWithinTheWidth(t *testing.T) {
	for width := 12; width < 90; width++ {
		for _, line := range Lines(lesson, width, theme.Default()) {
			if draw.Width(line) > width {
				t.Fatalf("at width %d: %q", width, ansi.Strip(line))
			}
		}
	}
}

func TestCommandsAreTheShellBlocks(t *testing.T) {
	if diff := cmp.Diff([]string{"aws dynamodb scan \\\n  --table-name Orders"}, Commands(lesson)); diff != "" {
		t.Error(diff)
	}
}

func TestEscapeSequencesStayText(t *testing.T) {
	out := render("a \x1b]0;title\a b\n\n```\n\x1b[2J\n```", 40, theme.Default())
	if strings.Contains(out, "\x1b]") || strings.Contains(out, "\x1b[2J") {
		t.Errorf("a sequence got through: %q", out)
	}
}

func TestLongCommandsAreContinuedSoThatTheyStillRun(t *testing.T) {
	const source = "```sh\naws dynamodb scan --table-name Orders --filter-expression 'a --b' \\\n  --limit 2\n```"
	got := ansi.Strip(render(source, 42, theme.Default()))
	want := "  aws dynamodb scan --table-name Orders \\\n    --filter-expression 'a --b' \\\n    --limit 2"
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func render(source string, width int, th *theme.Theme) string {
	return strings.Join(Lines(source, width, th), "\n")
}
