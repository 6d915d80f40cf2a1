package syntax

import "testing"

func TestPython(t *testing.T) {
	const (
		source = "def f(): # it's\n\"\"\"a\n\"b\" if\"\"\" or 7 // x"
		want   = "kkk......cccccc.ssssssssssssss.kk.n....."
	)
	got := ""
	for _, class := range Classify(Named("answer.py"), []rune(source)) {
		got += map[Class]string{Ordinary: ".", Keyword: "k", String: "s", Number: "n", Comment: "c"}[class]
	}
	if got != want {
		t.Errorf("got\n%s, want\n%s", got, want)
	}
}
