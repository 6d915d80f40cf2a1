// Package theme holds every colour and text style that ddblab draws with.
// Colour only ever repeats what a word or a symbol already says, so the
// screens lose nothing under NO_COLOR.
package theme

import (
	"image/color"

	"charm.land/lipgloss/v2"
)

// Theme names styles by their meaning.
type Theme struct {
	Strong, Emphasis lipgloss.Style
	Muted            lipgloss.Style // secondary text
	Line             lipgloss.Style // borders and the empty part of a bar
	Accent, Title    lipgloss.Style
	Good, Bad, Warn  lipgloss.Style
	Info             lipgloss.Style
	Key              lipgloss.Style // a key to press
	Selected         lipgloss.Style // reversed, which survives NO_COLOR

	Code, Keyword, String, Number, Comment lipgloss.Style
}

type palette struct{ accent, good, bad, warn, info, violet, muted, line color.Color }

// Default uses the terminal's own sixteen colours. It suits any background,
// so nothing has to wait for the terminal to say which one it has.
func Default() *Theme {
	t := build(palette{
		accent: lipgloss.Cyan, good: lipgloss.Green, bad: lipgloss.Red, warn: lipgloss.Yellow,
		info: lipgloss.Cyan, violet: lipgloss.Magenta, muted: lipgloss.NoColor{}, line: lipgloss.BrightBlack,
	})
	t.Muted = t.Muted.Faint(true)
	t.Comment = t.Comment.Faint(true)
	return t
}

// For returns the theme for a terminal whose background is known.
func For(dark bool) *Theme {
	c := lipgloss.Color
	if dark {
		return build(palette{
			accent: c("#5fafff"), good: c("#5fd787"), bad: c("#ff6b6b"), warn: c("#ffaf5f"),
			info: c("#5fd7d7"), violet: c("#d7afff"), muted: c("#949494"), line: c("#585858"),
		})
	}
	return build(palette{
		accent: c("#005fd7"), good: c("#007a33"), bad: c("#d70000"), warn: c("#af5f00"),
		info: c("#007087"), violet: c("#8700af"), muted: c("#626262"), line: c("#b2b2b2"),
	})
}

func build(p palette) *Theme {
	plain := lipgloss.NewStyle()
	return &Theme{
		Strong:   plain.Bold(true),
		Emphasis: plain.Italic(true),
		Muted:    plain.Foreground(p.muted),
		Line:     plain.Foreground(p.line),
		Accent:   plain.Foreground(p.accent),
		Title:    plain.Foreground(p.accent).Bold(true),
		Good:     plain.Foreground(p.good),
		Bad:      plain.Foreground(p.bad),
		Warn:     plain.Foreground(p.warn),
		Info:     plain.Foreground(p.info),
		Key:      plain.Foreground(p.accent).Bold(true),
		Selected: plain.Foreground(p.accent).Bold(true).Reverse(true),
		Code:     plain.Foreground(p.info),
		Keyword:  plain.Foreground(p.violet),
		String:   plain.Foreground(p.good),
		Number:   plain.Foreground(p.warn),
		Comment:  plain.Foreground(p.muted).Italic(true),
	}
}
