package text

import "testing"

func TestCell(t *testing.T) {
	for given, want := range map[string]string{
		"Ada Lovelace": "Ada Lovelace", "": "", "a-b": "a-b", "two\r\nlines": "two lines",
		"=1+1": "'=1+1", "\t @SUM(A1)": "'@SUM(A1)", "-2": "'-2", "＝1": "'＝1", "x;=1": "x;'=1", "\x1b[2J": "\ufffd[2J",
	} {
		if got := Cell(given); got != want {
			t.Errorf("Cell(%q) = %q, want %q", given, got, want)
		}
	}
}
