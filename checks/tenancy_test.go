package checks_test

import (
	"strings"
	"testing"

	"ddblab/checks"
	"ddblab/labs"
)

const tenantPolicy = "tenancy/leading-keys"

func editedPolicy(t *testing.T, old, replacement string) labs.Files {
	t.Helper()
	return labs.Files{"policy.json": strings.Replace(trial(t, tenantPolicy, "reference")["policy.json"], old, replacement, 1)}
}

func TestAnUndocumentedOutcomeIsNotGraded(t *testing.T) {
	const table = `"arn:aws:dynamodb:us-east-1:123456789012:table/Cases"`
	answer := editedPolicy(t, table, "["+table+`, "arn:aws:dynamodb:*:*:table/Cases/index/*"]`)
	verdict, err := checks.Grader{}.Grade(t.Context(), checks.Job{ID: tenantPolicy, Answer: answer, Seed: 1}, nil)
	if err == nil || !strings.Contains(err.Error(), "cannot be graded") {
		t.Errorf("got %+v, %v", verdict.Findings, err)
	}
}

func TestAPolicyOutsideTheSubsetIsRefusedByName(t *testing.T) {
	verdict := grade(t, tenantPolicy, editedPolicy(t, `"Action"`, `"NotAction"`))
	if verdict.Passed || !strings.Contains(verdict.Findings[0].Message, `"NotAction" is outside the subset`) {
		t.Errorf("got %+v", verdict.Findings)
	}
}

func TestAnOutsiderReplaysCursors(t *testing.T) {
	const id = "tenancy/whose-tenant"
	verdict := grade(t, id, trial(t, id, "wrong/cursor-chooses"))
	if len(verdict.Findings) != 1 || !strings.Contains(verdict.Findings[0].Message, "another tenant copied a request, and listCases(") {
		t.Errorf("got %+v", verdict.Findings)
	}
}

func TestWhatIsPrintedCanBeJudged(t *testing.T) {
	const id = "tenancy/quiet-logs"
	if verdict := grade(t, id, trial(t, id, "starter")); !verdict.Failed("nothing-printed") {
		t.Errorf("got %+v", verdict.Findings)
	}
}

func TestAnOutsiderMayChangeNothing(t *testing.T) {
	const id = "tenancy/whose-tenant"
	verdict := grade(t, id, trial(t, id, "wrong/reads-only"))
	if len(verdict.Findings) != 1 || !strings.Contains(verdict.Findings[0].Message, "changed the owner's data") {
		t.Errorf("got %+v", verdict.Findings)
	}
}

func TestAGrantThatNoRequestSamplesIsFound(t *testing.T) {
	verdict := grade(t, tenantPolicy, trial(t, tenantPolicy, "wrong/deny-list"))
	if len(verdict.Findings) != 1 || !strings.Contains(verdict.Findings[0].Message, "statement 1 also grants PartiQLSelect on Cases") {
		t.Errorf("got %+v", verdict.Findings)
	}
}
