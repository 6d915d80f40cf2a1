package rules

import (
	"slices"

	"ddblab/checks/judge"
	"ddblab/checks/play"
	"ddblab/checks/play/history"
	"ddblab/internal/base/lists"
	"ddblab/labs"
)

// mostQuestions bounds the calls of one function that are rehearsed.
const mostQuestions = 4

// questionsOf picks the first few calls of each function that only reads.
func questionsOf(run Passed) (questions []*history.Call) {
	calls, _ := requestsByCall(run.History)
	writers := map[string]bool{}
	for _, sent := range run.Requests {
		writers[sent.Call.Function] = writers[sent.Call.Function] || sent.Call.ByAnswer && sent.Writes()
	}
	asked := map[string]int{}
	for _, c := range calls {
		if asked[c.Function]++; !writers[c.Function] && asked[c.Function] <= mostQuestions {
			questions = append(questions, c)
		}
	}
	return questions
}

// memory gives all the steps to one instance of the answer, and asks it each later question whenever the tables have changed.
func (t *Trials) memory(run Passed) (*judge.Outcome, error) {
	questions := questionsOf(run)
	// The calls of one step share an instance in any run.
	steps := 0
	labs.Walk(run.Scenario.Steps, func(step *labs.Step) {
		if step.ByAnswer() {
			steps++
		}
	})
	if len(questions) == 0 && steps < 2 {
		return nil, nil
	}
	options := play.Options{OneServer: true, Questions: questions}
	// Where nothing changes, no later call can show more than the questions do.
	if len(questions) > 0 && !slices.ContainsFunc(run.Requests, history.Request.Writes) {
		options.Until = func(c *history.Call) bool { return c.Seq >= questions[len(questions)-1].Seq }
	}
	h, err := t.play(run, options)
	if err != nil {
		return nil, err
	}
	const did = "The check ran your answer again on one server, which had been asked the same things before."
	if outcome, err := t.judged(h, did); outcome != nil || err != nil {
		return outcome, err
	}
	for _, question := range questions {
		if c := h.Invoked(question.Seq); c != nil && c.Function == question.Function && c.Cost.Requests == 0 {
			return broken(h, "%s %s answered without reading anything, so it would miss any change.", did, c.Title()), nil
		}
	}
	return nil, nil
}

// overlap starts the calls that only read side by side, on one instance, so that they meet in any variable that they share.
// Short pages give them more turns at which to meet.
func (t *Trials) overlap(run Passed) (*judge.Outcome, error) {
	options, did := play.Options{}, "The check ran your answer again, with several calls at once on one server."
	hasPages := t.hasLongRead(run)
	if hasPages {
		options.Front = shortPages
		did = "The check ran your answer again, with several calls at once on one server, and three items on each page."
	}
	for _, question := range questionsOf(run) {
		// Two calls that ask the same thing in one request have nothing to mix up, unless they gather a page.
		if question.N > 0 || question.Cost.Requests > 1 || hasPages || run.Scenario.Has(walksWith(question.Function)) {
			options.Overlap = lists.AppendNew(options.Overlap, question.Function)
		}
	}
	if options.Overlap == nil {
		return nil, nil
	}
	return t.replay(run, options, did)
}

func walksWith(function string) func(*labs.Step) bool {
	return func(step *labs.Step) bool { return step.Call == function && step.Pages != nil }
}
