package report

import (
	"fmt"
	"path"
	"strings"

	"ddblab/internal/app/learner/progress"
	"ddblab/internal/base/markup"
	"ddblab/internal/base/text"
	"ddblab/labs"
)

const transcriptHeading = "# ddblab report"

// Markdown is the report as a transcript for people to read.
func (r Report) Markdown(course *labs.Course) string {
	var page strings.Builder
	say := func(format string, args ...any) { fmt.Fprintf(&page, format+"\n\n", args...) }
	if r.Name == "" {
		say("%s", transcriptHeading)
	} else {
		say("%s: %s", transcriptHeading, markup.Escape(r.Name))
	}
	all := course.Exercises()
	say("%s. Passed %d of %d, as of %s.", markup.Escape(course.Title), r.passed(all), len(all), r.Made.Format("2 January 2006, 15:04 MST"))
	if guesses := r.guesses(all); guesses.Made > 0 {
		say("%s.", guesses)
	}
	var lab *labs.Lab
	for _, ex := range all {
		work, begun := r.Exercises[ex.ID]
		if !begun {
			continue
		}
		if lab != ex.Lab {
			lab = ex.Lab
			say("## %s (%d of %d)", markup.Escape(lab.Title), r.passed(lab.Exercises), len(lab.Exercises))
		}
		say("### %s\n\n`%s`: %s.", markup.Escape(ex.Title), ex.ID, work.standing(ex))
		for _, name := range work.Passing.Names() {
			say("%s, as it passed:\n\n%s", markup.Escape(name), fenced(name, work.Passing[name]))
		}
		for _, name := range work.Latest.Names() {
			if work.Latest[name] != work.Passing[name] {
				say("%s, as it is now:\n\n%s", markup.Escape(name), fenced(name, work.Latest[name]))
			}
		}
	}
	return text.Safe(strings.TrimSuffix(page.String(), "\n"))
}

func (r Report) passed(exercises []*labs.Exercise) (count int) {
	for _, ex := range exercises {
		if r.Exercises[ex.ID].Passed {
			count++
		}
	}
	return count
}

func (r Report) guesses(exercises []*labs.Exercise) (tally progress.Tally) {
	for _, ex := range exercises {
		if ex.Kind == labs.Predict {
			tally.Add(r.Exercises[ex.ID].Guess().Outcome)
		}
	}
	return tally
}

func (w Work) standing(ex *labs.Exercise) string {
	if guess := w.Guess(); ex.Kind == labs.Predict && guess.Made() {
		standing := guess.Outcome.Words()
		if guess.Text != "" {
			standing += " (" + markup.Escape(guess.Text) + ")"
		}
		return standing + ", " + text.Plural(w.Hints, "hint")
	}
	standing := "not passed"
	if w.Passed {
		standing = "passed"
	}
	standing += ", " + text.Plural(w.Attempts, "attempt") + ", " + text.Plural(w.Hints, "hint")
	if w.SolutionSeen {
		standing += ", solution seen"
	}
	if w.FailedCheck != "" {
		standing += ". The latest attempt failed the check " + markup.Escape(w.FailedCheck)
	}
	return standing
}

func fenced(name, content string) string {
	languages := map[string]string{".sh": "sh", ".mjs": "js", ".ts": "ts", ".py": "python", ".json": "json", ".yaml": "yaml"}
	return markup.Block(languages[path.Ext(name)], content)
}
