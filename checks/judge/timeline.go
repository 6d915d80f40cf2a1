package judge

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"ddblab/checks/play/history"
	"ddblab/checks/play/reads"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/requestlog"
	"ddblab/labs"
)

// maxMoments is the length past which parts of a timeline are left out.
const maxMoments = 36

// Moment is one line of a timeline.
type Moment struct {
	// Millis is the virtual time since the scenario began.
	Millis int64        `json:"ms"`
	Actor  string       `json:"actor"`
	Kind   history.Kind `json:"kind"`
	Text   string       `json:"text"`
}

func orderMatters(step *labs.Step) bool {
	interleaves := step.Race != nil || step.Meanwhile != nil || step.Pages != nil && step.Pages.Between != nil
	return interleaves || step.Crash != "" || step.Hold != nil
}

// Timeline tells a run up to the end of the call in question, where the order of events matters.
func Timeline(h *history.History, about *history.Call, finding string) []Moment {
	if !h.Scenario.Has(orderMatters) {
		return nil
	}
	events := h.Events
	if about != nil && !h.Scenario.Has(func(step *labs.Step) bool { return step.Race != nil }) {
		events = events[:eventsUntilReturn(h, about)]
	}
	told := make([]Moment, len(events))
	for i, event := range events {
		told[i] = tell(h, event)
	}
	return abridge(told, finding)
}

// eventsUntilReturn counts the events up to a call's return, or all of them if it has none.
func eventsUntilReturn(h *history.History, c *history.Call) int {
	at := slices.IndexFunc(h.Events, func(e history.Event) bool { return e.Call == c && e.Kind == history.Returned })
	return cmp.Or(at+1, len(h.Events))
}

// abridge cuts a long timeline down to its end and what the reader is looking
// for: a crash and the steps on an item that the finding names, or else the start.
func abridge(all []Moment, finding string) []Moment {
	if len(all) <= maxMoments {
		return all
	}
	kept, room := make([]bool, len(all)), maxMoments
	keep := func(from, to int) {
		for i := max(from, 0); i <= min(to, len(all)-1) && room > 0; i++ {
			if !kept[i] {
				kept[i], room = true, room-1
			}
		}
	}
	keep(len(all)-3, len(all))
	roomAfterEnd := room
	if crash := slices.IndexFunc(all, func(m Moment) bool { return m.Kind == history.Crashed }); crash >= 0 {
		keep(crash-6, crash+6)
	}
	named := identifiers(finding)
	isNamed := func(id string) bool { return slices.Contains(named, id) }
	for i, m := range all {
		if m.Kind != history.Returned && slices.ContainsFunc(identifiers(m.Text), isNamed) {
			keep(i-4, i+1)
		}
	}
	if room == roomAfterEnd {
		keep(0, maxMoments/2-1)
		keep(len(all)-maxMoments/2, len(all))
	}
	var told []Moment
	skipped := 0
	for i, m := range all {
		if !kept[i] {
			skipped++
			continue
		}
		if skipped == 1 {
			told = append(told, all[i-1])
		} else if skipped > 1 {
			gap := fmt.Sprintf("… %s left out", text.Plural(skipped, "step"))
			told = append(told, Moment{Millis: m.Millis, Actor: "lab", Kind: history.Staged, Text: gap})
		}
		told, skipped = append(told, m), 0
	}
	return told
}

// identifiers lists the words of a sentence that begin with a letter and hold a digit, such as o-42.
func identifiers(sentence string) []string {
	words := strings.FieldsFunc(sentence, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' })
	return slices.DeleteFunc(words, func(word string) bool {
		return strings.IndexFunc(word, unicode.IsLetter) != 0 || !strings.ContainsFunc(word, unicode.IsDigit)
	})
}

func tell(h *history.History, m history.Event) Moment {
	told := Moment{Millis: history.Millis(m.At), Actor: "lab", Kind: m.Kind, Text: m.Text}
	if m.Call != nil {
		told.Actor = m.Call.Caller
	}
	returns, throws, is := "returns ", "{{js:throws|py:raises}} ", "is "
	if told.Actor == history.Learner {
		returns, throws, is = "return ", "{{js:throw|py:raise}} ", "are "
	}
	switch m.Kind {
	case history.Called:
		told.Text = m.Call.Title()
	case history.Crashed:
		told.Text = is + "killed before the reply arrives"
	case history.Returned:
		told.Text = returns + history.Brief(m.Call.Result)
		if m.Call.Thrown != nil {
			told.Text = m.Call.Language.ChooseWords(throws) + m.Call.Thrown.Name
		} else if reply, _ := m.Call.Result.(map[string]any); m.Call.Result == nil || reply["$metadata"] != nil {
			told.Text = is + "done"
		}
	case history.Sent:
		told.Kind, told.Text = tellRequest(h.Requests[m.Request-1].Entry)
	}
	return told
}

func tellRequest(entry requestlog.Entry) (history.Kind, string) {
	line := requestlog.Summarize(entry)
	where := line.Table
	if line.Index != "" {
		where = line.Index
	}
	told := strings.TrimSpace(fmt.Sprintf("%s %s %s", line.Op, where, line.Detail))
	if line.Error != "" {
		return history.Refused, told + " → " + line.Error
	}
	if _, isRead := reads.PageOf(entry); isRead {
		told += " → " + text.Plural(line.Cost.Returned, "item")
	}
	if line.Stale {
		return history.Stale, told + ", stale"
	}
	return history.Sent, told
}
