// Package text reads what people save and writes what people read: file
// encodings, strings that are safe on a terminal, numbers and near misses.
package text

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	encodings "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NewReader streams a saved file as UTF-8, without its byte order mark.
func NewReader(r io.Reader) io.Reader {
	return transform.NewReader(r, encodings.BOMOverride(transform.Nop))
}

// Decode turns a saved file into text with \n line ends. It reads UTF-8, and
// UTF-16 that starts with a byte order mark.
func Decode(data []byte) (string, error) {
	decoded, _, err := transform.Bytes(encodings.BOMOverride(transform.Nop), data)
	if err != nil {
		return "", fmt.Errorf("not readable as text (%w); save the file as UTF-8", err)
	}
	s := strings.ReplaceAll(strings.ReplaceAll(string(decoded), "\r\n", "\n"), "\r", "\n")
	if strings.ContainsRune(s, 0) {
		return "", errors.New("holds NUL bytes, so it is binary or UTF-16 without a byte order mark; save the file as UTF-8")
	}
	if !utf8.ValidString(s) {
		for i, line := range strings.Split(s, "\n") {
			if !utf8.ValidString(line) {
				return "", fmt.Errorf("line %d is not valid UTF-8; save the file as UTF-8", i+1)
			}
		}
	}
	return s, nil
}

// Safe makes s inert on a terminal. Newlines and tabs stay, carriage returns
// go, and other control characters and direction overrides become U+FFFD, so
// that the rest of an escape sequence shows as ordinary text.
func Safe(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t':
			return r
		case r == '\r':
			return -1
		case unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.Is(unicode.Bidi_Control, r):
			return utf8.RuneError
		}
		return r
	}, s)
}

// Cut shortens s to at most that many characters, ending in an ellipsis if it was longer.
func Cut(s string, most int) string {
	if utf8.RuneCountInString(s) <= most {
		return s
	}
	return fmt.Sprintf("%.*s…", most-1, s)
}

// Squeeze joins the words of s with single spaces.
func Squeeze(s string) string { return strings.Join(strings.Fields(s), " ") }

// OneLine makes someone else's text a single line that is inert on a terminal.
func OneLine(s string) string { return Squeeze(Safe(s)) }

// LineAt is the number, from 1, of the line that holds a byte of s, or of the last line.
func LineAt(s string, offset int) int { return 1 + strings.Count(s[:min(offset, len(s))], "\n") }
