package text

import (
	"strings"
	"testing"
)

func TestDecode(t *testing.T) {
	for name, saved := range map[string]string{
		"plain":     "é\nb",
		"BOM":       "\xef\xbb\xbfé\nb",
		"CRLF":      "é\r\nb",
		"CR":        "é\rb",
		"UTF-16 LE": "\xff\xfe\xe9\x00\r\x00\n\x00b\x00",
		"UTF-16 BE": "\xfe\xff\x00\xe9\x00\n\x00b",
	} {
		if got, err := Decode([]byte(saved)); err != nil || got != "é\nb" {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
	for saved, cause := range map[string]string{"a\ncaf\xe9": "line 2", "a\x00b\x00": "NUL"} {
		if _, err := Decode([]byte(saved)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want an error naming %s", saved, err, cause)
		}
	}
}

func TestWording(t *testing.T) {
	for _, c := range [][2]string{
		{Safe("a\x1b[2J\tb\r\n\u009b\u202eé"), "a\ufffd[2J\tb\n\ufffd\ufffdé"},
		{Count(999), "999"},
		{Count(-123456), "-123,456"},
		{Count(1234567), "1,234,567"},
		{Units(0), "0"},
		{Units(2.5), "2.5"},
		{Units(1200), "1,200"},
		{Units(1.0 / 3), "0.33"},
		{Plural(1, "item"), "1 item"},
		{Plural(4812, "item"), "4,812 items"},
		{Plural(0, "index"), "0 indexes"},
		{Plural(2, "query"), "2 queries"},
		{Plural(2, "key"), "2 keys"},
		{Closest("Sprase-index", []string{"stale-index", "sparse-index"}), "sparse-index"},
		{Closest("weather", []string{"stale-index", "port"}), ""},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
