package lab

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"ddblab/checks"
	"ddblab/checks/judge"
	"ddblab/labs"
)

func shown(s *Screen) string { return ansi.Strip(strings.Join(s.View().Lines, "\n")) }

func TestABrokenRuleLeadsToTheRules(t *testing.T) {
	s := open(t, "sharded-status/resume")
	s.submit()
	s.conclude(checks.Verdict{Findings: []judge.Finding{{Check: labs.RulePages, Message: "Rows are missing."}}}, nil)
	if !strings.Contains(shown(s), "Read this rule: press esc, then u") {
		t.Fatalf("the verdict does not point to the rules:\n%s", shown(s))
	}
	s.Update(tea.KeyPressMsg{Code: tea.KeyEscape})
	s.Update(tea.KeyPressMsg{Code: 'u', Text: "u"})
	if !strings.Contains(shown(s), "Read every page (every-page)") {
		t.Errorf("the rules are not in sight:\n%s", shown(s))
	}
}
