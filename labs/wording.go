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

// Say puts a text about the exercise in its Language. For Python, that also renames the answer's file and its functions.
func (e *Exercise) Say(source string) string {
	language := e.Language()
	source = language.ChooseWords(source)
	spec, err := e.Spec()
	if language != Python || err != nil {
		return source
	}
	functions := spec.Functions()
	return camelCase().ReplaceAllStringFunc(strings.ReplaceAll(source, JavaScriptFile, PythonFile), func(word string) string {
		if slices.Contains(functions, word) {
			return text.SnakeCase(word)
		}
		return word
	})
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
