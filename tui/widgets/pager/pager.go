// Package pager scrolls through lines that are drawn on demand.
//
// The viewport of Bubbles (v2.2) was passed over because it takes finished text. These
// texts are laid out anew for each width, so that logic would stay, and the scrolling
// that remains is too little for a new dependency.
package pager

import (
	tea "charm.land/bubbletea/v2"

	"ddblab/tui/widgets/keys"
)

// Pager is a window on a text. It draws the text only when the width changes
// or it is told that the text did.
type Pager struct {
	render        func(width int) []string
	lines         []string
	fresh         bool
	width, height int
	top           int
}

// New returns a pager at the top of what render draws.
func New(render func(width int) []string) *Pager { return &Pager{render: render} }

// Resize sets the size of the window.
func (p *Pager) Resize(width, height int) {
	p.fresh = p.fresh && width == p.width
	p.width, p.height = width, max(height, 0)
}

// Redraw notes that the text has changed.
func (p *Pager) Redraw() { p.fresh = false }

// Len is the number of lines in the whole text.
func (p *Pager) Len() int {
	if !p.fresh {
		p.lines, p.fresh = p.render(p.width), true
	}
	return len(p.lines)
}

// ScrollTo puts a line at the top, or as near as the end of the text allows.
func (p *Pager) ScrollTo(line int) { p.top = max(0, min(line, p.Len()-p.height)) }

// AtEnd reports whether the last line is in view.
func (p *Pager) AtEnd() bool { return p.top+p.height >= p.Len() }

// Press scrolls, and reports whether press was a scrolling key.
func (p *Pager) Press(press tea.KeyPressMsg) bool {
	page := max(p.height-2, 1)
	switch {
	case keys.Up.Is(press):
		p.ScrollTo(p.top - 1)
	case keys.Down.Is(press):
		p.ScrollTo(p.top + 1)
	case keys.PageUp.Is(press):
		p.ScrollTo(p.top - page)
	case keys.PageDown.Is(press), keys.Space.Is(press):
		p.ScrollTo(p.top + page)
	case keys.Home.Is(press):
		p.ScrollTo(0)
	case keys.End.Is(press):
		p.ScrollTo(p.Len())
	default:
		return false
	}
	return true
}

// View returns the lines in the window.
func (p *Pager) View() []string {
	p.ScrollTo(p.top)
	return p.lines[p.top:min(p.top+p.height, len(p.lines))]
}

// Below is the number of lines under the window.
func (p *Pager) Below() int { return max(0, p.Len()-p.top-p.height) }

// Above is the number of lines over the window.
func (p *Pager) Above() int { return p.top }
