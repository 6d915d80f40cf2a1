package judge

import (
	"fmt"
	"strings"
	"testing"

	"ddblab/checks/play/history"
)

func TestALongTimelineKeepsWhatTheFindingIsAbout(t *testing.T) {
	steps := make([]Moment, 100)
	for i := range steps {
		steps[i] = Moment{Kind: history.Sent, Text: fmt.Sprintf("id=o-%d", i)}
	}
	story := func(finding string) string {
		var told []string
		for _, m := range abridge(steps, finding) {
			told = append(told, strings.TrimPrefix(m.Text, "id=o-"))
		}
		return strings.Join(told, ",")
	}
	want := "… 46 steps left out,46,47,48,49,50,51,… 45 steps left out,97,98,99"
	if got := story("Order o-50 is wrong, of 20."); got != want {
		t.Errorf("with an item named: got %s, want %s", got, want)
	}
	if got := story("Too slow."); !strings.HasPrefix(got, "0,1,") || !strings.Contains(got, ",17,… 64 steps left out,82,") {
		t.Errorf("with none named: %s", got)
	}
	steps[30] = Moment{Kind: history.Crashed, Text: "killed"}
	if got := story("Too slow."); !strings.Contains(got, "29,killed,31") {
		t.Errorf("with a crash: %s", got)
	}
}
