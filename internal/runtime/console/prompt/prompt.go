// Package prompt reads console commands from a terminal, with line editing,
// history, completion and continuation lines.
package prompt

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/term"

	"ddblab/internal/base/text"
	"ddblab/internal/runtime/console"
)

const (
	firstPrompt, morePrompt = "ddblab$ ", "> "
	// The editor holds one line, so a recalled command shows its breaks as this.
	lineBreak = "⏎"
	cancelled = "^C"
	// The editor silently drops what is typed into a line of this length.
	fullLine = 4096
)

// Prompt is a line editor on a terminal that is in raw mode while Read runs.
type Prompt struct {
	terminal *term.Terminal
	history  history
	tables   func() map[string][]string
	earlier  string // the finished lines of the command being typed
	width    int
}

// New returns a prompt. past is oldest first; tables maps tables to their indexes.
func New(in io.Reader, out io.Writer, past []string, tables func() map[string][]string) *Prompt {
	p := &Prompt{history: past, tables: tables, width: 80}
	p.terminal = term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{&keys{in: bufio.NewReader(in), refuse: p.refuse}, out}, firstPrompt)
	p.terminal.History, p.terminal.AutoCompleteCallback = &p.history, p.complete
	return p
}

// Resize tells the prompt its terminal's size.
func (p *Prompt) Resize(width, height int) error {
	p.width = width
	return p.terminal.SetSize(width, height)
}

// Read returns the next whole command, or io.EOF after Ctrl+D.
func (p *Prompt) Read() (string, error) {
	p.terminal.SetBracketedPasteMode(true)
	defer p.terminal.SetBracketedPasteMode(false)
	for p.earlier = ""; ; {
		if p.terminal.SetPrompt(firstPrompt); p.earlier != "" {
			p.terminal.SetPrompt(morePrompt)
		}
		line, err := p.terminal.ReadLine()
		if err != nil && !errors.Is(err, term.ErrPasteIndicator) {
			return "", err
		}
		script := p.earlier + strings.ReplaceAll(line, lineBreak, "\n")
		switch {
		case strings.HasSuffix(line, cancelled) || strings.TrimSpace(script) == "":
			p.earlier = ""
		case err == nil && utf8.RuneCountInString(line) == fullLine:
			p.earlier = ""
			p.refuse(fmt.Sprintf("A typed line holds %s characters, so that one was cut short and was not run.", text.Count(fullLine)))
		case console.Incomplete(script):
			p.earlier = script + "\n"
		default:
			p.history = append(slices.DeleteFunc(p.history, func(old string) bool { return old == script }), script)
			return script, nil
		}
	}
}

func (p *Prompt) refuse(reason string) {
	fmt.Fprintln(p.terminal, console.Wrap(reason+" Put it in a file, and run ddblab console < FILE.", p.width))
}

// complete extends the word as far as all candidates agree, or else lists them.
func (p *Prompt) complete(line string, cursor int, key rune) (string, int, bool) {
	if key != '\t' {
		return "", 0, false
	}
	before := p.earlier + strings.ReplaceAll(line[:cursor], lineBreak, "\n")
	candidates, start := console.Complete(before, len(before), p.tables())
	if len(candidates) == 0 {
		return "", 0, false
	}
	shared := candidates[0] + " "
	for _, c := range candidates {
		for !strings.HasPrefix(c+" ", shared) {
			shared = shared[:len(shared)-1]
		}
	}
	added := shared[len(before)-start:]
	if added == "" {
		fmt.Fprintln(p.terminal, console.Wrap(strings.Join(candidates, " "), p.width))
	}
	return line[:cursor] + added + line[cursor:], cursor + len(added), true
}

// history holds whole commands, which Read adds; the editor would add each line.
type history []string

func (*history) Add(string) {}
func (h *history) Len() int { return len(*h) }
func (h *history) At(i int) string {
	return strings.ReplaceAll(text.Safe((*h)[len(*h)-1-i]), "\n", lineBreak)
}
