package desk

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"ddblab/checks"
	"ddblab/labs"
)

const (
	// Gather tries up to maxGathered earlier commands in a row, and any choice of the latest maxPicked.
	maxGathered = 12
	maxPicked   = 3
	// gatherTime bounds the search in an exercise that is slow to grade.
	gatherTime = 8 * time.Second
)

// Entry is something that was typed in the console, and succeeded.
type Entry struct {
	Script string
	// Sent is false for one that sent no request, such as the setting of a variable.
	Sent bool
	// MovesQueue is true for one that only let index updates through. Few exercises allow that in an answer.
	MovesQueue bool
}

// Gather makes a script of the last command and of as few earlier entries as let it pass. If no choice passes, it takes the
// one that runs and satisfies most checks, and the command alone if none does better. Nothing is saved, and no attempt is recorded.
func (d *Desk) Gather(ctx context.Context, ex *labs.Exercise, earlier []Entry, last string) string {
	answer, err := d.Answer(ex)
	if err != nil {
		return last
	}
	movesQueue := func(entry Entry) bool { return entry.MovesQueue }
	if spec, err := ex.Spec(); err != nil || !spec.MovesQueue() {
		earlier = slices.DeleteFunc(slices.Clone(earlier), movesQueue)
	}
	scripts := scriptsOf(earlier, last)
	if slices.ContainsFunc(earlier, movesQueue) {
		scripts = scripts[1:] // without the steps, the verdict would not show the rows that the learner saw
	}
	ctx, cancel := context.WithTimeout(ctx, gatherTime)
	defer cancel()
	best, mostHeld := last, -1
	for _, script := range scripts {
		files := labs.Files{}
		maps.Copy(files, answer)
		files[labs.ScriptFile] = script
		job := d.Job(ex, files, labs.ExploreSeed)
		job.Brief = true
		verdict, err := d.config.Grader.Grade(ctx, job, func(checks.Progress) {})
		switch {
		case err != nil:
			return best
		case verdict.Passed:
			return script
		case mostHeld >= 0 && verdict.Failed(labs.CheckRuns): // earlier tries would only hide which command failed
		case len(verdict.Held) > mostHeld:
			best, mostHeld = script, len(verdict.Held)
		}
	}
	return best
}

// scriptsOf lists the scripts worth trying, shortest first. All but the first have every entry that sent nothing.
func scriptsOf(earlier []Entry, last string) []string {
	sent := 0
	for _, entry := range earlier {
		if entry.Sent {
			sent++
		}
	}
	// Bit n of a choice stands for the nth command before the last.
	var choices []int
	for choice := range 1 << min(sent, maxPicked) {
		choices = append(choices, choice)
	}
	for count := maxPicked + 1; count <= min(sent, maxGathered); count++ {
		choices = append(choices, 1<<count-1)
	}
	scripts := []string{last}
	for _, choice := range choices {
		lines := []string{last}
		for _, entry := range slices.Backward(earlier) {
			if !entry.Sent || choice&1 == 1 {
				lines = append(lines, entry.Script)
			}
			if entry.Sent {
				choice >>= 1
			}
		}
		slices.Reverse(lines)
		if script := strings.Join(lines, "\n"); !slices.Contains(scripts, script) {
			scripts = append(scripts, script)
		}
	}
	return scripts
}
