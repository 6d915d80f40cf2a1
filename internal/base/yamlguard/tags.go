package yamlguard

import (
	"slices"

	"github.com/goccy/go-yaml/token"
)

// fillBareTags gives the empty text to each tag that has no value, such as CloudFormation's !GetAZs.
// That is valid YAML, but the parser refuses it in brackets, and elsewhere takes the following lines for its value.
func fillBareTags(tokens token.Tokens) (filled token.Tokens) {
	tokens = slices.DeleteFunc(slices.Clone(tokens), func(t *token.Token) bool { return t.Type == token.CommentType })
	brackets := 0
	for i, t := range tokens {
		filled = append(filled, t)
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			brackets++
		case token.SequenceEndType, token.MappingEndType:
			brackets--
		case token.TagType:
			if i >= 2 && i+1 < len(tokens) && endsEntry(tokens[i+1], tokens[i-2], tokens[i-1], brackets > 0) {
				filled = append(filled, token.DoubleQuote("", "", t.Position))
			}
		}
	}
	return filled
}

// endsEntry reports whether next lies outside the entry that mark opened: a dash, or the colon after key.
func endsEntry(next, key, mark *token.Token, inBrackets bool) bool {
	switch {
	case inBrackets:
		return next.Type == token.SequenceEndType || next.Type == token.MappingEndType || next.Type == token.CollectEntryType
	case mark.Type == token.SequenceEntryType:
		return next.Position.Column <= mark.Position.Column
	case mark.Type != token.MappingValueType:
		return false
	case next.Type == token.SequenceEntryType: // a key's list need not be indented
		return next.Position.Column < key.Position.Column
	}
	return next.Position.Column <= key.Position.Column
}
