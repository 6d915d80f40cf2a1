package labs

import (
	"strings"
	"testing"
)

func TestMistakesInHints(t *testing.T) {
	for hints, want := range map[string]string{
		"[a, {text: b, check: right}, 3]":  "",
		"[a, {text: b, check: rite}, c]":   `no check named "rite"`,
		"[a, b, {text: c, check: right}]":  "the last hint is never skipped",
		"[{check: right}, b, c]":           "under `text`",
		"[{text: a, cheque: right}, b, c]": `unknown field "cheque"`,
		"\n  - Note: a\n  - b\n  - c":      "put it in quotes",
	} {
		var spec Spec
		s, err := readYAML(Files{"exercise.yaml": "hints: " + hints}.FS(), "exercise.yaml", &spec)
		if err == nil {
			s.hints(spec.Hints, map[string]bool{"right": true})
			err = s.Err()
		}
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", hints, err, want)
		}
	}
}
