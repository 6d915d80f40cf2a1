package report

import (
	"testing"
)

func TestAnAnswerCannotEndItsCodeBlock(t *testing.T) {
	if got := fenced("a.sh", "````\n# no heading\n"); got != "`````sh\n````\n# no heading\n`````" {
		t.Errorf("got %q", got)
	}
}
