package mistakes_test

import (
	"os"
	"strings"
	"testing"

	"ddblab/labs"
)

func TestEveryDocumentedMistakeNamesAnExercise(t *testing.T) {
	page, err := os.ReadFile("../../../docs/mistakes.md")
	if err != nil {
		t.Fatal(err)
	}
	course, err := labs.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	mistakes := 0
	for line := range strings.Lines(string(page)) {
		if !strings.HasPrefix(line, "| ") || strings.HasPrefix(line, "| Mistake ") {
			continue
		}
		mistakes++
		cells := strings.Split(strings.Trim(line, "| \r\n"), " | ")
		for id := range strings.SplitSeq(strings.ReplaceAll(cells[len(cells)-1], "`", ""), ", ") {
			if exercise, err := course.Find(id); err != nil || exercise.ID != id {
				t.Errorf("%s: the course has no exercise %q", cells[0], id)
			}
		}
	}
	if mistakes < 20 {
		t.Errorf("the page lists only %d mistakes", mistakes)
	}
}
