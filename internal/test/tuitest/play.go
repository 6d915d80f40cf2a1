package tuitest

import (
	"fmt"
	"slices"
	"strings"

	"ddblab/checks"
	"ddblab/checks/lesson"
	"ddblab/labs"
)

// PlayLab passes every exercise of a lab that is not stretch, through the keyboard, with the
// reference answers. It starts on the lesson of the first, and ends on the recap.
func (term *Terminal) PlayLab(lab *labs.Lab) {
	term.t.Helper()
	for _, ex := range lab.Core() {
		term.Solve(ex)
		// A frame can be read half drawn, so this uses a key that is harmless to repeat.
		for term.Wait("enter next", "enter see what", "enter read on") == "enter read on" {
			before := term.Screen()
			term.Type(PageDown)
			term.Until("scroll", func(screen string) bool { return screen != before })
		}
		term.Type(Enter)
	}
	term.Wait("Lab finished")
}

// Solve goes from an exercise's lesson to its pass.
func (term *Terminal) Solve(ex *labs.Exercise) {
	term.t.Helper()
	solution, _, err := checks.Lesson(ex, labs.ExploreSeed).Solution()
	if err != nil {
		term.t.Fatal(err)
	}
	term.Wait(fmt.Sprintf(" %d/%d ", slices.Index(ex.Lab.Exercises, ex)+1, len(ex.Lab.Exercises)))
	if ex.Kind == labs.Predict {
		term.Type(Ctrl('o'))
		term.Wait("enter run it and see")
		term.Type(lesson.Predicted(solution), Enter)
	} else {
		term.Type(ShiftTab)
		for range solution {
			term.Wait(" · saved")
			for name, content := range solution {
				if strings.Contains(term.Screen(), name+" · saved") {
					term.Type(Ctrl('a'))
					term.Paste(content)
					term.nextFile(name, len(solution))
					break
				}
			}
		}
		term.Type(Ctrl('r'))
	}
	if term.Wait("Result ✓", "Result ✗", "Result !") != "Result ✓" {
		term.t.Fatalf("the reference answer to %s did not pass:\n%s", ex.ID, term.Screen())
	}
	term.Wait("✓ Passed")
}

func (term *Terminal) nextFile(shown string, files int) {
	term.t.Helper()
	if files > 1 {
		term.Type(Ctrl('l'))
		term.Until("leave "+shown, func(screen string) bool { return !strings.Contains(screen, shown+" · saved") })
	}
}
