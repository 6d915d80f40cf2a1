package labs

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"ddblab/internal/base/text"
)

// choiceMark matches {{js:TEXT|py:TEXT}}.
var choiceMark = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?s)\{\{js:(.*?)\|py:(.*?\}*)\}\}`) })

// blockPair matches a fenced block of JavaScript, and one of Python that follows it.
var blockPair = sync.OnceValue(func() *regexp.Regexp {
	const lines = "\n(?:.?.?\n|(?:[^`\n]|`[^`\n]).*\n)*```"
	return regexp.MustCompile("(?m)^(```js" + lines + ")\n+(```python" + lines + ")$")
})

var camelCase = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\b[a-z][a-z0-9]*[A-Z]\w*`) })

// signature matches a function with the names of its parameters.
var signature = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\w+\([\w, ]+\)`) })

// ChooseWords keeps, of each {{js:TEXT|py:TEXT}} and each pair of code blocks, the part for one language.
func (l Language) ChooseWords(source string) string {
	part := "${1}"
	if l == Python {
		part = "${2}"
	}
	if strings.Contains(source, "{{js:") {
		source = choiceMark().ReplaceAllString(source, part)
	}
	if strings.Contains(source, "```python") {
		source = blockPair().ReplaceAllString(source, part)
	}
	return source
}

// FunctionName is what an answer in this language calls a function that exercise.yaml names.
func (l Language) FunctionName(name string) string {
	if l == Python {
		return text.SnakeCase(name)
	}
	return name
}

// say is ChooseWords. For Python, it also renames the answer's file, its functions and their parameters.
func (l Language) say(source string, functions []string) string {
	if source = l.ChooseWords(source); l != Python {
		return source
	}
	source = signature().ReplaceAllStringFunc(strings.ReplaceAll(source, JavaScriptFile, PythonFile), func(written string) string {
		if name, _, _ := strings.Cut(written, "("); !slices.Contains(functions, name) {
			return written
		}
		return camelCase().ReplaceAllStringFunc(written, l.FunctionName)
	})
	return camelCase().ReplaceAllStringFunc(source, func(word string) string {
		if slices.Contains(functions, word) {
			return l.FunctionName(word)
		}
		return word
	})
}

// Say puts a sentence that the exercise's jq has made in the language of its other texts.
func (spec *Spec) Say(sentence string) string { return spec.language.say(sentence, spec.Functions()) }

// putIn words all that a learner reads of the exercise for one language.
func (spec *Spec) putIn(language Language) {
	spec.language = language
	functions := spec.Functions()
	for _, words := range spec.texts() {
		*words = language.say(*words, functions)
	}
	for rule, reason := range spec.Waive {
		spec.Waive[rule] = language.say(reason, functions)
	}
}

func (spec *Spec) texts() []*string {
	texts := []*string{&spec.Task, &spec.Debrief}
	for i := range spec.Hints {
		texts = append(texts, &spec.Hints[i].Text)
	}
	for i := range spec.Scenarios {
		texts = append(texts, spec.Scenarios[i].texts()...)
	}
	if question := spec.Predict; question != nil {
		texts = append(texts, &question.Question)
		for i := range question.Choices {
			texts = append(texts, &question.Choices[i].Text, &question.Choices[i].Why)
		}
		for i := range question.Mistakes {
			texts = append(texts, &question.Mistakes[i].Why)
		}
	}
	if card := spec.Scorecard; card != nil {
		for i := range card.Patterns {
			texts = append(texts, &card.Patterns[i].Name, &card.Patterns[i].Title)
		}
	}
	return texts
}

func (s *Scenario) texts() []*string {
	texts := []*string{&s.Name, &s.Pattern}
	Walk(s.Steps, func(step *Step) {
		for i := range step.Checks {
			check := &step.Checks[i]
			if texts = append(texts, &check.Advice); check.State != nil {
				texts = append(texts, &check.State.What)
			}
		}
	})
	return texts
}

// Functions lists the functions of the answer that the exercise calls.
func (spec *Spec) Functions() (names []string) {
	steps := slices.Concat(spec.World.Setup, spec.Explore.Steps)
	for _, scenario := range spec.Scenarios {
		steps = append(steps, scenario.Steps...)
	}
	Walk(steps, func(step *Step) {
		if step.Call != "" && step.ByAnswer() && !slices.Contains(names, step.Call) {
			names = append(names, step.Call)
		}
	})
	return names
}
