package lab

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"ddblab/internal/base/text"
	"ddblab/tui/views/draw"
	"ddblab/tui/views/markdown"
	"ddblab/tui/views/theme"
	"ddblab/tui/widgets/keys"
	"ddblab/tui/widgets/pager"
	"ddblab/tui/widgets/screen"
)

// glossary looks up a word. It lies over the panes and changes none of them, so the learner's place is kept.
type glossary struct {
	th      *theme.Theme
	explain func(name string) (string, error)
	names   []string
	typed   []rune
	at      int
	page    *pager.Pager // set while an entry is read
}

// explain opens the glossary. The words of this lesson come first.
func (s *Screen) explain() tea.Cmd {
	names, err := s.desk.Explainable()
	if err != nil {
		return screen.Report(err)
	}
	lesson := strings.ToLower(text.Squeeze(s.lesson.task))
	elsewhere := func(name string) bool { return !strings.Contains(lesson, strings.ToLower(name)) }
	here := slices.DeleteFunc(slices.Clone(names), elsewhere)
	others := slices.DeleteFunc(names, func(name string) bool { return !elsewhere(name) })
	s.glossary = &glossary{th: s.th, explain: s.desk.Explain, names: append(here, others...)}
	return nil
}

// matches lists the names that hold what was typed. What was typed comes first if the glossary knows it, perhaps as a short form.
func (g *glossary) matches() []string {
	typed := strings.TrimSpace(string(g.typed))
	found := slices.DeleteFunc(slices.Clone(g.names), func(name string) bool {
		return !strings.Contains(strings.ToLower(name), strings.ToLower(typed)) || strings.EqualFold(name, typed)
	})
	if typed == "" {
		return found
	}
	if _, err := g.explain(typed); err == nil || len(found) == 0 {
		return append([]string{typed}, found...)
	}
	return found
}

// press handles a key, and reports whether the glossary stays open.
func (g *glossary) press(press tea.KeyPressMsg) bool {
	switch {
	case keys.Menu.Is(press), keys.Interrupt.Is(press):
		return false
	case g.page != nil && g.page.Press(press):
	case g.page != nil:
		g.page, g.typed, g.at = nil, []rune(press.Text), 0
	case keys.Enter.Is(press):
		g.open(g.matches()[g.at])
	case keys.Up.Is(press):
		g.at = max(g.at-1, 0)
	case keys.Down.Is(press):
		g.at = min(g.at+1, len(g.matches())-1)
	case keys.Backspace.Is(press):
		g.typed, g.at = g.typed[:max(0, len(g.typed)-1)], 0
	default:
		g.add(press.Text)
	}
	return true
}

func (g *glossary) add(typed string) {
	const longest = 40
	g.typed = append(g.typed, []rune(strings.ReplaceAll(text.Safe(typed), "\n", " "))...)
	g.page, g.typed, g.at = nil, g.typed[:min(len(g.typed), longest)], 0
}

func (g *glossary) open(name string) {
	entry, err := g.explain(name)
	if err != nil {
		entry = "Sorry: " + err.Error()
	}
	g.page = pager.New(func(width int) []string { return markdown.Lines(entry, min(width, readingWidth), g.th) })
}

func (g *glossary) view(width, height int) ([]string, *tea.Cursor) {
	box := draw.Box{Title: g.th.Selected.Render(" Explain "), Focused: true}
	if g.page != nil {
		g.page.Resize(width-draw.BoxWidth, height-draw.BoxHeight)
		lines := g.page.View()
		box.Footer = draw.More(g.th, g.page.Above(), g.page.Below())
		return box.Draw(g.th, lines, width, height), nil
	}
	field := g.th.Title.Render("Word: ") + string(g.typed)
	lines, names := []string{field, ""}, g.matches()
	rows := height - draw.BoxHeight - len(lines)
	first := draw.Window(g.at, len(names), rows)
	for i := first; i < min(len(names), first+rows); i++ {
		if i == g.at {
			lines = append(lines, g.th.Selected.Render("▸ "+text.Safe(names[i])+" "))
		} else {
			lines = append(lines, "  "+text.Safe(names[i]))
		}
	}
	box.Footer = draw.More(g.th, first, len(names)-first-rows)
	return box.Draw(g.th, lines, width, height), tea.NewCursor(min(draw.BoxLeft+draw.Width(field), width-1), draw.BoxTop)
}

func (g *glossary) help() []keys.Key {
	back := keys.Menu.As("back to the exercise")
	if g.page != nil {
		return []keys.Key{keys.Up.As("scroll"), keys.Enter.As("another word"), back}
	}
	return []keys.Key{{Label: "type", Does: "a word"}, keys.Up.As("choose"), keys.Enter.As("explain"), back}
}
