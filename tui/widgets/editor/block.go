package editor

import (
	"encoding/json"
	"strings"
	"unicode"

	"ddblab/tui/views/syntax"
)

// Bring puts a block of a lesson into the text, in one step that Undo takes back. In JSON, a
// whole document takes the place of the text, and new members go at the end of its object.
// Anything else takes the place of the selection, or goes below the cursor's line.
func (e *Editor) Bring(block string) {
	have, valid := members(e.Text())
	isJSON := e.lang == syntax.JSON
	whole, _ := members(block)
	added, areMembers := members("{" + block + "}")
	e.centre = true
	switch {
	case isJSON && e.isDocument(whole):
		e.SetText(block + "\n")
	case isJSON && valid && len(have) > 0 && areMembers && !overlap(have, added):
		closing := e.back(len(e.text), unicode.IsSpace) - 1
		end := e.back(closing, unicode.IsSpace)
		e.replace(end, end, []rune(",\n"+e.indent()+indented(block, e.indent())))
	case e.anchor != e.cursor:
		e.Insert(indented(block, e.lineMargin()))
	default:
		margin := e.lineMargin()
		e.moveTo(e.lineEnd(), false)
		if e.back(e.cursor, blank) > e.lineStart() {
			e.Insert("\n" + margin + indented(block, margin))
		} else {
			e.Insert(indented(block, margin))
		}
	}
	if strings.Contains(block, Blank) {
		e.FirstBlank()
	}
}

// isDocument reports whether an object has the first member of the text, and so is another version of it.
func (e *Editor) isDocument(object map[string]json.RawMessage) bool {
	parts := strings.SplitN(e.Text(), `"`, 3)
	return len(parts) == 3 && object[parts[1]] != nil
}

func (e *Editor) lineMargin() string {
	return string(e.text[e.lineStart():e.textStart()])
}

// indented puts a margin before every line but the first.
func indented(block, margin string) string { return strings.ReplaceAll(block, "\n", "\n"+margin) }

func members(object string) (found map[string]json.RawMessage, valid bool) {
	err := json.Unmarshal([]byte(object), &found)
	return found, err == nil
}

func overlap(a, b map[string]json.RawMessage) bool {
	for name := range a {
		if b[name] != nil {
			return true
		}
	}
	return false
}
