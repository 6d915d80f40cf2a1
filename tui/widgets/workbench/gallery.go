package workbench

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"ddblab/checks/play/history"
	"ddblab/labs"
	"ddblab/tui/views/draw"
	"ddblab/tui/views/pictures"
	"ddblab/tui/widgets/keys"
)

// gallery chooses what the picture pane shows: which picture, and whether of
// the console's bench or of a graded run. Each of the two keeps its own choice.
type gallery struct {
	all       []pictures.Picture
	live, run exhibit
	onRun     bool
	played    int // how many of the run's frames have been shown
}

type exhibit struct {
	scene   pictures.Scene
	picture int
	loading bool
	// progress says how far a slow load has come.
	progress string
}

func newGallery(first labs.Picture) gallery {
	g := gallery{all: pictures.All()}
	// Only a graded run has these, so the console opens on their nearest kin.
	switch first {
	case labs.PictureTimeline:
		first = labs.PictureIndex
	case labs.PictureBill, labs.PictureScorecard:
		first = labs.PictureCost
	}
	g.open(first)
	g.run.picture = g.live.picture
	return g
}

func (g *gallery) shown() *exhibit {
	if g.onRun {
		return &g.run
	}
	return &g.live
}

func (g *gallery) showLive() { g.onRun = false }

func (g *gallery) open(name labs.Picture) {
	if at := slices.IndexFunc(g.all, func(p pictures.Picture) bool { return p.Name == name }); at >= 0 {
		g.shown().picture = at
	}
}

// next moves on to the next picture that has something to show.
func (g *gallery) next() {
	e := g.shown()
	for range g.all {
		if e.picture = (e.picture + 1) % len(g.all); g.all[e.picture].Has(e.scene) {
			break
		}
	}
	g.played = min(g.played, 1)
}

func (g *gallery) replaying() bool {
	return g.onRun && g.all[g.run.picture].Name == labs.PictureHeat && g.played < len(g.run.scene.Frames)
}

func (g *gallery) advance() {
	if g.replaying() {
		g.played++
	}
}

// Open shows a picture.
func (w *Workbench) Open(name labs.Picture) { w.gallery.open(name) }

// ShowLive points the pictures at the console's bench.
func (w *Workbench) ShowLive() { w.gallery.showLive() }

// ShowRun points the pictures at the graded run, and reports whether that has
// anything to draw.
func (w *Workbench) ShowRun() (tea.Cmd, bool) {
	g := &w.gallery
	g.onRun = g.all[g.run.picture].Has(g.run.scene)
	return w.keepTicking(), g.onRun
}

// Showing names the picture that is shown.
func (w *Workbench) Showing() labs.Picture { return w.gallery.all[w.gallery.shown().picture].Name }

// OnRun reports whether the picture is of a graded run.
func (w *Workbench) OnRun() bool { return w.gallery.onRun }

// BeginRun forgets the last graded run.
func (w *Workbench) BeginRun() {
	w.gallery.run.scene, w.gallery.played, w.gallery.onRun = pictures.Scene{}, 0, false
}

// AddFrame adds a frame of the load being graded. A load runs much faster than
// its virtual clock, so the frames queue up and are shown at that clock's pace.
func (w *Workbench) AddFrame(frame history.Frame) {
	g := &w.gallery
	g.run.scene.Frames = append(g.run.scene.Frames, frame)
	g.played = max(g.played, 1)
	g.run.picture = g.find(g.run.scene, labs.PictureHeat)
}

// EndRun takes the whole of a graded run, and picks its most telling picture.
func (w *Workbench) EndRun(scene pictures.Scene) {
	g := &w.gallery
	g.run.scene, g.played = scene, max(g.played, 1)
	scene.Timeline = nil // the verdict spells it out, so another picture adds more
	g.run.picture = g.find(scene, w.config.Picture, labs.PictureHeat, labs.PictureLog)
}

// find returns the first of the named pictures that has something to show.
func (g *gallery) find(scene pictures.Scene, names ...labs.Picture) int {
	for _, name := range names {
		if at := slices.IndexFunc(g.all, func(p pictures.Picture) bool { return p.Name == name && p.Has(scene) }); at >= 0 {
			return at
		}
	}
	return 0
}

// PictureEmpty reports whether the picture has nothing to show, so that its rows can go to another pane.
func (w *Workbench) PictureEmpty() bool {
	shown := w.gallery.shown()
	return shown.progress == "" && !w.gallery.all[shown.picture].Has(shown.scene)
}

// PictureRows is the height, at most the one given, that the picture pane has a use for.
// A load is measured by its last frame, so that the pane stands still as it plays.
func (w *Workbench) PictureRows(width, most int) int {
	shown := w.gallery.shown()
	lines := w.gallery.all[shown.picture].Draw(w.config.Theme, shown.scene, width-draw.BoxWidth, most-draw.BoxHeight)
	return len(lines) + draw.BoxHeight
}

// Picture draws the picture pane, border included.
func (w *Workbench) Picture(width, height int) []string {
	g, th := &w.gallery, w.config.Theme
	picture, scene := g.all[g.shown().picture], g.shown().scene
	help, source := []keys.Key{keys.NextPicture.As("next picture")}, "live"
	switch {
	case g.replaying():
		source = fmt.Sprintf("checked run ▶ %d/%d", g.played, len(scene.Frames))
		scene.Frames = scene.Frames[:g.played]
	case g.onRun:
		source = "checked run"
	case picture.Name == labs.PictureIndex && w.bench != nil:
		help = append([]keys.Key{keys.Hold.As("hold the index")}, help...)
		if held, _ := w.bench.Engine.Held(); held {
			help = []keys.Key{keys.Step.As("step"), keys.Hold.As("release"), help[1]}
		}
	}
	lines := picture.Draw(th, scene, width-draw.BoxWidth, height-draw.BoxHeight)
	if g.shown().loading {
		lines = []string{th.Muted.Render("Filling the tables…")}
		if progress := g.shown().progress; progress != "" {
			lines = draw.Wrap(th.Muted.Render("Now "+progress+". "+keys.Interrupt.Label+" stops."), width-draw.BoxWidth)
		}
	}
	footer := keys.Line(th, width-draw.BoxWidth-2, help...)
	box := draw.Box{Title: th.Strong.Render(picture.Title), Corner: th.Muted.Render(source), Footer: footer}
	return box.Draw(th, lines, width, height)
}
