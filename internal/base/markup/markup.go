// Package markup writes Markdown in which other people's text stays text.
package markup

import (
	"slices"
	"strings"

	"ddblab/internal/base/text"
)

func oneLine(s string) string { return text.Safe(text.Squeeze(s)) }

// Escape makes s one line that is not read as Markdown or HTML.
func Escape(s string) string {
	var escaped strings.Builder
	line := oneLine(s)
	for at, r := range line {
		// Keys are full of #, so it is escaped only where it could open or close a heading.
		heading := r == '#' && (at == 0 || line[at-1] == ' ')
		quote := r == '>' && at == 0
		if heading || quote || strings.ContainsRune("\\`*_[]<&|~", r) {
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(r)
	}
	return escaped.String()
}

// Code makes s a code span for a table's cell. What a span cannot hold there is escaped instead.
func Code(s string) string {
	if s == "" || strings.ContainsAny(s, "`\\") {
		return Escape(s)
	}
	return "`" + strings.ReplaceAll(oneLine(s), "|", `\|`) + "`"
}

// Block is a code block that nothing in its content can end.
func Block(language, content string) string {
	longest, run := 2, 0
	for _, r := range content {
		if run++; r != '`' {
			run = 0
		}
		longest = max(longest, run)
	}
	fence := strings.Repeat("`", longest+1)
	return fence + language + "\n" + strings.TrimRight(content, "\n") + "\n" + fence
}

// Header starts a table.
func Header(headings ...string) string {
	return Row(headings...) + Row(slices.Repeat([]string{"---"}, len(headings))...)
}

// Row is one line of a table. Its cells are Markdown already.
func Row(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |\n" }
