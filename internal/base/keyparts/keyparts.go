// Package keyparts splits the text of a key into the words, numbers, times and ids that people build keys from.
package keyparts

import (
	"strings"
	"unicode/utf8"
)

// Kind is what a part looks like.
type Kind uint8

// The kinds of part.
const (
	// Word has no digits, or is an e-mail address. It may be a label or a value.
	Word Kind = iota
	Number
	Time
	// ID is a code whose order means nothing, such as a UUID, a hash or a postcode.
	ID
)

// Part is a piece of a key.
type Part struct {
	// Marks is the punctuation before it. It is "" for the 10 of "v10".
	Marks string
	Text  string
	Kind  Kind
	// Format is set for a Time, and for a Number that could be one.
	Format Format
}

// Joined reports whether it belongs with the part before it, as the 10 of "v10" and of "line_10" does.
func (p Part) Joined() bool { return p.Marks == "" || len(p.Marks) == 1 && isJoiner(p.Marks[0]) }

// Append adds the parts of a key to a slice. Their marks and texts, in order, spell the key.
func Append(parts []Part, key string) []Part {
	c, first := cursor{text: key}, len(parts)
	hasAddress := strings.Contains(key, "@")
	for c.at < len(key) {
		start := c.at
		marks := c.take(isMark)
		p := Part{Marks: marks}
		rest := key[c.at:]
		length := 0
		if hasAddress {
			length = addressAt(rest)
		}
		if length == 0 {
			length, p.Kind, p.Format = partAt(rest, marks, marks == "" && start > 0)
		}
		c.at += length
		p.Text = rest[:length]
		if last := len(parts) - 1; last >= first && p.Joined() && continues(parts[last], p) {
			parts[last].Text = key[start-len(parts[last].Text) : c.at]
			if p.Kind != Word {
				parts[last].Kind = ID
			}
			continue
		}
		parts = append(parts, p)
	}
	return parts
}

// continues reports whether two joined parts are one, as in "IN_PROGRESS", "o-17" and "3fa9-77".
func continues(before, p Part) bool {
	switch {
	case p.Format.IsTime():
		return false
	case before.Kind == ID:
		return p.Marks != "_" || isScrambled(before.Text)
	case p.Kind == ID && (isScrambled(before.Text) || len(before.Text) < 3 && isScrambled(p.Text)):
		return true
	case before.Kind == Word && p.Kind == Word:
		return true
	case before.Kind == Word:
		return p.Marks == "-" && (p.Kind == ID || len(before.Text) == 1 && before.Text[0]|lowerCase != 'v')
	}
	return false
}

// partAt reads one part. Glued says that it follows the last with no mark between.
func partAt(text, marks string, glued bool) (int, Kind, Format) {
	c := cursor{text: text}
	letters, digits := c.take(isLetter), c.take(isDigit)
	// Most parts are a plain word or a short number, and need no more tests.
	if next := c.peek(0); next == '#' || next == 0 || next == '_' && letters != "" {
		if digits == "" && marks != "-" {
			return c.at, Word, Format{}
		}
		if letters == "" && digits != "" && len(digits) < 8 && !isYear(digits) {
			return c.at, Number, Format{}
		}
	}
	if length := max(uuidAt(text), networkAddressAt(text), postcodeAt(text)); length > 0 {
		return length, ID, Format{}
	}
	if letters == "" && strings.HasSuffix(marks, "+") && phoneAt(text) > 0 {
		return phoneAt(text), ID, Format{}
	}
	if length, format := timeAt(text); length > 0 {
		if format.Calendar == epoch || length == len(digits) {
			return length, Number, format
		}
		return length, Time, format
	}
	switch ended := !isAlphanumeric(c.peek(0)); {
	case digits == "" && marks == "-" && len(letters) >= 8 && isHex(letters):
		return c.at, ID, Format{} // a hexadecimal id that happens to have no digit
	case digits == "":
		return c.at, Word, Format{}
	case letters == "" && (ended || glued && isEpisode(text[c.at:])):
		return c.at, Number, Format{}
	case letters != "" && (ended && !isHexID(letters, digits) || strings.EqualFold(letters, "s") && isEpisode(text[c.at:])):
		return len(letters), Word, Format{}
	}
	c.take(isAlphanumeric)
	return c.at, ID, Format{}
}

// isHexID tells "a1234567" and "abc123" from the label and number of "P10".
func isHexID(letters, digits string) bool {
	return isHex(letters) && len(letters)+len(digits) >= 6 || len(letters) > 16
}

// isEpisode recognises the "E10" of "S1E10".
func isEpisode(text string) bool {
	c := cursor{text: text}
	return strings.EqualFold(c.take(isLetter), "e") && c.take(isDigit) != "" && c.at <= len("E100") && !isLetter(c.peek(0))
}

func uuidAt(text string) int {
	const length = 36
	if len(text) < length || text[8] != '-' || text[13] != '-' || text[18] != '-' || text[23] != '-' || !isHex(text[:8]) {
		return 0
	}
	return length
}

// networkAddressAt recognises a MAC or IPv4 address.
func networkAddressAt(text string) int {
	const mac = len("00:1a:2b:3c:4d:5e")
	if len(text) >= mac && text[2] == ':' && strings.Count(text[:mac], ":") == 5 && isHex(strings.ReplaceAll(text[:mac], ":", "")) {
		return mac
	}
	c := cursor{text: text}
	if c.take(isDigit) != "" && c.digitsAfter(".") != "" && c.digitsAfter(".") != "" && c.digitsAfter(".") != "" {
		return c.at
	}
	return 0
}

// postcodeAt recognises the British form, whose "E1" and "E10" are no count.
func postcodeAt(text string) int {
	c := cursor{text: text}
	if area := c.take(isLetter); area == "" || len(area) > 2 || !isDigit(c.peek(0)) {
		return 0
	}
	c.take(isAlphanumeric)
	if len(c.digitsAfter(" ")) != 1 || len(c.take(isLetter)) != 2 {
		return 0
	}
	return c.at
}

// phoneAt recognises what follows the + of an international number.
func phoneAt(text string) int {
	c := cursor{text: text}
	for group := c.take(isDigit); group != ""; {
		group = c.digitsAfter(" -")
	}
	if c.at < 8 {
		return 0
	}
	return c.at
}

func addressAt(text string) int {
	c := cursor{text: text}
	c.take(func(b byte) bool { return isAlphanumeric(b) || isJoiner(b) || b == '+' })
	if c.peek(0) != '@' || !isLetter(c.peek(1)) {
		return 0
	}
	c.at++
	if !strings.Contains(c.take(func(b byte) bool { return isAlphanumeric(b) || b == '.' || b == '-' }), ".") {
		return 0
	}
	return c.at
}

// Generated reports whether a key has ElectroDB's form: "$service#name_value", or "$entity_1#name_value",
// where 1 is the version of the entity.
func Generated(key string) bool { return len(key) > 1 && key[0] == '$' && isLetter(key[1]) }

// Type is the word that leads a key and names its type of item: the ORDER of "ORDER#17", "order:17" or "ORDER_17",
// or a whole key in capitals such as "PROFILE". It is "" if there is none.
func Type(key string) string {
	if Generated(key) {
		name, _, _ := strings.Cut(key, "_")
		return name
	}
	c := cursor{text: key}
	word := c.take(func(b byte) bool { return isLetter(b) || isJoiner(b) || b == ' ' })
	next := c.peek(0)
	if next == '@' || uuidAt(key) > 0 {
		return ""
	}
	if next == 0 && isUpper(word) || next != 0 && !isDigit(next) {
		return word
	}
	// Random ids also have hyphens, but seldom after a word of one case.
	word = word[:max(0, strings.IndexAny(word, "_-"))]
	if len(word) < 3 || !isUpper(word) && (next == 0 || word[1:] != strings.ToLower(word[1:])) {
		return ""
	}
	return word
}

// lowerCase is the bit that makes an ASCII letter small.
const lowerCase = 0x20

func isDigit(b byte) bool        { return b >= '0' && b <= '9' }
func isLetter(b byte) bool       { return b|lowerCase >= 'a' && b|lowerCase <= 'z' || b >= utf8.RuneSelf }
func isAlphanumeric(b byte) bool { return isDigit(b) || isLetter(b) }
func isMark(b byte) bool         { return !isAlphanumeric(b) }
func isJoiner(b byte) bool       { return b == '_' || b == '-' || b == '.' }
func isHex(word string) bool     { return strings.Trim(word, "0123456789abcdefABCDEF") == "" }

// isScrambled reports whether a word has capitals among small letters, as in a random id that may hold _ and - too.
func isScrambled(word string) bool {
	return !isUpper(word) && word[1:] != strings.ToLower(word[1:])
}

func isUpper(word string) bool {
	return !strings.ContainsFunc(word, func(r rune) bool { return r >= 'a' && r <= 'z' })
}
