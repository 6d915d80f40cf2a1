package sandbox

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"ddblab/internal/base/text"
	"ddblab/tui/views/draw"
	"ddblab/tui/widgets/screen"
)

const (
	// From wideColumns by tallRows every pane is on the screen at once.
	wideColumns, tallRows = 120, 26
	knobsHeight           = knobCount + draw.BoxHeight
	// smallestPicture is the height below which the picture gives way.
	smallestPicture = 7
)

var paneNames = []string{"Console", "Items", "Knobs"}

type size struct{ width, height int }

func (s *Screen) wide() bool { return s.width >= wideColumns && s.height >= tallRows }

// sizeOf is a pane's size, border included, whenever it is shown.
func (s *Screen) sizeOf(p pane) size {
	left := s.width / 2
	switch {
	case s.wide() && p == consolePane:
		return size{left, s.height / 2}
	case s.wide() && p == itemsPane:
		return size{left, s.height - s.height/2}
	case s.wide():
		return size{s.width - left, knobsHeight}
	case p == knobsPane:
		return size{s.width, knobsHeight}
	case p == itemsPane || s.height*2/5 < smallestPicture:
		return size{s.width, s.height}
	}
	return size{s.width, s.height - s.height*2/5}
}

// Resize sets the size of the screen.
func (s *Screen) Resize(width, height int) {
	s.width, s.height = width, height
	console, items := s.sizeOf(consolePane), s.sizeOf(itemsPane)
	s.bench.Terminal.Resize(console.width-draw.BoxWidth, console.height-draw.BoxHeight)
	s.bench.Terminal.Redraw()
	s.bench.Browser.Resize(items.width-draw.BoxWidth, items.height-draw.BoxHeight)
}

// View draws the panes.
func (s *Screen) View() screen.View {
	view := screen.View{
		Title:  s.th.Strong.Render("Sandbox") + " " + text.Safe(s.title),
		Status: " lag " + s.box.Engine.Lag().String() + " · load " + rateText(s.box.Load.State().Rate),
	}
	switch {
	case s.zoomed:
		view.Lines = s.bench.Picture(s.width, s.height)
	case s.wide():
		var console []string
		console, view.Cursor = s.drawPane(consolePane)
		items, _ := s.drawPane(itemsPane)
		knobs, _ := s.drawPane(knobsPane)
		picture := s.bench.Picture(s.sizeOf(knobsPane).width, s.height-knobsHeight)
		view.Lines = draw.Beside(slices.Concat(console, items), slices.Concat(knobs, picture))
	default:
		if view.Lines, view.Cursor = s.drawPane(s.focus); len(view.Lines) < s.height {
			view.Lines = append(view.Lines, s.bench.Picture(s.width, s.height-len(view.Lines))...)
		}
	}
	if s.menu != nil {
		view.Lines, view.Cursor = s.menu.Over(s.th, view.Lines, s.width), nil
	}
	return view
}

func (s *Screen) drawPane(p pane) (lines []string, cursor *tea.Cursor) {
	at := s.sizeOf(p)
	switch p {
	case consolePane:
		if lines, cursor = s.bench.Terminal.View(); cursor != nil && s.focus == p {
			cursor.X, cursor.Y = cursor.X+draw.BoxLeft, cursor.Y+draw.BoxTop
		} else {
			cursor = nil
		}
	case itemsPane:
		lines = s.bench.Browser.View()
	default:
		lines = s.drawKnobs(at.width - draw.BoxWidth)
	}
	box := draw.Box{Title: draw.Tabs(s.th, paneNames, int(p), true), Focused: s.focus == p && s.menu == nil}
	if s.wide() {
		box.Title = draw.Tabs(s.th, paneNames[p:p+1], 0, box.Focused)
	}
	return box.Draw(s.th, lines, at.width, at.height), cursor
}
