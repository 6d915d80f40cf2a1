package labs

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"ddblab/internal/base/lists"
	"ddblab/internal/test/must"
)

// foreignWords matches, for each language, what only a learner of the other should read.
var foreignWords = map[Language]*regexp.Regexp{
	Python: regexp.MustCompile("```js\\b|\\.mjs\\b|===|\\) =>|`(null|undefined)`|`(const|let|export|function) |\\bnew \\w+Command\\b|" +
		`\b(JavaScript|[Aa]wait(ed|ing)?|async|[Tt]hrow(s|n|ing)?|threw an|` +
		`Promise|console\.log|JSON\.(stringify|parse)|Date\.now|Math\.\w+)\b`),
	JavaScript: regexp.MustCompile("```python|\\.py\\b|`None`|`def |\\b(boto3|Decimal|dicts?)\\b"),
}

func expectWordedFor(t *testing.T, language Language, place, words string) {
	t.Helper()
	for line := range strings.Lines(words) {
		if strings.Contains(line, "{{js:") || strings.Contains(line, "|py:") {
			t.Errorf("%s, in %s, has a mark left: %s", place, language, line)
		} else if found := foreignWords[language].FindString(line); found != "" {
			t.Errorf("%s, in %s, has %q: %s", place, language, found, line)
		}
	}
}

func TestEachExerciseReadsInOneLanguage(t *testing.T) {
	for _, original := range must.Value(Builtin()).Exercises() {
		for _, language := range Languages {
			exercise := original.In(language)
			spec := must.Value(exercise.Spec())
			texts := lists.Map(spec.texts(), func(words *string) string { return *words })
			texts = slices.AppendSeq(append(texts, exercise.Title, exercise.Lab.Summary, exercise.Lab.Rule), maps.Values(spec.Waive))
			for _, scenario := range spec.Scenarios {
				Walk(scenario.Steps, func(step *Step) {
					texts = append(texts, lists.Map(step.Checks, func(c Check) string { return spec.Say(string(c.Never)) })...)
				})
			}
			expectWordedFor(t, language, exercise.ID, strings.Join(texts, "\n"))
		}
	}
}

func TestPythonTextsNameFunctionsInSnakeCase(t *testing.T) {
	spec := must.Value(must.Value(OpenExercise("", "query-vs-scan/every-page")).In(Python).Spec())
	if !strings.Contains(spec.Task, "total_spent") || strings.Contains(spec.Task, "totalSpent") {
		t.Errorf("the task is %s", spec.Task)
	}
	if !slices.Contains(spec.Functions(), "totalSpent") {
		t.Errorf("the steps must keep their names, and call %v", spec.Functions())
	}
}

func TestPythonTextsNameParametersInSnakeCase(t *testing.T) {
	spec := must.Value(must.Value(OpenExercise("", "work-queue/lease")).In(Python).Spec())
	if !strings.Contains(spec.Task, "take(task_id, worker)") {
		t.Errorf("got %s", spec.Task)
	}
}

func TestRulesAndGlossaryReadInPython(t *testing.T) {
	expect := func(place string, texts ...string) {
		expectWordedFor(t, Python, place, Python.ChooseWords(strings.Join(texts, "\n")))
	}
	for _, rule := range Rules {
		expect(rule.Name, rule.Title, rule.Demand, rule.Method)
	}
	glossary := must.Value(must.Value(Builtin()).Glossary())
	for _, term := range glossary.Terms {
		expect(term.Name, term.Meaning, term.SQL, term.Example)
	}
	for _, guide := range glossary.Guides {
		expect(guide.Name, guide.Text)
	}
}
