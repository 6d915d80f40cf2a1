package lab

import (
	"cmp"
	"context"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"ddblab/checks"
	"ddblab/internal/app/learner/desk"
	"ddblab/internal/base/lists"
	"ddblab/labs"
	"ddblab/tui/widgets/editor"
	"ddblab/tui/widgets/keys"
	"ddblab/tui/widgets/screen"
	"ddblab/tui/widgets/workbench"
)

const blankLeft = "Not checked: there is still a blank, " + editor.Blank + ". Type what belongs there."

// triedOwn reports whether the last command that ran was the learner's own, and no example.
func (s *Screen) triedOwn() bool {
	last := s.bench.LastTry()
	return last != "" && !slices.Contains(s.examples(), last)
}

// lastWorked reports whether the last command is one that an answer could be made of.
func (s *Screen) lastWorked() bool {
	return slices.ContainsFunc(s.bench.Succeeded(), func(entry workbench.Entry) bool { return entry.Script == s.bench.LastTry() })
}

// answerIsInConsole reports whether the learner has worked at the prompt and not in the file, so that a check must mean the prompt.
func (s *Screen) answerIsInConsole() bool {
	typed := s.bench.Terminal.Typed()
	return s.ex.Kind == labs.Command && s.isStarter() && (typed != "" && typed != s.ownCommand() || typed == "" && s.triedOwn())
}

// keepCommand makes the console's command the answer, with the earlier ones that it needs.
func (s *Screen) keepCommand() tea.Cmd {
	command := cmp.Or(strings.TrimSpace(s.bench.Terminal.Typed()), s.bench.LastTry())
	switch {
	case s.files == nil:
		return nil
	case s.bench.Terminal.Prompt().FirstBlank():
		return tea.Batch(s.focusOn(consolePane), screen.Say(blankLeft))
	case command == "":
		return screen.Say("Run a command in the console first. " + keys.Keep.Label + " then makes it your answer.")
	}
	earlier := lists.Map(s.bench.Succeeded(), func(entry workbench.Entry) desk.Entry { return desk.Entry(entry) })
	if last := len(earlier) - 1; last >= 0 && earlier[last].Script == command {
		earlier = earlier[:last]
	}
	if len(earlier) == 0 {
		return s.keep(command, "")
	}
	ctx, round := s.beginRound()
	s.focus, s.grading.progress = resultPane, checks.Progress{Stage: "finding the commands of your answer", Total: 1}
	return s.background(func() func() tea.Cmd {
		script := s.desk.Gather(ctx, s.ex, earlier, command)
		return func() tea.Cmd {
			switch {
			case s.grading.round != round:
				return nil
			case ctx.Err() != nil:
				return s.conclude(checks.Verdict{}, context.Canceled)
			}
			// If the script cannot be saved, no check follows this one.
			s.conclude(checks.Verdict{}, context.Canceled)
			if script == command {
				cmd := s.keep(script, "")
				s.grading.ifFailed = "Only your last command was checked. If you need several, write them in the Answer pane."
				return cmd
			}
			return s.keep(script, "Your earlier commands were needed too. The Answer pane has all that was checked.")
		}
	})
}

// keep saves a script as the answer, and checks it.
func (s *Screen) keep(script, remark string) tea.Cmd {
	keptAs, err := s.keepHandwritten()
	names, _ := s.files.Names()
	s.files.Show(max(0, slices.Index(names, labs.ScriptFile)))
	if err == nil {
		err = s.files.Edit(func(e *editor.Editor) error { e.SetText(script + "\n"); return nil })
	}
	if err != nil {
		return screen.Report(err)
	}
	if keptAs != "" {
		remark = "Your earlier answer is kept in " + keptAs
	}
	if remark == "" {
		return s.submit()
	}
	return tea.Batch(s.submit(), screen.Say(remark))
}

// keepHandwritten sets aside a script that the console's history could not bring back.
func (s *Screen) keepHandwritten() (keptAs string, err error) {
	if slices.Contains(s.desk.History(), strings.TrimSpace(s.files.Saved()[labs.ScriptFile])) {
		return "", nil
	}
	keptAs, err = s.restart()
	s.arrived = true
	return keptAs, err
}
