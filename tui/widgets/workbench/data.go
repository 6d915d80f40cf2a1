package workbench

import (
	tea "charm.land/bubbletea/v2"

	"ddblab/tui/views/draw"
	"ddblab/tui/widgets/keys"
	"ddblab/tui/widgets/screen"
)

// The data view is the browser in a pane that lies over the owner's others. The owner
// offers each key to PressData first and, while DataOpen, shows Data and DataHelp.

// DataOpen reports whether the data view is open.
func (w *Workbench) DataOpen() bool { return w.dataOpen }

// OpenData opens the data view at the rows of the last request.
func (w *Workbench) OpenData() {
	w.dataOpen = true
	w.Browser.Rewind()
}

// CloseData closes the data view.
func (w *Workbench) CloseData() { w.dataOpen = false }

// PressData handles the key that opens the data view and, while it is open, its own keys.
// Any other key closes the view and is left to the owner, so that typing is never lost.
func (w *Workbench) PressData(press tea.KeyPressMsg) (cmd tea.Cmd, handled bool) {
	switch {
	case !w.dataOpen && keys.Data.Is(press):
		w.OpenData()
	case !w.dataOpen:
		return nil, false
	case keys.Data.Is(press):
		w.CloseData()
	case keys.Hold.Is(press), keys.Step.Is(press):
		return w.Press(press)
	case w.Browser.Takes(press):
		cmd = w.Browser.Press(press)
	default:
		w.CloseData()
		return nil, keys.Menu.Is(press) || keys.Interrupt.Is(press) && !w.Running()
	}
	return cmd, true
}

// PasteData takes a key that is being looked for. Anything else closes the view and is left to the owner.
func (w *Workbench) PasteData(content string) (handled bool) {
	w.dataOpen = w.dataOpen && w.Browser.Modal()
	if w.dataOpen {
		w.Browser.Paste(content)
	}
	return w.dataOpen
}

// Data draws the data view at any size, border included.
func (w *Workbench) Data(width, height int) []string {
	th := w.config.Theme
	w.Browser.Resize(width-draw.BoxWidth, height-draw.BoxHeight)
	box := draw.Box{Title: th.Selected.Render(" Data "), Corner: th.Muted.Render("looking here costs nothing"), Focused: true}
	return box.Draw(th, w.Browser.View(), width, height)
}

// DataHelp lists the keys of the data view, the way out last.
func (w *Workbench) DataHelp() []keys.Key {
	if w.Browser.Modal() {
		return w.Browser.Help()
	}
	return append(w.Browser.Help(), keys.Data.As("close"))
}

func (w *Workbench) switchReplies() tea.Cmd {
	if w.Terminal.SwitchReplies() {
		return screen.Say("Replies are now JSON, as the AWS CLI prints them. " + keys.Raw.Label + " shows rows again.")
	}
	return screen.Say("Replies are now rows. " + keys.Raw.Label + " shows the JSON again.")
}
