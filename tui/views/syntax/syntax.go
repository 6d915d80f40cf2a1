// Package syntax lightly highlights shell, JavaScript, Python and JSON. It only
// colours text, so a wrong guess costs nothing.
//
// Chroma (v2.27) was passed over because its lexers package embeds 279 languages, in
// 2 MB, and registers them all as the program starts. That takes about 7 ms, which every
// command and every grading process would pay for the sake of four languages.
package syntax

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"ddblab/tui/views/theme"
)

// Language selects the rules for comments, quotes and keywords.
type Language uint8

// The languages that answers and lessons are written in.
const (
	Text Language = iota
	Shell
	JavaScript
	JSON
	Python
)

// Named returns the language of a code fence's tag or of a file name.
func Named(name string) Language {
	if ext := path.Ext(name); ext != "" {
		name = ext[1:]
	}
	switch name {
	case "sh", "bash", "shell", "console":
		return Shell
	case "js", "mjs", "javascript", "ts", "typescript":
		return JavaScript
	case "py", "python":
		return Python
	case "json":
		return JSON
	}
	return Text
}

// Class is what a character is part of.
type Class uint8

// The classes that get a style of their own.
const (
	Ordinary Class = iota
	Keyword
	Name // a flag, a shell variable or a JSON member's name
	String
	Number
	Comment
)

// Paint draws s in the style of its class.
func (c Class) Paint(s string, th *theme.Theme) string {
	switch c {
	case Keyword:
		return th.Keyword.Render(s)
	case Name:
		return th.Code.Render(s)
	case String:
		return th.String.Render(s)
	case Number:
		return th.Number.Render(s)
	case Comment:
		return th.Comment.Render(s)
	default:
		return s
	}
}

var keywords = [...]string{
	Shell: " aws jq for in do done while until if then else elif fi case esac echo sleep ",
	JavaScript: " async await break case catch class const continue default do else export false finally for from" +
		" function if import in instanceof let new null of return switch throw true try typeof undefined var while yield ",
	JSON: " true false null ",
	Python: " False None True and as assert async await break class continue def del elif else except finally for from global" +
		" if import in is lambda nonlocal not or pass raise return try while with yield ",
}

// Classify returns the class of each character of source.
func Classify(lang Language, source []rune) []Class {
	classes := make([]Class, len(source))
	if lang == Text {
		return classes
	}
	for at := 0; at < len(source); {
		class, end := token(lang, source, at)
		for ; at < end; at++ {
			classes[at] = class
		}
	}
	return classes
}

// Highlight returns the styled lines of source, with tabs as spaces.
func Highlight(lang Language, source string, th *theme.Theme) []string {
	runes := []rune(strings.ReplaceAll(source, "\t", "    "))
	classes := Classify(lang, runes)
	var out strings.Builder
	for start := 0; start < len(runes); {
		end := start + 1
		if runes[start] == '\n' {
			out.WriteByte('\n')
		} else {
			for end < len(runes) && classes[end] == classes[start] && runes[end] != '\n' {
				end++
			}
			out.WriteString(classes[start].Paint(string(runes[start:end]), th))
		}
		start = end
	}
	return strings.Split(out.String(), "\n")
}

func token(lang Language, s []rune, at int) (Class, int) {
	r := s[at]
	opens := func(prefix string) bool { return at+1 < len(s) && r == rune(prefix[0]) && s[at+1] == rune(prefix[1]) }
	startsWord := at == 0 || unicode.IsSpace(s[at-1])
	switch {
	case lang == Shell && r == '#' && startsWord, lang == JavaScript && opens("//"), lang == Python && r == '#':
		return Comment, skip(s, at, func(r rune) bool { return r != '\n' })
	case lang == JavaScript && opens("/*"):
		end := at + 3
		for end < len(s) && (s[end-1] != '*' || s[end] != '/') {
			end++
		}
		return Comment, min(end+1, len(s))
	case lang == Python && tripleQuote(s, at):
		end := at + 3
		for end < len(s) && (s[end] != r || !tripleQuote(s, end)) {
			end++
		}
		return String, min(end+3, len(s))
	case r == '"', r == '\'' && lang != JSON, r == '`' && lang == JavaScript:
		end := closeQuote(lang, s, at)
		if lang == JSON && end < len(s) && s[end] == ':' {
			return Name, end
		}
		return String, end
	case lang == Shell && (r == '$' || opens("--") && startsWord):
		return Name, skip(s, at+1, func(r rune) bool { return inWord(r) || r == '-' })
	case inWord(r):
		end := skip(s, at, func(r rune) bool { return inWord(r) || lang == Shell && r == '-' })
		if !slices.ContainsFunc(s[at:end], func(r rune) bool { return !unicode.IsDigit(r) }) {
			return Number, end
		}
		if strings.Contains(keywords[lang], " "+string(s[at:end])+" ") {
			return Keyword, end
		}
		return Ordinary, end
	}
	return Ordinary, at + 1
}

func tripleQuote(s []rune, at int) bool {
	return at+2 < len(s) && (s[at] == '"' || s[at] == '\'') && s[at+1] == s[at] && s[at+2] == s[at]
}

// closeQuote finds the end of the string that opens at s[at]. Only shell
// strings and template literals run past the end of a line.
func closeQuote(lang Language, s []rune, at int) int {
	quote := s[at]
	for i := at + 1; i < len(s); i++ {
		switch {
		case s[i] == '\\' && (lang != Shell || quote != '\''):
			i++
		case s[i] == quote, s[i] == '\n' && lang != Shell && quote != '`':
			return i + 1
		}
	}
	return len(s)
}

func skip(s []rune, at int, while func(rune) bool) int {
	for at < len(s) && while(s[at]) {
		at++
	}
	return at
}

func inWord(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }
