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
	"unicode"
	"unicode/utf8"

	"golang.org/x/term"

	"ddblab/internal/base/text"
	"ddblab/internal/runtime/console"
	"ddblab/internal/runtime/console/shell"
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
	complete Completer
	earlier  string // the finished lines of the command being typed
	width    int
}

// Completer returns what could replace line[start:cursor].
type Completer func(line string, cursor int) (candidates []string, start int)

// New returns a prompt. past is oldest first.
func New(in io.Reader, out io.Writer, past []string, complete Completer) *Prompt {
	p := &Prompt{history: past, complete: complete, width: 80}
	p.terminal = term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{&keys{in: bufio.NewReader(in), refuse: p.refuse}, out}, firstPrompt)
	p.terminal.History, p.terminal.AutoCompleteCallback = &p.history, p.onKey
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
	said := ""
	for p.earlier = ""; ; {
		if p.terminal.SetPrompt(morePrompt); p.earlier == "" {
			p.terminal.SetPrompt(firstPrompt)
			said = ""
		}
		line, err := p.terminal.ReadLine()
		if err != nil && !errors.Is(err, term.ErrPasteIndicator) {
			return "", err
		}
		script := p.earlier + strings.ReplaceAll(line, lineBreak, "\n")
		switch open := console.Unfinished(script); {
		case strings.HasSuffix(line, cancelled) || strings.TrimSpace(script) == "":
			p.earlier = ""
		case err == nil && utf8.RuneCountInString(line) == fullLine:
			p.earlier = ""
			p.refuse(fmt.Sprintf("A typed line holds %s characters, so that one was cut short and was not run.", text.Count(fullLine)))
		case open != "":
			// It is said once, and not after a backslash, which is how a long command is meant to go on.
			if open != said && !strings.HasSuffix(line, `\`) {
				fmt.Fprintln(p.terminal, console.Wrap("# "+text.Safe(open)+" To start again, press ctrl+c.", p.width))
				said = open
			}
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

// onKey lets typing replace the blank at the cursor. Tab completes, or else goes to the next blank.
func (p *Prompt) onKey(line string, cursor int, key rune) (string, int, bool) {
	rest, onBlank := strings.CutPrefix(line[cursor:], shell.Blank)
	switch {
	case onBlank && unicode.IsPrint(key):
		return line[:cursor] + string(key) + rest, cursor + utf8.RuneLen(key), true
	case key != '\t':
		return "", 0, false
	}
	if !onBlank {
		if completed, at, ok := p.completeWord(line, cursor); ok {
			return completed, at, true
		}
	}
	for _, from := range []int{len(line) - len(rest), 0} {
		if next := shell.FindBlank(line[from:]); next >= 0 {
			return line, from + next, true
		}
	}
	return "", 0, false
}

// completeWord extends the word as far as all candidates agree, or else lists them.
func (p *Prompt) completeWord(line string, cursor int) (string, int, bool) {
	before := p.earlier + strings.ReplaceAll(line[:cursor], lineBreak, "\n")
	candidates, start := p.complete(before+strings.ReplaceAll(line[cursor:], lineBreak, "\n"), len(before))
	typed := before[start:]
	head, onThisLine := strings.CutSuffix(line[:cursor], typed)
	if len(candidates) == 0 || !onThisLine {
		return "", 0, false
	}
	shared := candidates[0] + " "
	for _, c := range candidates {
		for !strings.HasPrefix(c+" ", shared) || !utf8.ValidString(shared) {
			shared = shared[:len(shared)-1]
		}
	}
	if len(candidates) > 1 && len(shared) <= len(typed) {
		fmt.Fprintln(p.terminal, console.Wrap(text.Safe(strings.Join(candidates, " ")), p.width))
		return line, cursor, true
	}
	shared = text.Safe(shared)
	at := shell.FindBlank(shared)
	if at < 0 {
		at = len(shared)
	}
	return head + shared + line[cursor:], len(head) + at, true
}

// history holds whole commands, which Read adds; the editor would add each line.
type history []string

func (*history) Add(string) {}
func (h *history) Len() int { return len(*h) }
func (h *history) At(i int) string {
	return strings.ReplaceAll(text.Safe((*h)[len(*h)-1-i]), "\n", lineBreak)
}
