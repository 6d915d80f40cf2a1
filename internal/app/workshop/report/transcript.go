package report

import (
	"fmt"
	"path"
	"regexp"
	"strings"
	"sync"

	"ddblab/internal/base/text"
	"ddblab/labs"
)

const transcriptHeading = "# ddblab report"

// Markdown is the bundle as a transcript for people to read.
func (b Report) Markdown(course *labs.Course) string {
	var page strings.Builder
	say := func(format string, args ...any) { fmt.Fprintf(&page, format+"\n\n", args...) }
	if b.Name == "" {
		say("%s", transcriptHeading)
	} else {
		say("%s: %s", transcriptHeading, literal(b.Name))
	}
	all := course.Exercises()
	say("%s. Passed %d of %d, as of %s.", literal(course.Title), b.passed(all), len(all), b.Made.Format("2 January 2006, 15:04 MST"))
	var lab *labs.Lab
	for _, ex := range all {
		work, begun := b.Exercises[ex.ID]
		if !begun {
			continue
		}
		if lab != ex.Lab {
			lab = ex.Lab
			say("## %s (%d of %d)", literal(lab.Title), b.passed(lab.Exercises), len(lab.Exercises))
		}
		say("### %s\n\n`%s`: %s.", literal(ex.Title), ex.ID, work.standing())
		for _, name := range work.Passing.Names() {
			say("%s, as it passed:\n\n%s", literal(name), fenced(name, work.Passing[name]))
		}
		for _, name := range work.Latest.Names() {
			if work.Latest[name] != work.Passing[name] {
				say("%s, as it is now:\n\n%s", literal(name), fenced(name, work.Latest[name]))
			}
		}
	}
	return text.Safe(strings.TrimSuffix(page.String(), "\n"))
}

func (b Report) passed(exercises []*labs.Exercise) (count int) {
	for _, ex := range exercises {
		if b.Exercises[ex.ID].Passed {
			count++
		}
	}
	return count
}

func (w Work) standing() string {
	standing := "not passed"
	if w.Passed {
		standing = "passed"
	}
	standing += ", " + text.Plural(w.Attempts, "attempt") + ", " + text.Plural(w.Hints, "hint")
	if w.SolutionSeen {
		standing += ", solution seen"
	}
	if w.FailedCheck != "" {
		standing += ". The latest attempt failed the check " + literal(w.FailedCheck)
	}
	return standing
}

var markup = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("[\\\\`*_\\[\\]<>&#|~!]") })

// literal makes text one line that Markdown shows as it is.
func literal(s string) string {
	return markup().ReplaceAllString(text.Squeeze(s), `\$0`)
}

// fenced is a code block that nothing in the file can end.
func fenced(name, content string) string {
	longest, run := 2, 0
	for _, r := range content {
		if run++; r != '`' {
			run = 0
		}
		longest = max(longest, run)
	}
	fence := strings.Repeat("`", longest+1)
	language := map[string]string{".sh": "sh", ".mjs": "js", ".json": "json", ".yaml": "yaml"}[path.Ext(name)]
	return fence + language + "\n" + strings.TrimRight(content, "\n") + "\n" + fence
}
