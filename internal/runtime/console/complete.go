package console

import (
	"maps"
	"slices"
	"strings"

	"ddblab/internal/runtime/console/awscli"
	"ddblab/internal/runtime/console/tools"
)

// Complete returns the words that could replace line[start:cursor], in order.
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
		return append(slices.Collect(maps.Keys(tools.All(nil, nil))), "aws", "echo", "help", "lab")
	case slices.Equal(words, []string{"lab"}):
		return []string{"hold", "lag", "queue", "release", "step", "tables"}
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
