package lab

import (
	"regexp"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"ddblab/labs"
	"ddblab/tui/views/markdown"
	"ddblab/tui/views/syntax"
	"ddblab/tui/widgets/editor"
	"ddblab/tui/widgets/keys"
	"ddblab/tui/widgets/screen"
)

// blocks are the lesson's examples in the language of the file in the editor. Commands go to the prompt instead.
func (s *Screen) blocks() []string {
	if s.files == nil || s.prediction != nil {
		return nil
	}
	names, shown := s.files.Names()
	if lang := syntax.Named(names[shown]); lang != syntax.Shell && lang != syntax.Text {
		return slices.DeleteFunc(markdown.Blocks(s.lesson.task, lang), outline.MatchString)
	}
	return nil
}

// outline matches code that has three dots in place of a part, and so would not run.
var outline = regexp.MustCompile(`(?m)\.\.\. *([,)\]}]|$)`)

// bringBlock puts the next example in the editor, in place of the last one if that is untouched.
func (s *Screen) bringBlock() tea.Cmd {
	blocks := s.blocks()
	err := s.files.Edit(func(e *editor.Editor) error {
		if s.lesson.brought > 0 && e.Text() == s.lesson.broughtText {
			e.Undo()
		}
		e.Bring(blocks[s.lesson.brought%len(blocks)])
		s.lesson.brought, s.lesson.broughtText = s.lesson.brought+1, e.Text()
		return nil
	})
	if err != nil {
		return screen.Report(err)
	}
	return tea.Batch(s.focusOn(answerPane), screen.Say("The lesson's example is now in your answer. "+keys.Undo.Label+" undoes this."))
}

// showWork opens each file at its place to change, and shows the first that has one. A design begins with its keys.
func (s *Screen) showWork() {
	names, _ := s.files.Names()
	table, first := slices.Index(names, labs.TableFile), -1
	if spec, err := s.ex.Spec(); err == nil && table >= 0 {
		s.files.Show(table)
		s.files.Editor().GoPast(spec.OpenAt)
	}
	for file := range names {
		if s.files.Show(file); s.files.Editor().GoToWork() && (first < 0 || file == table) {
			first = file
		}
	}
	if first < 0 || table >= 0 && !strings.Contains(s.files.Saved()[names[first]], editor.Blank) && s.untouched(labs.TableFile) {
		first = max(0, table)
	}
	s.files.Show(first)
}

func (s *Screen) untouched(name string) bool { return s.files.Saved()[name] == s.lesson.starter[name] }

// showBlank goes to a blank of the starter that the answer still has, and reports whether there is one.
func (s *Screen) showBlank() bool {
	names, shown := s.files.Names()
	for file, name := range names {
		if s.files.Show(file); strings.Contains(s.lesson.starter[name], editor.Blank) && s.files.Editor().FirstBlank() {
			return true
		}
	}
	s.files.Show(shown)
	return false
}
