package editor

import (
	"testing"

	tea "charm.land/bubbletea/v2"

	"ddblab/tui/views/syntax"
	"ddblab/tui/views/theme"
)

func TestTypingBeginsAtThePlaceToChange(t *testing.T) {
	for _, c := range []struct{ starter, typed, want string }{
		{"# fill ___\nget ___ c-___", "a\tb", "# fill ___\nget a c-b"},
		{"___ ___", "\tb\ta", "a b"},
		{"a___b ____ ___", "x", "a___b ____ x"},
		{"one\n# TODO: two\nthree", "!", "one\n# TODO: two!\nthree"},
		{"", "a___b", "a___b"},
	} {
		e := New(theme.Default(), syntax.Shell, c.starter)
		e.GoToWork()
		for _, r := range c.typed {
			if r == '\t' {
				e.Press(tea.KeyPressMsg{Code: tea.KeyTab})
			} else {
				e.Press(tea.KeyPressMsg{Code: r, Text: string(r)})
			}
		}
		if e.Text() != c.want {
			t.Errorf("%q became %q", c.starter, e.Text())
		}
	}
}

func TestABlockOfJSONFindsItsPlace(t *testing.T) {
	const table = "{\n  \"TableName\": \"T\"\n}\n"
	for _, c := range []struct{ starter, block, want string }{
		{table, "\"Indexes\": [\n  1\n]", "{\n  \"TableName\": \"T\",\n  \"Indexes\": [\n    1\n  ]\n}\n"},
		{table, `{"TableName": "U"}`, "{\"TableName\": \"U\"}\n"},
		{`{"Indexes": [___]}`, `{"IndexName": "i"}`, `{"Indexes": [{"IndexName": "i"}]}`},
	} {
		e := New(theme.Default(), syntax.JSON, c.starter)
		e.GoToWork()
		if e.Bring(c.block); e.Text() != c.want {
			t.Errorf("%q gave %q", c.block, e.Text())
		}
		if e.Undo(); e.Text() != c.starter {
			t.Errorf("undoing %q gave %q", c.block, e.Text())
		}
	}
}
