package desk

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"ddblab/checks"
	"ddblab/internal/base/safefile"
	"ddblab/internal/runtime/python"
	"ddblab/labs"
)

const (
	languageName    = "language.json"
	languageVersion = 1
)

// languageChoice is kept once for a home, whatever courses are taken there.
type languageChoice struct {
	Language labs.Language `json:"language"`
}

func (d *Desk) languageFile() safefile.File[languageChoice] {
	return safefile.File[languageChoice]{Path: filepath.Join(d.Home(), languageName), Version: languageVersion, Notify: d.Notify}
}

// chosen is the language that the learner asked for, now or earlier, or "". It is read once, so that a choice
// made in another window never changes the file under an open editor.
func (d *Desk) chosen() labs.Language {
	if known := d.language.Load(); known != nil {
		return *known
	}
	language := d.config.Language
	if language == "" {
		choice, err := d.languageFile().Load()
		if err != nil {
			d.Notify(err.Error())
		}
		language, _ = labs.ParseLanguage(string(choice.Language)) // anything else is no choice
	}
	d.language.CompareAndSwap(nil, &language)
	return *d.language.Load()
}

// ChooseLanguage changes the learner's language, and remembers it. After an error, it holds until the program ends.
func (d *Desk) ChooseLanguage(language labs.Language) error {
	d.language.Store(&language)
	if _, err := d.languageFile().Update(func(choice *languageChoice) { choice.Language = language }); err != nil {
		return fmt.Errorf("your choice of %s was not saved: %w", language.Title(), err)
	}
	return nil
}

// Language is the one that the learner chose, or else has been writing. It is JavaScript for a new learner.
func (d *Desk) Language() labs.Language {
	if chosen := d.chosen(); chosen != "" {
		return chosen
	}
	return cmp.Or(d.habit(), labs.JavaScript)
}

// Undecided reports whether ex offers a choice of language that the learner has yet to make.
func (d *Desk) Undecided(ex *labs.Exercise) bool {
	return len(ex.Languages()) > 1 && d.chosen() == "" && d.findHabit() == ""
}

// findHabit gives the language of a learner who never chose one, or "" if they have written no function.
func (d *Desk) findHabit() labs.Language {
	if d.progress.State().BeforePython {
		return labs.JavaScript
	}
	for _, language := range labs.Languages {
		if slices.ContainsFunc(d.Course().Exercises(), func(ex *labs.Exercise) bool { return written(ex, language, d.Dir(ex)) }) {
			return language
		}
	}
	return ""
}

// In is the exercise in the learner's language. Until they choose one, a file that they wrote for it decides.
func (d *Desk) In(ex *labs.Exercise) *labs.Exercise {
	language := d.Language()
	if d.chosen() == "" {
		language = prefer(language, func(other labs.Language) bool { return written(ex, other, d.Dir(ex)) })
	}
	return ex.In(language)
}

// inLanguageOf is the exercise in the language of the answer in dir. If that has both, the learner's decides.
func (d *Desk) inLanguageOf(ex *labs.Exercise, dir string) *labs.Exercise {
	return ex.In(prefer(d.Language(), func(language labs.Language) bool { return moduleIn(dir, language) != "" }))
}

// prefer gives the first language that passes the test, trying the usual one first. If none does, it gives that one.
func prefer(usual labs.Language, test func(labs.Language) bool) labs.Language {
	order := append([]labs.Language{usual}, labs.Languages...)
	return order[max(0, slices.IndexFunc(order, test))]
}

// moduleIn names the file in dir that holds functions in a language, or is "".
func moduleIn(dir string, language labs.Language) string {
	for _, name := range language.ModuleFiles() {
		if exists(filepath.Join(dir, name)) {
			return name
		}
	}
	return ""
}

// written reports whether dir holds functions in a language, other than those of the starter.
func written(ex *labs.Exercise, language labs.Language, dir string) bool {
	name := moduleIn(dir, language)
	if name == "" || !slices.Contains(ex.Languages(), language) {
		return false
	}
	files, _ := ex.In(language).Starter() // whatever needs the starter reports the error
	content, err := readText(filepath.Join(dir, name))
	return err != nil || content != files[name]
}

// overlookedNotes points to an answer in another language, if the one that was graded is still the starter.
func (d *Desk) overlookedNotes(ex *labs.Exercise) []string {
	graded := ex.Language()
	other := prefer(graded, func(language labs.Language) bool { return written(ex, language, d.Dir(ex)) })
	if other == graded {
		return nil
	}
	const note = "Your language is %s, so %s was checked, and not your %s. To change that, run `ddblab language %s`."
	return []string{fmt.Sprintf(note, graded.Title(), moduleIn(d.Dir(ex), graded), moduleIn(d.Dir(ex), other), other)}
}

// Lack says what the machine lacks for the learner's language, with the remedy, or is nil. It may take a moment.
func (d *Desk) Lack() (err error) {
	if d.Language() == labs.Python {
		_, err = python.Find(os.Environ())
	}
	return withWayRound(err)
}

func withWayRound(err error) error {
	if errors.Is(err, python.ErrMissing) {
		const wayRound = "JavaScript needs nothing installed. To use it, run `ddblab language javascript`, or choose it in the menu"
		return fmt.Errorf("%w\n%s", err, wayRound)
	}
	return err
}

// TrustsPython reports whether answers may run where the kernel cannot confine Python. A pack's starter is a stranger's code.
func (d *Desk) TrustsPython() bool { return d.config.TrustPython || d.Course().Dir == "" }

// Job asks for the verdict on one of the learner's own answers.
func (d *Desk) Job(ex *labs.Exercise, answer labs.Files, seed int64) checks.Job {
	return checks.Job{
		Pack: d.Course().Dir, ID: ex.ID, Answer: answer, Seed: seed, Language: d.In(ex).Language(), TrustPython: d.TrustsPython(),
	}
}
