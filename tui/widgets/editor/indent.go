package editor

import (
	"strings"

	"ddblab/tui/views/syntax"
)

// indent is one level. Python refuses a mix of tabs and spaces, so a line that has tabs gets more of them.
func (e *Editor) indent() string {
	switch {
	case e.lang != syntax.Python:
		return "  "
	case strings.HasPrefix(e.lineMargin(), "\t"):
		return "\t"
	}
	return "    "
}

// inMargin reports whether nothing is selected, and only blanks lie to the left of the cursor.
func (e *Editor) inMargin() bool {
	return e.anchor == e.cursor && e.back(e.cursor, blank) == e.lineStart()
}

// backspaceWidth is how many characters Backspace deletes: in Python's margin, those back to the previous level.
func (e *Editor) backspaceWidth() int {
	margin := e.cursor - e.lineStart()
	if e.lang != syntax.Python || margin == 0 || !e.inMargin() {
		return 1
	}
	return (margin-1)%len(e.indent()) + 1
}

// typeText moves a closing bracket that starts a line one level out.
func (e *Editor) typeText(typed string) {
	e.takeBlank()
	closes := typed == "}" || typed == "]" || typed == ")"
	if closes && e.inMargin() && strings.HasSuffix(string(e.text[e.lineStart():e.cursor]), e.indent()) {
		e.anchor -= len(e.indent())
	}
	e.Insert(typed)
}

func (e *Editor) newLine() {
	if e.OnBlank() { // a stray Enter must not make the blank vanish
		return
	}
	start := e.lineStart()
	margin := string(e.text[start:min(e.forward(start, blank), e.cursor)])
	if e.opensBlock() {
		margin += e.indent()
	}
	e.Insert("\n" + margin)
}

// opensBlock reports whether the line, up to the cursor, ends with an opening bracket or with Python's colon.
func (e *Editor) opensBlock() bool {
	start, end := e.lineStart(), e.cursor
	if e.lang != syntax.Python {
		return end > start && strings.ContainsRune("{[(", e.text[end-1])
	}
	classes := e.layout().classes
	for end > start && (blank(e.text[end-1]) || classes[end-1] == syntax.Comment) {
		end--
	}
	return end > start && classes[end-1] == syntax.Ordinary && strings.ContainsRune("{[(:", e.text[end-1])
}

func (e *Editor) indentLines() {
	from, to := e.selection()
	if from == to {
		e.Insert(e.indent())
		return
	}
	from = e.back(from, inLine)
	var lines strings.Builder
	for line := range strings.Lines(string(e.text[from:to])) {
		lines.WriteString(e.indent() + line)
	}
	e.replace(from, to, []rune(lines.String()))
	e.anchor = from
}
