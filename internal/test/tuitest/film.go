package tuitest

import (
	"fmt"
	"html"
	"image/color"
	"strings"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
)

// The size of a cell, and the margin round the screen, in pixels.
const cellWidth, cellHeight, margin = 9, 18, 12

// Film is a series of screens, to be shown one after another as an SVG.
type Film struct {
	frames        []string
	holds         []time.Duration
	width, height int
	background    color.Color
}

// Shoot adds the terminal's screen, to be shown for so long.
func (f *Film) Shoot(term *Terminal, hold time.Duration) {
	term.mu.Lock()
	defer term.mu.Unlock()
	screen := term.screen
	f.width, f.height, f.background = screen.Width(), screen.Height(), screen.BackgroundColor()
	var frame strings.Builder
	for y := range f.height {
		for x := 0; x < f.width; {
			style, from, run := screen.CellAt(x, y).Style, x, ""
			for ; x < f.width && screen.CellAt(x, y).Style.Equal(&style); x++ {
				run += screen.CellAt(x, y).Content
			}
			frame.WriteString(span(run, from, x, y, style, screen.ForegroundColor(), f.background))
		}
	}
	f.frames, f.holds = append(f.frames, frame.String()), append(f.holds, hold)
}

// span draws cells of one style. Stretching the text to its cells keeps the grid in any font.
func span(run string, from, to, row int, style uv.Style, ink, paper color.Color) (svg string) {
	if style.Fg != nil {
		ink = style.Fg
	}
	x, y, width := from*cellWidth, row*cellHeight, (to-from)*cellWidth
	if style.Attrs&uv.AttrReverse != 0 {
		svg, ink = fmt.Sprintf(`<rect x="%d" y="%d" width="%d" height="%d" fill="%s"/>`, x, y, width, cellHeight, hex(ink)), paper
	}
	if strings.TrimSpace(run) == "" {
		return svg
	}
	// Some viewers drop the spaces at either end.
	x += cellWidth * (len(run) - len(strings.TrimLeft(run, " ")))
	width -= cellWidth * (len(run) - len(strings.Trim(run, " ")))
	run = strings.Trim(run, " ")
	look := ""
	if style.Attrs&uv.AttrBold != 0 {
		look += ` font-weight="bold"`
	}
	if style.Attrs&uv.AttrItalic != 0 {
		look += ` font-style="italic"`
	}
	if style.Attrs&uv.AttrFaint != 0 {
		look += ` opacity="0.6"`
	}
	return svg + fmt.Sprintf(`<text x="%d" y="%d" textLength="%d" fill="%s"%s>%s</text>`,
		x, y+cellHeight*3/4, width, hex(ink), look, html.EscapeString(strings.ReplaceAll(run, " ", "\u00a0")))
}

func hex(c color.Color) string {
	r, g, b, _ := c.RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}

// SVG plays the frames in a loop. A viewer that cannot animate shows the first.
func (f *Film) SVG() []byte {
	var total, at time.Duration
	for _, hold := range f.holds {
		total += hold
	}
	width, height := f.width*cellWidth+2*margin, f.height*cellHeight+2*margin
	svg := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" width="%[1]d" `+
		`font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="14.95">`+
		`<rect width="100%%" height="100%%" rx="8" fill="%[3]s"/>`+"\n", width, height, hex(f.background))
	for i, frame := range f.frames {
		shown := "hidden"
		if i == 0 {
			shown = "visible"
		}
		svg = fmt.Appendf(svg, `<g transform="translate(%d %[1]d)" visibility="%s">`+
			`<animate attributeName="visibility" calcMode="discrete" values="hidden;visible;hidden" `+
			`keyTimes="0;%.4f;%.4f" dur="%.1fs" repeatCount="indefinite"/>%s</g>`+"\n",
			margin, shown, at.Seconds()/total.Seconds(), (at+f.holds[i]).Seconds()/total.Seconds(), total.Seconds(), frame)
		at += f.holds[i]
	}
	return append(svg, "</svg>\n"...)
}
