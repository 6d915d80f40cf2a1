package rows

import (
	"strings"

	"charm.land/lipgloss/v2"

	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine"
	"ddblab/tui/views/theme"
)

// Mark is the one cell that shows what a request did to an item.
func Mark(th *theme.Theme, outcome engine.Outcome) (symbol string, style lipgloss.Style) {
	switch outcome {
	case engine.Returned:
		return "●", th.Good
	case engine.Dropped:
		return "○", th.Warn
	case engine.Written:
		return "*", th.Title
	default:
		return " ", lipgloss.NewStyle()
	}
}

// Tally counts items by what a request did to them.
type Tally struct{ Returned, Dropped, Written, Deleted int }

// Add counts n more items.
func (t *Tally) Add(outcome engine.Outcome, n int) {
	switch outcome {
	case engine.Returned:
		t.Returned += n
	case engine.Dropped:
		t.Dropped += n
	case engine.Written:
		t.Written += n
	case engine.Deleted:
		t.Deleted += n
	default:
	}
}

// Draw gives each count beside its mark.
func (t Tally) Draw(th *theme.Theme) string {
	var parts []string
	add := func(outcome engine.Outcome, n int, words string) {
		if symbol, style := Mark(th, outcome); n > 0 {
			parts = append(parts, style.Render(strings.TrimSpace(symbol+" "+text.Count(n)+" "+words)))
		}
	}
	add(engine.Returned, t.Returned, "returned")
	add(engine.Dropped, t.Dropped, "read but not returned")
	add(engine.Written, t.Written, "written")
	add(engine.Deleted, t.Deleted, "deleted")
	if parts == nil {
		return "no item found"
	}
	return strings.Join(parts, "  ")
}
