package checks

import (
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"ddblab/checks/play/reads"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/history"
	"ddblab/labs"
)

// maxMoments is the length past which parts of a timeline are left out.
const maxMoments = 36

// moment is something that happened in a run. It is put into words only if the run fails.
type moment struct {
	at   time.Time
	kind MomentKind
	call *call
	// request is the number of a request; text is what the grader did.
	request int
	text    string
}

func (r *run) mark(what string) {
	r.moments = append(r.moments, moment{at: r.clock.Now(), kind: MomentWorld, text: what})
}

func orderMatters(step *labs.Step) bool {
	return step.Race != nil || step.Crash != "" || step.Hold != nil || step.Meanwhile != nil || step.Pages != nil && step.Pages.Between != nil
}

// timeline tells the run up to the end of the call in question, where the order of events matters.
func (r *run) timeline(about *call, finding string) []Moment {
	if !r.scenario.Has(orderMatters) {
		return nil
	}
	moments := r.moments
	if about != nil && !r.scenario.Has(func(step *labs.Step) bool { return step.Race != nil }) {
		if end := slices.IndexFunc(moments, func(m moment) bool { return m.call == about && m.kind == MomentReturn }); end >= 0 {
			moments = moments[:end+1]
		}
	}
	told := make([]Moment, len(moments))
	for i, m := range moments {
		told[i] = r.tell(m)
	}
	return abridge(told, finding)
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
	if crash := slices.IndexFunc(all, func(m Moment) bool { return m.Kind == MomentCrash }); crash >= 0 {
		keep(crash-6, crash+6)
	}
	named := identifiers(finding)
	for i, m := range all {
		if m.Kind != MomentReturn && slices.ContainsFunc(identifiers(m.Text), func(id string) bool { return slices.Contains(named, id) }) {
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
			told = append(told, Moment{Millis: m.Millis, Actor: "lab", Kind: MomentWorld, Text: fmt.Sprintf("… %s left out", text.Plural(skipped, "step"))})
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

func (r *run) tell(m moment) Moment {
	told := Moment{Millis: r.millis(m.at), Actor: "lab", Kind: m.kind, Text: m.text}
	if m.call != nil {
		told.Actor = m.call.caller
	}
	returns, throws, is := "returns ", "throws ", "is "
	if told.Actor == learner {
		returns, throws, is = "return ", "throw ", "are "
	}
	switch m.kind {
	case MomentCall:
		told.Text = m.call.title()
	case MomentCrash:
		told.Text = is + "killed before the reply arrives"
	case MomentReturn:
		told.Text = returns + brief(m.call.result)
		if m.call.thrown != nil {
			told.Text = throws + m.call.thrown.Name
		} else if m.call.result == nil {
			told.Text = returns + "nothing"
		}
	case MomentRequest:
		told.Kind, told.Text = tellRequest(r.requests[m.request-1].Entry)
	}
	return told
}

func tellRequest(entry history.Entry) (MomentKind, string) {
	line := history.Summarize(entry)
	where := line.Table
	if line.Index != "" {
		where = line.Index
	}
	told := strings.TrimSpace(fmt.Sprintf("%s %s %s", line.Op, where, line.Detail))
	if line.Error != "" {
		return MomentRefused, told + " → " + line.Error
	}
	if _, isRead := reads.PageOf(entry); isRead {
		told += " → " + text.Plural(line.Cost.Returned, "item")
	}
	if line.Stale {
		return MomentStale, told + ", stale"
	}
	return MomentRequest, told
}
