package prompt

import (
	"slices"
	"strings"
	"testing"

	"ddblab/internal/runtime/console"
)

func TestKeys(t *testing.T) {
	const up = "\x1b[A"
	for name, c := range map[string]struct {
		keys  string
		want  []string
		shown string
	}{
		"continuation": {keys: "echo \\\r'a\rb'\r", want: []string{"echo \\\n'a\nb'"}, shown: morePrompt},
		"recall":       {keys: "echo 'a\rb'\r" + up + "\r" + up + up + "\r", want: []string{"echo 'a\nb'", "echo 'a\nb'", "old"}},
		"cancel":       {keys: "echo 'a\rb\x03\rls\r", want: []string{"ls"}, shown: "closing ' where it belongs. To start again"},
		"complete":     {keys: "aw\tdyn\t sc\t\\\r--table-n\t\t\r", want: []string{"aws dynamodb scan \\\n--table-name orders "}},
		"list":         {keys: "aws dynamodb batch-\t", shown: "batch-get-item batch-write-item"},
		"blanks":       {keys: "aws --key \tab\tc\r", want: []string{"aws --key 'ab c' "}},
		"huge paste": {
			keys: "l" + pasteStart + strings.Repeat("rm x\r", 1<<15) + pasteEnd + "s\r",
			want: []string{"ls"}, shown: "160 KB",
		},
		"cut line": {keys: strings.Repeat("x", 5000) + "\rls\r", want: []string{"ls"}, shown: "cut short"},
		"paste":    {keys: pasteStart + "aw\tx \\\r\n y\r\n" + pasteEnd, want: []string{"aw\tx \\\n y"}},
	} {
		var screen strings.Builder
		complete := func(line string, cursor int) ([]string, int) {
			if strings.HasSuffix(line[:cursor], "--key ") {
				return []string{"'___ ___'"}, cursor
			}
			return console.Complete(line, cursor, map[string][]string{"orders": nil})
		}
		p := New(strings.NewReader(c.keys), &screen, []string{"old"}, complete)
		var got []string
		for script, err := p.Read(); err == nil; script, err = p.Read() {
			got = append(got, script)
		}
		if !slices.Equal(got, c.want) || !strings.Contains(screen.String(), c.shown) {
			t.Errorf("%s: read %q, showed %q", name, got, &screen)
		}
	}
}
