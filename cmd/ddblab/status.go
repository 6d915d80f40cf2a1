package main

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"ddblab/checks"
	"ddblab/internal/app/review/userfiles"
	"ddblab/internal/base/text"
	"ddblab/tui/screens/printout"
	"ddblab/tui/views/draw"
)

// statusLine keeps one line of a terminal up to date, once the work has taken
// long enough to be noticed.
func statusLine(out io.Writer) (show func(status string), erase func()) {
	const patience, clearLine = 250 * time.Millisecond, "\r\x1b[K"
	width, isTerminal := printout.TerminalWidth(out)
	start, drawn := time.Now(), false
	show = func(status string) {
		if isTerminal && time.Since(start) > patience {
			drawn = true
			fmt.Fprint(out, clearLine, draw.Clip(text.Safe(status), width-1))
		}
	}
	return show, func() {
		if drawn {
			fmt.Fprint(out, clearLine)
		}
	}
}

func progressLine(out io.Writer) (report func(checks.Progress), erase func()) {
	show, erase := statusLine(out)
	return func(p checks.Progress) { show(fmt.Sprintf("Grading, %d of %d: %s", p.Done, p.Total, p.Stage)) }, erase
}

func progressBar(p userfiles.Progress) string {
	const width = 30
	items := text.Plural(p.Items, "item")
	if p.Bytes > p.Total { // a pipe, whose length is not known
		return "Loading " + items
	}
	filled := int(width * p.Bytes / p.Total)
	return fmt.Sprintf("Loading %s%s %3d%%  %s", strings.Repeat("█", filled), strings.Repeat("░", width-filled), 100*p.Bytes/p.Total, items)
}

// showLoading reports on the filling of tables on an endpoint, and lets it be stopped, until done is called.
func (a *app) showLoading(cmd *cobra.Command) (done func()) {
	if _, err := a.openEndpoint(); err != nil || a.shared == nil {
		return func() {} // whatever loads will meet the same error
	}
	show, erase := statusLine(cmd.ErrOrStderr())
	stop := a.catchSignals(cmd)
	ctx := cmd.Context()
	var showing sync.WaitGroup
	showing.Go(func() {
		for {
			select {
			case <-ctx.Done():
				return
			case <-time.After(100 * time.Millisecond):
			}
			if filled, total := a.shared.Loading(); total > 0 {
				show("Now " + checks.Filling(filled, total) + ". Ctrl+C stops.")
			}
		}
	})
	return func() {
		stop()
		showing.Wait()
		erase()
	}
}
