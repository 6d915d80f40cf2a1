package mistakes

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"ddblab/internal/base/text"
)

// JSON says why source is not JSON, and on which line the fault is. The tip is "" for valid JSON.
func JSON(source string) (line int, tip string) {
	syntax, broken := errors.AsType[*jsontext.SyntacticError](json.Unmarshal([]byte(source), new(any)))
	if !broken {
		return 0, ""
	}
	at := min(int(syntax.ByteOffset), len(source))
	before, rest := strings.TrimRight(source[:at], " \t\r\n"), strings.TrimSpace(source[at:])
	line = text.LineAt(source, at)
	begins := func(s, characters string) bool { return s != "" && strings.ContainsRune(characters, rune(s[0])) }
	afterComma, atComma := strings.CutPrefix(rest, ",")
	complaint := syntax.Err.Error()
	switch open := openQuote(source); {
	case strings.TrimSpace(source) == "":
		return 1, "There is no JSON here."
	case errors.Is(syntax.Err, jsontext.ErrDuplicateName):
		return line, fmt.Sprintf("%q is given twice. Remove one.", syntax.JSONPointer.LastToken())
	case strings.HasPrefix(rest, "___"):
		return line, "Fill in the blank (___)."
	case begins(rest, "/#"):
		return line, "JSON allows no comments. Remove this one."
	case begins(rest, "'") || strings.IndexAny(rest, "“”‘’") == 0:
		return line, `JSON needs plain double quotes (") around names and text.`
	case open > 0 && open <= line:
		return open, `A double quote (") is missing. Each name and each text needs one at its start and one at its end.`
	case atComma && begins(strings.TrimSpace(afterComma), "}]"), strings.HasSuffix(before, ",") && begins(rest, "}]"):
		return text.LineAt(source, len(before)), "Remove the comma before the closing bracket. JSON allows no comma after the last entry."
	case errors.Is(syntax.Err, io.ErrUnexpectedEOF):
		return line, "A closing bracket is missing. Each { needs a }, and each [ needs a ]."
	case strings.Contains(complaint, "after object name"):
		return line, "Write a colon (:) after " + ending(before) + "."
	case begins(rest, "}]") && strings.Contains(complaint, "after"):
		return line, fmt.Sprintf("This %c has no bracket to close, or an earlier bracket is still open.", rest[0])
	case strings.Contains(complaint, "after top-level value"):
		return line, "The JSON ends after " + ending(before) + ", but more text follows. Look for a closing bracket that comes too early."
	case strings.Contains(complaint, "expecting ','") && begins(rest, `"{[`):
		return text.LineAt(source, len(before)), "A comma is missing after " + ending(before) + "."
	case begins(rest, ",}]"):
		return line, "A value is missing after " + ending(before) + "."
	}
	return line, "Look at what follows " + ending(before) + `. Names and text need double quotes ("). ` +
		"Only numbers, true, false and null have none."
}

// openQuote is the first line with an odd number of double quotes, or 0.
func openQuote(source string) int {
	for i, line := range strings.Split(strings.NewReplacer(`\\`, "", `\"`, "").Replace(source), "\n") {
		if strings.Count(line, `"`)%2 == 1 {
			return i + 1
		}
	}
	return 0
}

// ending is the last few characters of a text, by which a reader can find the place.
func ending(before string) string {
	const shown = 24
	runes := []rune(strings.TrimSpace(before[strings.LastIndex(before, "\n")+1:]))
	if len(runes) == 0 {
		return "the start"
	}
	if len(runes) > shown {
		return "…" + string(runes[len(runes)-shown:])
	}
	return string(runes)
}
