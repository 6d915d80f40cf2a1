package markup

import "testing"

func TestOtherPeoplesTextStaysText(t *testing.T) {
	for _, c := range []struct{ name, got, want string }{
		{"markup", Escape("# <b>*a*</b> ![x](y)"), `\# \<b>\*a\*\</b> !\[x\](y)`},
		{"marks that depend on their place", Escape("> A#1 > 2 #"), `\> A#1 > 2 \#`},
		{"several lines", Escape(" a\n\nb\x1b "), "a b\ufffd"},
		{"a bar in a span", Code("a|b#1"), "`a\\|b#1`"},
		{"a backtick in a span", Code("a`b"), "a\\`b"},
		{"an empty span", Code(""), ""},
		{"a fence in a block", Block("sh", "````\n# no heading\n"), "`````sh\n````\n# no heading\n`````"},
		{"a table", Header("a", "b") + Row(Escape("1|2"), ""), "| a | b |\n| --- | --- |\n| 1\\|2 |  |\n"},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, c.got, c.want)
		}
	}
}
