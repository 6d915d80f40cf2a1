package console

import (
	"maps"
	"slices"
	"strings"

	"ddblab/internal/runtime/console/awscli"
	"ddblab/internal/runtime/console/tools"
)

// Complete returns what could replace line[start:cursor], from the console's tables, functions and glossary. A candidate may
// have blanks in it, and need not begin with the text that it replaces. It is safe while a script runs.
func (c *Console) Complete(line string, cursor int) (candidates []string, start int) {
	cursor = min(max(cursor, 0), len(line))
	before := line[:cursor]
	if from := statementStart(before); from >= 0 {
		candidates, typed := c.completeSQL(before[from:], line[from:])
		return candidates, cursor - typed
	}
	words, start, _ := currentCommand(before)
	switch typed := before[start:]; {
	case len(words) == 0 && typed != "" && strings.HasPrefix("SELECT", strings.ToUpper(typed)) && (typed[0] == 'S' || len(typed) > 2):
		return []string{"SELECT"}, start
	case slices.Equal(words, []string{"call"}):
		return matching(c.functionNames(), typed), start
	case len(words) > 0 && words[0] == "explain" && c.config.Glossary != nil:
		term := strings.TrimLeft(before[strings.LastIndex(before[:start], "explain")+len("explain"):], " ") // it may have several words
		// explain itself reports a glossary that cannot be read
		terms, _ := c.config.Glossary.Explainable()
		return matching(terms, term), cursor - len(term)
	case len(words) > 0 && words[0] == "aws":
		if candidates, typed := c.completeOption(line, cursor); len(candidates) > 0 {
			return candidates, cursor - typed
		}
	}
	tables := map[string][]string{}
	for _, table := range c.tables.Tables() {
		tables[table] = c.tables.Indexes(table)
	}
	return Complete(line, cursor, tables)
}

func (c *Console) completeOption(line string, cursor int) (candidates []string, replaced int) {
	words, start, quoted := currentCommand(line[:cursor])
	flag, typed := words[len(words)-1], line[start:cursor]
	if name, value, ok := strings.Cut(typed, "="); ok && strings.HasPrefix(name, "--") {
		flag, typed = name, value
	}
	if flag == "--statement" && quoted {
		return c.completeSQL(typed[1:], line[cursor-len(typed)+1:])
	}
	// The table and the maps may come after the cursor.
	if all, _, _ := currentCommand(line + " "); len(all) > len(words) && slices.Equal(all[:len(words)], words) {
		words = all
	}
	d := newDraft(words, c.tables)
	if missing := d.missingMap(); missing != "" && typed == "" && !strings.HasPrefix(flag, "--") {
		return []string{missing}, 0
	}
	rest := line[cursor:]
	return d.completeValue(flag, typed, rest != "" && (quoted || rest[0] != ' '))
}

// matching returns the names that begin with typed, in order. If none does, capital letters are ignored.
func matching(names []string, typed string) []string {
	for _, fold := range []func(string) string{strings.Clone, strings.ToLower} {
		found := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !strings.HasPrefix(fold(name), fold(typed)) })
		if slices.Sort(found); len(found) > 0 {
			return slices.Compact(found)
		}
	}
	return nil
}

// Complete returns the commands, flags, tables and indexes that could replace line[start:cursor], in order.
// Offsets are in bytes. The line may hold the earlier lines of its command.
// tables maps each table to its indexes.
func Complete(line string, cursor int, tables map[string][]string) (candidates []string, start int) {
	before := line[:min(max(cursor, 0), len(line))]
	words, start, quoted := currentCommand(before)
	if quoted {
		return nil, start
	}
	if name, _, ok := strings.Cut(before[start:], "="); ok && strings.HasPrefix(name, "--") {
		words, start = append(words, name), start+len(name)+1
	}
	for _, word := range possible(words, tables) {
		if strings.HasPrefix(word, before[start:]) {
			candidates = append(candidates, word)
		}
	}
	slices.Sort(candidates)
	return slices.Compact(candidates), start
}

// currentCommand returns the finished words of the last command in text, where
// its unfinished word starts, and whether that is within quotes.
func currentCommand(text string) (words []string, start int, quoted bool) {
	var quote byte
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\' && quote != '\'':
			if i++; i < len(text) && text[i] == '\n' && start == i-1 {
				start = i + 1
			}
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case c == '\'' || c == '"':
			quote = c
		case strings.IndexByte("\n;|&(`", c) >= 0:
			words, start = nil, i+1
		case c == ' ' || c == '\t':
			word := strings.Trim(text[start:i], `'"`)
			keywords := []string{"do", "then", "else", "if", "while", "until", "!", "{", "$"}
			leads := slices.Contains(keywords, word) || strings.Contains(word, "=")
			if word != "" && (len(words) > 0 || !leads) {
				words = append(words, word)
			}
			start = i + 1
		}
	}
	return words, start, quote != 0
}

func possible(words []string, tables map[string][]string) []string {
	switch {
	case len(words) == 0:
		return append(slices.Collect(maps.Keys(tools.All(nil, nil))), "aws", "call", "echo", "explain", "help", "lab")
	case slices.Equal(words, []string{"lab"}):
		return []string{"hold", "hot-keys", "lag", "log", "metrics", "queue", "release", "step", "tables"}
	case words[0] != "aws":
		return nil
	}
	var path []string
	for _, word := range words[1:] {
		if slices.Contains(awscli.Subcommands(path), word) {
			path = append(path, word)
		}
	}
	flags := append(awscli.Flags(path), awscli.GlobalFlags()...)
	switch last := words[len(words)-1]; last {
	case "--table-name":
		return slices.Collect(maps.Keys(tables))
	case "--index-name":
		return indexes(words, tables)
	default:
		if i := slices.IndexFunc(flags, func(f awscli.Flag) bool { return f.Name == last }); i >= 0 && flags[i].TakesValue() {
			return flags[i].Choices
		}
	}
	if next := awscli.Subcommands(path); next != nil {
		return next
	}
	var unused []string
	for _, f := range flags {
		if !slices.Contains(words, f.Name) {
			unused = append(unused, f.Name)
		}
	}
	return unused
}

// indexes returns those of the table that words name, or else of all tables.
func indexes(words []string, tables map[string][]string) []string {
	for _, word := range words {
		if names, ok := tables[strings.TrimPrefix(word, "--table-name=")]; ok {
			return names
		}
	}
	return slices.Concat(slices.Collect(maps.Values(tables))...)
}
