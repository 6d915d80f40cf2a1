package lab

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"ddblab/labs"
	"ddblab/tui/widgets/editor"
	"ddblab/tui/widgets/keys"
	"ddblab/tui/widgets/menu"
)

var (
	fillBlank = keys.Key{Label: "type", Does: "to fill " + editor.Blank}
	editLast  = keys.Key{Label: "↑", Does: "edit the last command"}
	nextBlank = keys.Tab.As("next blank")
)

// Help lists the keys that matter now, beginning with the next step.
func (s *Screen) Help() []keys.Key {
	var help []keys.Key
	switch {
	case s.menu != nil:
		return s.menu.TypingHelp()
	case s.glossary != nil:
		return s.glossary.help()
	case s.bench.DataOpen():
		return s.bench.DataHelp()
	case s.zoomed:
		return []keys.Key{keys.NextPicture.As("next picture"), keys.Menu.As("back")}
	case s.grading.stop != nil && s.focus != consolePane:
		help = []keys.Key{keys.Interrupt.As("stop the check"), s.towards(keys.BackPane, -1)}
	case s.focus == consolePane:
		help = append(s.promptHelp(), s.towards(keys.BackPane, -1))
		if prompt := s.bench.Terminal.Prompt(); prompt.Text() != "" && prompt.Blanks() == 0 {
			help = append(help, keys.Tab)
		}
	case s.showsRules():
		return []keys.Key{keys.Menu.As("close the rules"), keys.Up.As("scroll"), s.onward().Key}
	case s.focus == answerPane && s.prediction != nil:
		return append(s.predictionHelp(), keys.Ask, keys.Data, s.towards(keys.BackPane, -1), keys.Menu)
	case s.unindents():
		help = append(s.editorHelp(), keys.Unindent, keys.Data, s.towards(keys.NextPane, 1))
	case s.focus == answerPane:
		help = append(s.editorHelp(), s.towards(keys.BackPane, -1), keys.Data, s.towards(keys.NextPane, 1))
	default:
		return append(s.readingHelp(), keys.Menu)
	}
	return append(help, keys.Menu.As("menu, hint"))
}

// towards names the pane that a key moves to.
func (s *Screen) towards(key keys.Key, by int) keys.Key {
	return key.As(strings.ToLower(strings.Fields(s.name(s.neighbour(by)))[0]))
}

func (s *Screen) predictionHelp() []keys.Key {
	if s.guessWasRun() {
		return []keys.Key{keys.Enter.As("see the result")}
	}
	return s.prediction.Help()
}

func (s *Screen) readingHelp() []keys.Key {
	help := []keys.Key{s.onward().Key}
	if _, name := s.nextCommand(); s.focus == lessonPane && strings.Contains(name, "example") {
		help = append(help, keys.Fetch.As("try "+name))
	}
	if !s.done() {
		help = append(help, keys.Ask)
	}
	if help = append(help, keys.Data); s.reading().Above()+s.reading().Below() > 0 {
		help = append(help, keys.Up.As("scroll"))
	}
	return append(help, s.towards(keys.Tab, 1))
}

func (s *Screen) promptHelp() []keys.Key {
	prompt, answers := s.bench.Terminal.Prompt(), s.ex.Kind == labs.Command
	command, name := s.nextCommand()
	switch {
	case s.bench.Running():
		return []keys.Key{keys.Interrupt}
	case s.bench.Terminal.Waits():
		return []keys.Key{{Label: "type", Does: "what is missing"}, keys.Interrupt.As("start again")}
	case prompt.Blanks() > 0:
		return blankHelp(prompt)
	case prompt.Text() != "" && answers:
		return []keys.Key{keys.Enter.As("run"), keys.Keep.As("check as my answer")}
	case prompt.Text() != "":
		return []keys.Key{keys.Enter.As("run")}
	case answers && s.triedOwn() && !s.lastWorked():
		return []keys.Key{editLast, keys.Keep.As("check it")}
	case answers && s.triedOwn():
		return []keys.Key{keys.Keep.As("check my last command"), editLast.As("edit it")}
	case command != "" && (answers || s.lesson.fetched < len(s.examples())):
		return []keys.Key{keys.Fetch.As("get " + name)}
	case s.ex.Kind != labs.Predict && !answers:
		return []keys.Key{keys.NextPane.As("write the answer")}
	}
	return []keys.Key{{Label: "type", Does: "a command"}}
}

func blankHelp(e *editor.Editor) []keys.Key {
	switch {
	case !e.OnBlank():
		return []keys.Key{nextBlank}
	case e.Blanks() > 1:
		return []keys.Key{fillBlank, nextBlank}
	}
	return []keys.Key{fillBlank}
}

func (s *Screen) editorHelp() []keys.Key {
	if s.files != nil && s.files.Editor().Blanks() > 0 {
		return blankHelp(s.files.Editor())
	}
	return []keys.Key{keys.Check.As("check my answer")}
}

// consoleKeys are those in the console's border.
func (s *Screen) consoleKeys() (help []keys.Key) {
	if s.bench.Terminal.HoldsDraft() {
		return []keys.Key{keys.Down.As("back to what you were typing")}
	}
	if command, name := s.nextCommand(); command != "" && command != s.bench.Terminal.Typed() {
		help = append(help, keys.Fetch.As("get "+name))
	}
	if help = append(help, keys.Data); s.bench.LastCommand() != "" {
		help = append(help, keys.Raw, keys.PageUp.As("scroll"))
	}
	return help
}

func (s *Screen) listKeys() tea.Cmd {
	s.menu = &menu.Menu{Title: "Keys"}
	for _, k := range []keys.Key{
		keys.NextPane, keys.BackPane, keys.Check.As("check the answer"), keys.Keep.As("check the console's command as the answer"),
		keys.Fetch, keys.Data.As("show or close the data"), keys.Raw.As("console: rows or JSON; editor: redo"),
		keys.Tab.As("next blank, or complete a word"), keys.NextPicture.As("next picture"),
		keys.Hold.As("stop or restart index updates"), keys.Step.As("apply one index update"),
		keys.Interrupt.As("stop a command or a check"), keys.Clear.As("console: clear; editor: next file"),
		{Label: "shift+arrows", Does: "select"}, keys.Unindent.As("unindent the selection"),
		keys.SelectAll, keys.CutRight, keys.CutLeft, keys.PutBack, keys.Undo,
	} {
		s.menu.Items = append(s.menu.Items, menu.Item{Key: k})
	}
	return nil
}
