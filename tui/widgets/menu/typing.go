package menu

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"ddblab/tui/widgets/keys"
)

// Type is Press for a menu that lies over a place to type, where a word must never act.
// An item's letter or the start of its name only points at it, and Enter chooses it.
// Other text is stray: the owner closes the menu, and types the text where it was meant to go.
func (m *Menu) Type(press tea.KeyPressMsg) (action func() tea.Cmd, stray string) {
	typed := m.typed + press.Text
	m.typed = ""
	if press.Text == "" {
		return m.Press(press), ""
	}
	at := slices.IndexFunc(m.Items, func(item Item) bool { return item.Key.Label == typed })
	if at < 0 && typed != " " {
		at = slices.IndexFunc(m.Items, func(item Item) bool {
			return strings.HasPrefix(item.Key.Does, typed) || strings.HasPrefix(strings.ToLower(item.Key.Does), typed)
		})
	}
	if at < 0 {
		return nil, typed
	}
	m.at, m.typed = at, typed
	return nil, ""
}

// TypingHelp lists the keys of a menu that is worked with Type.
func (m *Menu) TypingHelp() []keys.Key {
	if m.Items[m.at].Do == nil {
		return []keys.Key{keys.Up.As("or a letter: choose"), keys.Enter.As("go back"), keys.Menu.As("close")}
	}
	return []keys.Key{keys.Up.As("or a letter: choose"), keys.Enter.As(m.Items[m.at].Key.Does), keys.Menu.As("close")}
}
