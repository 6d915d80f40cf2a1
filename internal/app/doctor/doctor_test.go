package doctor

import (
	"strings"
	"testing"
)

func TestTerminal(t *testing.T) {
	for _, c := range []struct {
		size       Size
		term, lang string
		level      Level
		says       string
	}{
		{Size{80, 24}, "xterm", "en_US.utf8", Fine, "80×24 xterm"},
		{Size{80, 24}, "xterm", "", Fine, "80×24 xterm"},
		{Size{80, 8}, "xterm", "", Warning, "needs 40×12"},
		{Size{80, 24}, "dumb", "", Warning, "export TERM"},
		{Size{80, 24}, "xterm", "de_DE.ISO-8859-1", Warning, "C.UTF-8"},
	} {
		env := map[string]string{"TERM": c.term, "LANG": c.lang}
		got := Terminal(c.size, Size{40, 12}, func(name string) string { return env[name] })
		if got.Level != c.level || !strings.Contains(got.Text, c.says) {
			t.Errorf("%v: %v", c, got)
		}
	}
}
