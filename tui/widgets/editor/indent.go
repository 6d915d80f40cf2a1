package editor

import (
	"slices"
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
	if typed == ":" && e.lang == syntax.Python && e.opensBlock() {
		e.alignClause()
	}
}

// continues has, for each clause of Python's that carries on a statement, the clauses that may come before it.
var continues = map[string][]string{
	"elif":    {"if", "elif"},
	"else":    {"if", "elif", "for", "while", "except"},
	"except":  {"try", "except"},
	"finally": {"try", "except", "else"},
}

// keywordAt is the word of code that starts at a place, or "".
func (e *Editor) keywordAt(at int) string {
	if at == len(e.text) || e.layout().classes[at] == syntax.String {
		return ""
	}
	return string(e.text[at:e.forward(at, inWord)])
}

// alignClause moves a clause such as else out to the nearest open block that it can belong to.
func (e *Editor) alignClause() {
	start, first := e.lineStart(), e.textStart()
	keyword := e.keywordAt(first)
	// With more before its colon, an else is part of an expression.
	if continues[keyword] == nil || keyword == "else" && e.forward(first+len(keyword), blank) != e.cursor-1 {
		return
	}
	deepest := first - start
	for above := start; above > 0 && deepest >= 0; {
		above = e.back(above-1, inLine)
		code := e.forward(above, blank)
		word := e.keywordAt(code)
		if word == "" || code-above > deepest {
			continue
		}
		if slices.Contains(continues[keyword], word) {
			if code-above < first-start {
				e.replace(start, e.cursor, slices.Concat(e.text[above:code], e.text[first:e.cursor]))
			}
			return
		}
		if word == "def" {
			return
		}
		deepest = code - above - 1
	}
}

// endsBlock reports whether the cursor is at the end of a whole statement after which nothing in its block can run.
func (e *Editor) endsBlock() bool {
	first := e.textStart()
	leaves := []string{"return", "break", "continue", "raise", "pass"}
	if e.lang != syntax.Python || e.forward(e.cursor, blank) != e.lineEnd() || !slices.Contains(leaves, e.keywordAt(first)) {
		return false
	}
	open, classes := 0, e.layout().classes
	for at := first; at < e.cursor; at++ {
		switch {
		case classes[at] != syntax.Ordinary:
		case strings.ContainsRune(`([{\`, e.text[at]):
			open++
		case strings.ContainsRune(")]}", e.text[at]):
			open--
		}
	}
	return open == 0
}

func (e *Editor) newLine() {
	if e.OnBlank() { // a stray Enter must not make the blank vanish
		return
	}
	start := e.lineStart()
	margin := string(e.text[start:min(e.forward(start, blank), e.cursor)])
	if e.opensBlock() {
		margin += e.indent()
	} else if e.endsBlock() {
		margin = strings.TrimSuffix(margin, e.indent())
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
	if e.anchor == e.cursor {
		e.Insert(e.indent())
		return
	}
	e.changeLines(func(line string) string { return e.indent() + line })
}

// CanUnindent reports whether there is a selection of the user's own. A blank is selected without their asking.
func (e *Editor) CanUnindent() bool { return e.anchor != e.cursor && !e.OnBlank() }

// levelWidth is how many characters at the start of a line make up one level, or what there is of one.
func (e *Editor) levelWidth(line string) int {
	if strings.HasPrefix(line, "\t") {
		return 1
	}
	return min(len(line)-len(strings.TrimLeft(line, " ")), len(e.indent()))
}

// changeLines changes each line that the selection touches, and leaves them all selected.
func (e *Editor) changeLines(change func(line string) string) {
	from, to := e.selection()
	from = e.back(from, inLine)
	if inLine(e.text[to-1]) {
		to = e.forward(to, inLine)
	}
	var lines strings.Builder
	for line := range strings.Lines(string(e.text[from:to])) {
		lines.WriteString(change(line))
	}
	if lines.String() != string(e.text[from:to]) {
		e.replace(from, to, []rune(lines.String()))
		e.anchor = from
	}
}
