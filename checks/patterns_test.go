package checks_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"ddblab/checks/scorecard"
	"ddblab/labs"
)

func TestAPatternFailsOnItsOwn(t *testing.T) {
	t.Parallel()
	const id = "capstone-orders/design"
	answer := trial(t, id, "reference")
	answer["whole.mjs"] = answer[labs.JavaScriptFile]
	answer[labs.JavaScriptFile] = `
		export { createOrder, getOrder, setStatus, setLocation } from "./whole.mjs";
		export { customerOrders, ordersBetween, ordersByStatus, escalations } from "./whole.mjs";
		export const orderByPayment = () => null.x;
		export const escalate = () => { throw new Error("later"); };`
	verdict := grade(t, id, answer)
	got := map[string]scorecard.Status{}
	for _, row := range verdict.Trace.Scorecard.Rows {
		if row.Status != scorecard.Held {
			got[row.Name] = row.Status
		}
	}
	want := map[string]scorecard.Status{
		"orderByPayment": scorecard.Failed, "toShip": scorecard.Missing, "escalate": scorecard.Failed, "escalations": scorecard.Failed,
	}
	if diff := cmp.Diff(want, got); diff != "" || verdict.Passed {
		t.Errorf("passed: %v; rows not held (-want +got):\n%s", verdict.Passed, diff)
	}
	mine, theirs := verdict.Trace.Usage, verdict.Trace.ReferenceUsage
	if len(mine) != 4 || len(theirs) != 4 || mine[0].Writes >= theirs[0].Writes {
		t.Errorf("an unfinished design should use less than the reference: %+v against %+v", mine, theirs)
	}
}
