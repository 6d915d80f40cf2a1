package pictures

import (
	"fmt"
	"slices"
	"strings"

	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine"
	"ddblab/tui/views/draw"
	"ddblab/tui/views/theme"
)

// Gate is something that must hold before a migration may go on.
type Gate struct {
	Name string
	Open bool
}

func building(index engine.IndexInfo) bool { return index.Status != "ACTIVE" && !index.Local }

// drawBackfill shows where the newest index is in its life, and the gates on the way to using it.
func drawBackfill(th *theme.Theme, s Scene, width, height int) []string {
	var table engine.TableInfo
	var index engine.IndexInfo
	for _, candidate := range s.Migrating {
		for _, secondary := range candidate.Indexes {
			if !secondary.Local && (index.Name == "" || !building(index)) {
				table, index = candidate, secondary
			}
		}
	}
	gates := s.Gates
	lines := []string{th.Muted.Render("No global index yet. Add one with update-table.")}
	if index.Name != "" {
		count := fmt.Sprintf("%s of %s", text.Count(index.Items), text.Plural(table.Items, "item"))
		lines = []string{
			th.Strong.Render(plain(index.Name)) + "  " + phases(th, index),
			draw.Bar(th, th.Accent, float64(index.Items), float64(table.Items), max(0, width-len(count)-10)) + " " + count + " indexed",
		}
		gates = slices.Concat([]Gate{{"readable", index.Status == "ACTIVE"}, {"caught up", index.Waiting == 0}}, gates)
	}
	var marks []string
	for _, gate := range gates {
		mark := th.Bad.Render("✗")
		if gate.Open {
			mark = th.Good.Render("✓")
		}
		// A gate stays on one line with its mark.
		marks = append(marks, mark+"\u00a0"+strings.ReplaceAll(plain(gate.Name), " ", "\u00a0"))
	}
	if len(marks) > 0 {
		lines = append(lines, draw.Hang(th.Muted.Render("gates  "), strings.Join(marks, "  "), width)...)
	}
	if index.Status == "CREATING" {
		lines = append(lines, th.Muted.Render(fmt.Sprintf("IndexStatus CREATING, Backfilling %t: queries are refused", index.Backfilling)))
	}
	if missing := table.Items - index.Items; index.Status == "ACTIVE" && index.Waiting == 0 && missing > 0 {
		warning := text.Plural(missing, "item") + " left out: the index's key is missing or not valid"
		lines = append(lines, draw.Styled(th.Warn, warning, width)...)
	}
	return cut(th, lines, height)
}

func phases(th *theme.Theme, index engine.IndexInfo) string {
	names, at := []string{"allocating", "backfilling", "ACTIVE"}, 2
	switch {
	case index.Status == "DELETING":
		names, at = append(names, "DELETING"), 3
	case index.Backfilling:
		names[1], at = fmt.Sprintf("backfilling %.0f%%", 100*index.Progress), 1
	case index.Status == "CREATING":
		at = 0
	}
	for i, name := range names {
		switch {
		case i < at:
			names[i] = th.Good.Render("● ") + name
		case i == at:
			names[i] = th.Title.Render("▶ " + name)
		default:
			names[i] = th.Muted.Render("○ " + name)
		}
	}
	return strings.Join(names, th.Line.Render(" ── "))
}
