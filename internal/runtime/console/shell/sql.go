package shell

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
)

// SQLProgram is the Builtin that is given each bare SQL statement, untouched, as its first argument. Any options follow it.
const SQLProgram = "sql"

var (
	// A script may have functions named update or delete, so in lower case those need the rest of their shape.
	sqlStart = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^[ \t]*(?:(?i:select)(?:[\s*"]|$)|(?:INSERT|UPDATE|DELETE|DESCRIBE)(?:\s|$)|` +
			`(?i:insert\s+into|delete\s+from|update\s+\S+\s+(?:set|remove)|(?:create|drop|alter)\s+(?:table|index)|show\s+tables)\b)`)
	})
	selectLoop = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[ \t]*select\s+\w+(?:\s+in|[\s;]+do)(?:[\s;]|$)`) })
	sqlClause  = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^[ \t]*(?:[,;]|(?i:from|where|and|or|order|group|having|limit|offset|join|inner|left|right|on|union|` +
			`values?|returning)\s|REMOVE\s|(?i:set)\s+[^-+\s])`)
	})
	sqlDangling = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)(?:[,=<]|\s(?:from|where|and|or|by|set|into|values?|between|in))\s*$`)
	})
	sqlHead = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^\s*(?:select\b|(?:update|insert\s+into)\s+\S+\s*$)`)
	})
	sqlFrom = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)\bfrom\b`) })
)

// StartsSQL reports whether text, where a command could begin, begins an SQL statement.
func StartsSQL(text string) bool {
	return sqlStart().MatchString(text) && !selectLoop().MatchString(text)
}

// cutSQL takes the statement from the start of text. It ends at a semicolon, a pipe, an option, a comment, a blank line, or the end
// of a line that the next one does not continue. open says what is missing, if the text ended where the statement could not.
func cutSQL(text string) (statement, rest, open string) {
	var taken []byte
	var quote byte
	depth := 0
	unfinished := func() bool {
		return depth > 0 || sqlDangling().Match(taken) || sqlHead().Match(taken) && !sqlFrom().Match(taken)
	}
	for i := 0; i < len(text); i++ {
		c, ahead := text[i], text[i:]
		switch {
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case c == '\'' || c == '"':
			quote = c
		case startsOption(ahead):
			return string(taken), ahead, ""
		case strings.HasPrefix(ahead, "--"):
			comment, _, _ := strings.Cut(ahead, "\n")
			i += len(comment) - 1
			continue
		case strings.HasPrefix(ahead, "\\\n"), strings.HasPrefix(ahead, "||"):
			taken = append(taken, strings.TrimPrefix(ahead[:2], `\`)...)
			i++
			continue
		case ahead == `\`:
			return string(taken), "", continued
		case c == ';' || c == '|' || strings.HasPrefix(ahead, "# "):
			return string(taken), ahead, ""
		case c == '\n':
			next, _, _ := strings.Cut(ahead[1:], "\n")
			if len(taken) > maxStatement || strings.TrimSpace(next) == "" || !sqlClause().MatchString(next+" ") && !unfinished() {
				return string(taken), ahead, ""
			}
		case strings.IndexByte("([{", c) >= 0:
			depth++
		case strings.IndexByte(")]}", c) >= 0:
			depth--
		}
		taken = append(taken, c)
	}
	switch {
	case quote != 0 && !strings.HasSuffix(text, "\n"):
		open = openQuote(quote)
	case quote == 0 && depth > 0:
		open = "A bracket is still open. Type the closing one."
	case quote == 0 && unfinished():
		open = "The statement is not finished. Type the rest."
	}
	return string(taken), "", open
}

// startsOption tells --consistent-read from a comment, which would be dropped without a word.
func startsOption(text string) bool {
	name, dashed := strings.CutPrefix(text, "--")
	return dashed && name != "" && unicode.IsLetter(rune(name[0]))
}

// maxStatement is more than DynamoDB takes.
const maxStatement = 1 << 15

// quoteSQL turns the statements at the start of text into commands, on as many lines as they had.
func quoteSQL(text string) (commands, rest, open string) {
	for {
		var statement string
		statement, rest, open = cutSQL(text)
		commands += hidden + SQLProgram + " '" + strings.ReplaceAll(statement, "'", `'\''`) + "' "
		after, ended := strings.CutPrefix(rest, ";")
		switch next := strings.TrimLeft(after, " \t"); {
		case ended && StartsSQL(after):
			commands, text = commands+"; ", after
		case ended && (strings.HasPrefix(next, "|") || startsOption(next)):
			return commands, next, ""
		case ended && strings.HasPrefix(next, "--"):
			return commands + "#", next, ""
		default:
			return commands, rest, open
		}
	}
}
