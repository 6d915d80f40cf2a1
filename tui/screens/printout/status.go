package printout

import (
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"ddblab/checks"
	"ddblab/internal/app/review/userfiles"
	"ddblab/internal/app/workshop/regrade"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/endpoint"
	"ddblab/tui/views/draw"
)

// Status keeps one line of a terminal up to date, once the work has taken long enough to be noticed.
type Status struct {
	out   io.Writer
	start time.Time
	drawn bool
}

const clearLine = "\r\x1b[K"

// NewStatus begins a piece of work. Nothing is drawn unless out is a terminal.
func NewStatus(out io.Writer) *Status { return &Status{out: out, start: time.Now()} }

func (s *Status) show(format string, args ...any) {
	const patience = 250 * time.Millisecond
	if width, isTerminal := TerminalWidth(s.out); isTerminal && time.Since(s.start) > patience {
		s.drawn = true
		fmt.Fprint(s.out, clearLine, draw.Clip(text.Safe(fmt.Sprintf(format, args...)), width-1))
	}
}

// Erase leaves the line empty.
func (s *Status) Erase() {
	if s.drawn {
		fmt.Fprint(s.out, clearLine)
	}
}

// Grading shows how far a check has come.
func (s *Status) Grading(p checks.Progress) {
	s.show("Grading, %d of %d: %s", p.Done, p.Total, p.Stage)
}

// Regrading shows how far the grading of a class has come.
func (s *Status) Regrading(p regrade.Progress) {
	s.show("Grading report %d of %d; %s done", p.Begun, p.Reports, text.Plural(p.Graded, "different answer"))
}

// Reading shows how much of the user's files has been read.
func (s *Status) Reading(p userfiles.Progress) {
	const width = 30
	items := text.Plural(p.Items, "item")
	if p.Bytes > p.Total { // a pipe, whose length is not known
		s.show("Loading %s", items)
		return
	}
	filled := int(width * p.Bytes / p.Total)
	bar := strings.Repeat("█", filled) + strings.Repeat("░", width-filled)
	s.show("Loading %s %3d%%  %s", bar, 100*p.Bytes/p.Total, items)
}

// Filling follows the filling of an endpoint's tables until ctx ends, and then erases the line.
func (s *Status) Filling(ctx context.Context, shared *endpoint.Shared) {
	defer s.Erase()
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(100 * time.Millisecond):
		}
		if filled, total := shared.Loading(); total > 0 {
			s.show("Now %s. Ctrl+C stops.", checks.Filling(filled, total))
		}
	}
}
