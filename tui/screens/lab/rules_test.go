package lab

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"ddblab/checks"
	"ddblab/checks/judge"
	"ddblab/labs"
)

func shown(s *Screen) string { return ansi.Strip(strings.Join(s.View().Lines, "\n")) }

func TestABrokenRuleLeadsToTheRules(t *testing.T) {
	s := open(t, "sharded-status/resume")
	s.grade()
	s.focus = resultPane
	s.conclude(checks.Verdict{Findings: []judge.Finding{{Check: labs.RulePages, Message: "Rows are missing."}}}, nil)
	if !strings.Contains(shown(s), "Read this rule: press esc, u, enter") {
		t.Fatalf("the verdict does not point to the rules:\n%s", shown(s))
	}
	send(s, escape, "u", enter)
	if !strings.Contains(shown(s), "Read every page.") {
		t.Errorf("the rules are not in sight:\n%s", shown(s))
	}
}
