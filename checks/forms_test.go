package checks_test

import (
	"strings"
	"testing"

	"ddblab/labs"
)

func TestABrokenFormIsToldByItsCause(t *testing.T) {
	verdict := grade(t, "tenancy/own-table", labs.Files{"decision.yaml": "port: [shared"})
	if verdict.Passed || !strings.HasPrefix(verdict.Findings[0].Message, "decision.yaml is not valid YAML") {
		t.Errorf("got %+v", verdict.Findings)
	}
}

func TestNothingHoldsOnABlankForm(t *testing.T) {
	for _, id := range []string{"write-cost/each-transition", "when-not-to-index/query-shape", "when-not-to-index/send-it-elsewhere"} {
		verdict := grade(t, id, trial(t, id, "starter"))
		if verdict.Passed || len(verdict.Held) > 0 || verdict.Output != "" {
			t.Errorf("%s: passed %v, held %v, printed %q", id, verdict.Passed, verdict.Held, verdict.Output)
		}
	}
}

func TestABlankFormDoesNotShowTheRun(t *testing.T) {
	const id = "write-cost/each-transition"
	if blank := grade(t, id, trial(t, id, "starter")); blank.Passed || blank.Trace.Requests != nil || blank.Cost.WCU != 0 {
		t.Errorf("got %+v", blank)
	}
	if guessed := grade(t, id, trial(t, id, "wrong/always-one")); len(guessed.Trace.Requests) != 6 {
		t.Errorf("a full guess was shown %d requests", len(guessed.Trace.Requests))
	}
}
