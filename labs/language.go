package labs

import (
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
)

// Language is what the functions of an answer are written in.
type Language string

// The languages. TypeScript counts as JavaScript.
const (
	JavaScript Language = "javascript"
	Python     Language = "python"
)

// Languages lists them in the order in which a course's own answers are preferred. The first needs nothing installed.
var Languages = []Language{JavaScript, Python}

// Title is the language's name in a sentence.
func (l Language) Title() string {
	return map[Language]string{JavaScript: "JavaScript", Python: "Python"}[l]
}

// ParseLanguage reads a language's name, or a short form of it.
func ParseLanguage(name string) (Language, error) {
	switch strings.ToLower(strings.TrimSpace(name)) {
	case "python", "python3", "py":
		return Python, nil
	case "javascript", "js", "typescript", "ts":
		return JavaScript, nil
	}
	return "", errors.New("choose python or javascript")
}

// The files that hold an answer's functions.
const (
	JavaScriptFile = "answer.mjs"
	TypeScriptFile = "answer.ts"
	PythonFile     = "answer.py"
)

// moduleFiles has TypeScript first, since it is written beside a starter in JavaScript.
var moduleFiles = []string{TypeScriptFile, JavaScriptFile, PythonFile}

// ModuleFiles names the files that can hold an answer's functions in this language, the preferred one first.
func (l Language) ModuleFiles() []string {
	return slices.DeleteFunc(slices.Clone(moduleFiles), func(name string) bool { return LanguageOf(name) != l })
}

// LanguageOf gives the language of a file, or "" if it holds no code.
func LanguageOf(file string) Language {
	return map[string]Language{".mjs": JavaScript, ".js": JavaScript, ".ts": JavaScript, ".py": Python}[path.Ext(file)]
}

// Module names the file that holds the answer's functions, or is "" if there is none.
func (f Files) Module() string {
	for _, name := range moduleFiles {
		if _, written := f[name]; written {
			return name
		}
	}
	return ""
}

// Language is that of the answer's functions, or "" if it has none.
func (f Files) Language() Language { return LanguageOf(f.Module()) }

// In leaves out the code of the other languages, provided that the answer has a module in this one.
func (f Files) In(language Language) Files {
	chosen := maps.Clone(f)
	maps.DeleteFunc(chosen, func(name, _ string) bool { return LanguageOf(name) != "" && LanguageOf(name) != language })
	if chosen.Module() == "" {
		return f
	}
	return chosen
}

// Languages lists those in which the exercise has a reference answer. It is empty unless the learner writes functions.
func (e *Exercise) Languages() []Language {
	return slices.DeleteFunc(slices.Clone(Languages), func(language Language) bool {
		return !slices.ContainsFunc(language.ModuleFiles(), func(name string) bool {
			_, err := fs.Stat(e.pack, e.Path(path.Join(referenceDir, name)))
			return err == nil
		})
	})
}

// In is a copy of the exercise whose answers and texts are for a learner who writes that language.
func (e *Exercise) In(language Language) *Exercise {
	copied := *e
	copied.wanted = language
	return &copied
}

// Language is the one that the exercise is shown in: the learner's, unless it has answers only in another.
func (e *Exercise) Language() Language {
	offered := e.Languages()
	if len(offered) == 0 {
		offered = Languages
	}
	return offered[max(0, slices.Index(offered, e.wanted))]
}
