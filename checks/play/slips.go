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

func (c *caller) noticeTypedItems(made *history.Call) {
	if made.ByAnswer && c.run.Slip == "" && holdsTypedItem(made.Result) {
		c.run.Slip = made.Sayf(`%s returned typed values, such as {"S": "text"}. Return plain values: `+
			"{{js:use the document client, or unmarshall each item|py:use a resource, or convert each value with TypeDeserializer}}.",
			made.Name())
	}
}

// holdsTypedItem looks at an item, the first of a list, or the lists of a page. A cursor may rightly be typed.
func holdsTypedItem(result any) bool {
	switch result := result.(type) {
	case []any:
		return len(result) > 0 && holdsTypedItem(result[0])
	case map[string]any:
		for _, value := range result {
			typed, _ := value.(map[string]any)
			list, _ := value.([]any)
			if len(typed) == 1 && typed["S"] != nil || holdsTypedItem(list) {
				return true
			}
		}
	}
	return false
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
