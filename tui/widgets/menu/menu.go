// Package menu is a small box of choices drawn over a screen. It serves for
// the action menu and for questions that need a yes or a no.
package menu

import (
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"ddblab/tui/views/draw"
	"ddblab/tui/views/theme"
	"ddblab/tui/widgets/keys"
)

// Item is a choice and its key. Do may be nil.
type Item struct {
	Key keys.Key
	Do  func() tea.Cmd
}

// Menu is a list of items under an optional text.
type Menu struct {
	Title, Text string
	Items       []Item
	at          int
	typed       string // the letters that point at an item, for Type
}

// Confirm asks before doing something that cannot be taken back. Enter alone
// says no.
func Confirm(title, text string, yes func() tea.Cmd) *Menu {
	return &Menu{Title: title, Text: text, Items: []Item{{Key: keys.No}, {keys.Yes, yes}}}
}

// Find returns the action of the item that press asks for, or nil.
func Find(items []Item, press tea.KeyPressMsg) func() tea.Cmd {
	for _, item := range items {
		if item.Key.Is(press) {
			return item.action()
		}
	}
	return nil
}

func (i Item) action() func() tea.Cmd {
	if i.Do == nil {
		return func() tea.Cmd { return nil }
	}
	return i.Do
}

// Press returns nil while the menu stays open, and otherwise what to do once
// it has been closed.
func (m *Menu) Press(press tea.KeyPressMsg) func() tea.Cmd {
	switch {
	case keys.Up.Is(press):
		m.at = (m.at + len(m.Items) - 1) % len(m.Items)
	case keys.Down.Is(press):
		m.at = (m.at + 1) % len(m.Items)
	case keys.Enter.Is(press):
		return m.Items[m.at].action()
	case keys.Menu.Is(press), keys.Interrupt.Is(press):
		return Item{}.action()
	}
	return Find(m.Items, press)
}

// Help lists the menu's own keys.
func (m *Menu) Help() []keys.Key { return []keys.Key{keys.Up, keys.Enter, keys.Menu.As("close")} }

// Over draws the menu over the middle of a screen's lines.
func (m *Menu) Over(th *theme.Theme, under []string, width int) []string {
	inner, labels := 0, 0
	for _, item := range m.Items {
		labels = max(labels, draw.Width(item.Key.Label))
	}
	for _, item := range m.Items {
		inner = max(inner, labels+draw.Width(item.Key.Does)+5)
	}
	inner = min(max(inner, min(draw.Width(m.Text), 50)), width-draw.BoxWidth)
	var lines []string
	if m.Text != "" {
		lines = append(draw.Wrap(m.Text, inner), "")
	}
	at := len(lines) + m.at
	for i, item := range m.Items {
		label := draw.Fit(item.Key.Label, labels)
		if i == m.at {
			lines = append(lines, th.Selected.Render(draw.Fit("▸ "+label+"  "+item.Key.Does, inner)))
		} else {
			lines = append(lines, "  "+th.Key.Render(label)+"  "+item.Key.Does)
		}
	}
	height := min(len(lines), len(under)-draw.BoxHeight)
	lines = lines[min(len(lines), draw.Window(at, len(lines), height)):]
	box := draw.Box{Title: th.Title.Render(m.Title), Focused: true}.Draw(th, lines, inner+draw.BoxWidth, height+draw.BoxHeight)
	for i, line := range under { // faded, so that its words do not run into the menu's
		under[i] = th.Line.Render(ansi.Strip(line))
	}
	if margined := inner + draw.BoxWidth + 2; margined <= width {
		box = draw.Block(draw.Prefix(" ", " ", box), margined, len(box))
	}
	return draw.Overlay(under, box, width)
}
