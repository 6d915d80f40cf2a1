// Package printout lays out the course, tasks and verdicts as pages of text, for
// the commands that print and exit.
package printout

import (
	"fmt"
	"io"
	"math"
	"os"
	"strings"

	"charm.land/lipgloss/v2"
	"golang.org/x/term"

	"ddblab/internal/base/text"
	"ddblab/tui/views/draw"
	"ddblab/tui/views/markdown"
	"ddblab/tui/views/theme"
)

const (
	// widest keeps prose readable on a wide terminal.
	widest    = 100
	narrowest = 30
	// unwrapped is the width of a pipe, where a sentence stays on one line for grep.
	unwrapped = math.MaxInt16
)

// Page gathers text and prints it in one write. Everything given to it is made
// safe for a terminal.
type Page struct {
	out     io.Writer
	program string
	width   int
	theme   *theme.Theme
	lines   []string
}

// New starts a page for out. Suggested commands will begin with program.
func New(out io.Writer, program string) *Page {
	p := &Page{out: out, program: program, width: unwrapped, theme: theme.Default()}
	if width, ok := TerminalWidth(out); ok {
		p.width = max(narrowest, min(width, widest))
	}
	return p
}

// TerminalWidth reports whether out is a terminal, and how wide.
func TerminalWidth(out io.Writer) (width int, ok bool) {
	file, ok := out.(*os.File)
	if !ok {
		return 0, false
	}
	width, _, err := term.GetSize(int(file.Fd()))
	return width, err == nil && width > 0
}

// Print writes what was gathered since the last Print, in colour only where that can be shown.
func (p *Page) Print() error {
	if len(p.lines) == 0 {
		return nil
	}
	_, err := lipgloss.Fprintln(p.out, strings.Join(p.lines, "\n"))
	p.lines = nil
	return err
}

// Say adds a line that is never broken, as suits one with a path in it.
func (p *Page) Say(format string, args ...any) { p.add(text.Safe(fmt.Sprintf(format, args...))) }

// Gap adds an empty line between two parts.
func (p *Page) Gap() {
	if len(p.lines) > 0 && p.lines[len(p.lines)-1] != "" {
		p.add("")
	}
}

func (p *Page) add(lines ...string) { p.lines = append(p.lines, lines...) }

// hang adds prose, wrapped beside a marker.
func (p *Page) hang(marker, prose string) {
	p.add(draw.Hang(marker, text.Safe(strings.TrimSpace(prose)), p.width)...)
}

func (p *Page) markdown(source string) {
	p.Gap()
	p.add(markdown.Lines(source, p.width, p.theme)...)
}

func (p *Page) hangMarkdown(marker, source string) {
	indent := draw.Width(marker)
	p.add(draw.Prefix(marker, draw.Spaces(indent), markdown.Lines(source, p.width-indent, p.theme))...)
}

// A step is a command to suggest, and what it is for.
type step struct{ purpose, arguments string }

// steps adds commands on unbroken lines, so that they can be copied.
func (p *Page) steps(steps ...step) {
	width := 0
	for _, s := range steps {
		width = max(width, len(s.purpose))
	}
	p.Gap()
	for _, s := range steps {
		p.add(p.theme.Muted.Render(draw.Fit(s.purpose, width+2)) + p.theme.Code.Render(text.Safe(p.program+" "+s.arguments)))
	}
}
