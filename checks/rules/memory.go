package rules

import (
	"ddblab/checks/judge"
	"ddblab/checks/play"
	"ddblab/checks/play/history"
)

// mostQuestions bounds the calls of one function that are rehearsed.
const mostQuestions = 4

// memory gives all the steps to one instance of the answer, and asks it each later question whenever the tables have changed.
func (t *Trials) memory(run Passed) (*judge.Outcome, error) {
	calls, _ := requestsByCall(run.History)
	writers := map[string]bool{}
	for _, sent := range run.Requests {
		writers[sent.Call.Function] = writers[sent.Call.Function] || sent.Call.ByAnswer && sent.Writes()
	}
	var questions []*history.Call
	asked := map[string]int{}
	for _, c := range calls {
		if asked[c.Function]++; !writers[c.Function] && asked[c.Function] <= mostQuestions {
			questions = append(questions, c)
		}
	}
	if len(questions) == 0 && len(calls) < 2 {
		return nil, nil
	}
	h, err := t.play(run, play.Options{OneServer: true, Questions: questions})
	if err != nil {
		return nil, err
	}
	const did = "The grader ran your answer again on one server, which had been asked the same things before."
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
