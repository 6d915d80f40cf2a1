package lab

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"ddblab/labs"
	"ddblab/tui/widgets/editor"
	"ddblab/tui/widgets/keys"
	"ddblab/tui/widgets/screen"
	"ddblab/tui/widgets/terminal"
)

const starterName = "the task's command"

// examples are the commands of the lesson, then those of the debrief. A prediction's
// are kept back until it is made, since running them would give it away.
func (s *Screen) examples() []string {
	if s.ex.Kind == labs.Predict && s.desk.Status(s.ex.ID).Attempts == 0 {
		return nil
	}
	return slices.Concat(s.lesson.commands, s.grading.commands)
}

// ownCommand is the answer to a command exercise, as the prompt takes it. It begins as the starter.
func (s *Screen) ownCommand() string {
	if s.files == nil {
		return ""
	}
	return s.atPrompt(s.files.Saved())
}

// atPrompt is the script of an answer without the comments at its top, since the task is above the prompt.
func (s *Screen) atPrompt(answer labs.Files) string {
	if s.ex.Kind != labs.Command {
		return ""
	}
	script := strings.TrimSpace(answer[labs.ScriptFile])
	for strings.HasPrefix(script, "#") && !strings.HasPrefix(script, "# TODO") {
		_, script, _ = strings.Cut(script, "\n")
		script = strings.TrimSpace(script)
	}
	return script
}

func (s *Screen) isStarter() bool {
	return s.files != nil && s.untouched(labs.ScriptFile)
}

// offerOwnCommand puts the answer at the prompt, unless something is there.
func (s *Screen) offerOwnCommand() {
	if command := s.ownCommand(); command != "" && s.bench.Terminal.Typed() == "" {
		s.bench.Terminal.Type(command)
		s.arrived, s.lesson.onTask = true, true
	}
}

// nextCommand is what the key for fetching brings: each example, the starter, and round again.
func (s *Screen) nextCommand() (command, name string) {
	type offer struct{ command, name string }
	var offers []offer
	examples := s.examples()
	for i, example := range examples {
		offers = append(offers, offer{example, fmt.Sprintf("example %d of %d", i+1, len(examples))})
	}
	if len(examples) == 1 {
		offers[0].name = "the example"
	}
	if starter := s.atPrompt(s.lesson.starter); starter != "" {
		offers = append(offers, offer{starter, starterName})
	}
	if len(offers) == 0 {
		return "", ""
	}
	next := offers[s.lesson.fetched%len(offers)]
	return next.command, next.name
}

// fetch brings something from the lesson: code into the editor, or a command to the prompt.
func (s *Screen) fetch() tea.Cmd {
	command, name := s.nextCommand()
	switch {
	case len(s.blocks()) > 0 && (s.focus == answerPane || command == ""):
		return s.bringBlock()
	case command != "":
		if typed := s.bench.Terminal.Typed(); typed != "" && typed != command && typed == s.ownCommand() {
			s.sayOwnCommandWaits()
		}
		s.bench.Terminal.Type(command)
		s.arrived, s.lesson.onTask = true, name == starterName
		s.lesson.fetched++
		return s.focusOn(consolePane)
	case len(s.lesson.commands) > 0:
		return tea.Batch(s.focusOn(answerPane), screen.Say("Make your prediction first. Then you can run the examples."))
	}
	return screen.Say("This lesson has no complete example to copy.")
}

func (s *Screen) sayOwnCommandWaits() {
	remark := "Your answer is still in the Answer pane."
	if s.isStarter() {
		remark = fmt.Sprintf("To get %s back, press %s until you see it.", starterName, keys.Fetch.Label)
	}
	s.bench.Terminal.Print(terminal.Remark, remark)
}

// typeAtPrompt gives a key to the console.
func (s *Screen) typeAtPrompt(press tea.KeyPressMsg) tea.Cmd {
	if keys.Enter.Is(press) {
		s.makeWayFor(asksForHelp)
	}
	typed := s.bench.Terminal.Typed()
	switch {
	case keys.Ask.Is(press) && typed == "":
		return s.hint()
	case keys.Enter.Is(press) && strings.TrimSpace(typed) == "hint":
		s.bench.Terminal.Clear()
		return s.hint()
	}
	cmd := s.bench.Type(press)
	if s.bench.Running() {
		s.advising = false
	}
	if keys.Enter.Is(press) && s.bench.Running() && s.lesson.onTask { // after a try at the task, a new try is nearer than an example
		s.lesson.fetched = len(s.examples())
	}
	s.makeWayFor(beginsCommand)
	return cmd
}

var (
	beginsCommand = regexp.MustCompile(`^(aws|call|explain|help|lab|echo|#|(?i:select)) `)
	asksForHelp   = regexp.MustCompile(`^(help|hint|explain|lab)$`)
)

// makeWayFor notices a whole new command that is being typed into the untouched answer, and takes the answer away.
func (s *Screen) makeWayFor(command *regexp.Regexp) {
	own := s.ownCommand()
	head, tail, _ := strings.Cut(own, editor.Blank)
	typed, hasHead := strings.CutPrefix(s.bench.Terminal.Typed(), head)
	typed, hasTail := strings.CutSuffix(typed, tail)
	if head == "" || !hasHead || !hasTail {
		return
	}
	if command.MatchString(typed) && !strings.HasSuffix(strings.TrimRight(head, ` '"`), "--statement") {
		s.sayOwnCommandWaits()
		s.bench.Terminal.Clear()
		_ = s.bench.Terminal.Paste(typed) // it was at the prompt, so it is not too long
	}
}

func (s *Screen) greet() {
	s.bench.Terminal.Print(terminal.Remark, "Commands run on practice data, never on an AWS account. Type help for more.")
}
