package practice

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"ddblab/internal/app/drill"
	"ddblab/internal/app/drill/bank"
	"ddblab/tui/views/theme"
)

func TestOnlyATopicThatWasAskedAboutCanBeTheWeakest(t *testing.T) {
	unmet := drill.Standing{Topic: bank.Topic{Title: "Unmet"}}
	slipped := drill.Standing{Topic: bank.Topic{Title: "Slipped"}, Begun: true}
	passed := drill.Standing{Topic: bank.Topic{Title: "Passed"}, Mastery: 0.4}
	missed := drill.Standing{Topic: bank.Topic{Title: "Missed"}, Begun: true, Asked: true, Mastery: 0.1}
	for want, standings := range map[string][]drill.Standing{
		"no drills due":              {unmet, slipped},
		"best topic: Passed, 40%":    {unmet, slipped, passed},
		"weakest topic: Missed, 10%": {unmet, slipped, passed, missed},
	} {
		if line := strings.TrimSpace(ansi.Strip(Strip(theme.Default(), standings, 80, 1)[0])); !strings.HasSuffix(line, want) {
			t.Errorf("got %q, want %q", line, want)
		}
	}
}
