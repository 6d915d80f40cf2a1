package play

import (
	"cmp"
	"strings"

	"ddblab/checks/play/history"
	"ddblab/internal/dynamo/mistakes"
	"ddblab/internal/runtime/runner"
)

// Slip implements runner.SlipListener.
func (c *caller) Slip(slip *runner.Error) {
	if c.step.ByAnswer() {
		c.run.Slip = cmp.Or(c.run.Slip, slip.Error()+".")
	}
}

// sharpen replaces the general tip on a script's first refused request with one that knows the tables.
func (r *run) sharpen(script *history.Call) {
	if script.Trouble == "" {
		return
	}
	for _, sent := range r.Requests {
		if sent.Call != script || sent.Reply.Err == nil {
			continue
		}
		general, exact := mistakes.Explain(sent.Request, sent.Reply.Err), mistakes.Misfit(r.Tables, sent.Request, sent.Reply)
		if refusal, found := strings.CutSuffix(script.Trouble, general); found && general != "" && exact != "" {
			script.Trouble = refusal + exact
		} else if exact != "" && strings.HasSuffix(script.Trouble, sent.Reply.Err.Message+".") { // it has no tip yet
			script.Trouble += " " + exact
		}
		return
	}
}
