// Package sandbox is the screen for tables of the user's own: a console, a
// browser of items, knobs for lag and load, and the live pictures.
package sandbox

import (
	"context"

	tea "charm.land/bubbletea/v2"

	"ddblab/internal/app/playground"
	"ddblab/internal/app/playground/sandbox"
	"ddblab/internal/app/playground/share"
	"ddblab/labs"
	"ddblab/tui/views/theme"
	"ddblab/tui/widgets/keys"
	"ddblab/tui/widgets/menu"
	"ddblab/tui/widgets/screen"
	"ddblab/tui/widgets/terminal"
	"ddblab/tui/widgets/workbench"
)

type pane int

const (
	consolePane pane = iota
	itemsPane
	knobsPane
	paneCount
)

// Config is what the screen needs besides its sandbox.
type Config struct {
	workbench.Config
	// Title says what is open, and Summary what it holds.
	Title, Summary string
	// Host, if set, lets the user's shells use the tables.
	Host *share.Host
}

// Screen is a screen.Screen.
type Screen struct {
	ctx   context.Context
	close context.CancelFunc
	th    *theme.Theme
	title string

	box   *sandbox.Sandbox
	bench *workbench.Workbench
	menu  *menu.Menu

	focus         pane
	knob          int
	zoomed        bool
	quitting      bool // the last key was an idle Ctrl+C
	width, height int
}

// New returns the screen of a sandbox.
func New(ctx context.Context, box *sandbox.Sandbox, config Config) *Screen {
	s := &Screen{th: config.Theme, title: config.Title, box: box, knob: rateKnob}
	s.ctx, s.close = context.WithCancel(ctx)
	config.Picture = labs.PictureIndex
	config.Busy = func() bool { return box.Load.State().Rate > 0 }
	s.bench = workbench.New(s.ctx, config.Config)
	s.bench.Share(config.Host, "sandbox")
	const greeting = "Type aws dynamodb commands, or lab. They change only this copy, never a file or an AWS account."
	s.bench.Terminal.Print(terminal.Remark, config.Summary+" "+greeting)
	_ = box.Load.Set(box.Largest(), 0) // only a rate can be refused
	return s
}

// Init attaches the console and starts the load's sender.
func (s *Screen) Init() tea.Cmd {
	go s.box.Load.Run(s.ctx)
	return s.bench.Load(func(context.Context) (*playground.Bench, error) { return s.box.Bench, nil })
}

// Close stops the load and any command.
func (s *Screen) Close() { s.close() }

// Update handles a message.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		return s.press(msg)
	case tea.PasteMsg:
		if s.menu != nil || s.zoomed || s.focus != consolePane {
			s.bench.Browser.Paste(msg.Content)
			return nil
		}
		return screen.Report(s.bench.Terminal.Paste(msg.Content))
	}
	return s.bench.Update(msg)
}

func (s *Screen) press(press tea.KeyPressMsg) tea.Cmd {
	again := s.quitting
	s.quitting = false
	if s.menu != nil {
		if do := s.menu.Press(press); do != nil {
			s.menu = nil
			return do()
		}
		return nil
	}
	if cmd, handled := s.bench.Press(press); handled {
		return cmd
	}
	typing := s.focus == consolePane && !s.zoomed
	switch {
	case keys.NextPane.Is(press), keys.Tab.Is(press) && (!typing || s.bench.Terminal.Typed() == ""):
		s.focus, s.zoomed = (s.focus+1)%paneCount, false
	case keys.Data.Is(press) && s.focus == itemsPane && !s.zoomed:
		s.focus = consolePane
	case keys.Data.Is(press):
		s.focus, s.zoomed = itemsPane, false
		s.bench.Browser.Rewind()
	case keys.BackPane.Is(press):
		s.focus, s.zoomed = (s.focus+paneCount-1)%paneCount, false
	case s.zoomed && keys.Menu.Is(press):
		s.zoomed = false
	case s.focus == itemsPane && s.bench.Browser.Modal():
		return s.bench.Browser.Press(press)
	case keys.Menu.Is(press):
		s.menu = &menu.Menu{Title: "Sandbox", Items: s.actions()}
	case keys.Interrupt.Is(press):
		return s.interrupt(again)
	case typing:
		return s.bench.Type(press)
	case menu.Find(s.actions(), press) != nil:
		return menu.Find(s.actions(), press)()
	case s.zoomed:
	case s.focus == itemsPane:
		return s.bench.Browser.Press(press)
	default:
		return s.pressKnobs(press)
	}
	return nil
}

func (s *Screen) actions() []menu.Item {
	turning := func(knob, by int) func() tea.Cmd { return func() tea.Cmd { return s.turn(knob, by) } }
	return []menu.Item{
		{Key: keys.MoreLoad, Do: turning(rateKnob, 1)},
		{Key: keys.LessLoad, Do: turning(rateKnob, -1)},
		{Key: keys.MoreLag, Do: turning(lagKnob, 1)},
		{Key: keys.LessLag, Do: turning(lagKnob, -1)},
		{Key: keys.Zoom, Do: func() tea.Cmd { s.zoomed = !s.zoomed; return nil }},
		{Key: keys.Quit, Do: func() tea.Cmd { return tea.Quit }},
	}
}

// interrupt stops the nearest thing that can be stopped, and quits when asked twice with nothing to stop.
func (s *Screen) interrupt(again bool) tea.Cmd {
	switch {
	case s.bench.Interrupt():
	case s.focus == consolePane && s.bench.Terminal.Typed() != "":
		s.bench.Terminal.Type("")
	case s.box.Load.State().Rate > 0:
		s.box.Load.Stop()
		return tea.Batch(s.bench.Refresh(), screen.Say("The load is off."))
	case again:
		return tea.Quit
	default:
		s.quitting = true
		return screen.Say("Press " + keys.Interrupt.Label + " again to quit.")
	}
	return nil
}

// Help lists the keys of the pane in use.
func (s *Screen) Help() []keys.Key {
	var own []keys.Key
	switch {
	case s.menu != nil:
		return s.menu.Help()
	case s.zoomed:
		return []keys.Key{keys.NextPicture, keys.MoreLoad, keys.LessLoad, keys.Menu.As("back")}
	case s.focus == consolePane && s.bench.Running():
		return []keys.Key{keys.Interrupt}
	case s.focus == consolePane:
		own = []keys.Key{keys.Enter.As("run"), keys.Data, keys.Raw.As("JSON"), keys.Tab}
	case s.focus == itemsPane && s.bench.Browser.Modal():
		return s.bench.Browser.Help()
	case s.focus == itemsPane:
		own = append([]keys.Key{keys.Data.As("console")}, s.bench.Browser.Help()...)
	default:
		own = []keys.Key{keys.Up.As("choose"), keys.Left.As("turn"), keys.Zoom.As("zoom")}
	}
	return append(own, keys.NextPane, keys.NextPicture, keys.Menu)
}
