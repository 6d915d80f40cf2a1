package labs

import (
	"slices"
	"testing"
)

func TestAnAnswerIsTakenInTheChosenLanguage(t *testing.T) {
	both := Files{JavaScriptFile: "", "helper.mjs": "", PythonFile: "", TableFile: ""}
	if got := both.In(Python).Names(); !slices.Equal(got, []string{PythonFile, TableFile}) {
		t.Errorf("got %v", got)
	}
	if got := both.In(JavaScript).In(Python).Module(); got != JavaScriptFile {
		t.Errorf("an answer in one language must stay whole, and has %q", got)
	}
	if got := (Files{JavaScriptFile: "", TypeScriptFile: ""}).Module(); got != TypeScriptFile {
		t.Errorf("got %q", got)
	}
}

func TestOneTextServesBothLanguages(t *testing.T) {
	const source = "Return {{js:`{ a }`|py:`{'a': a}`}} or {{js:null|py:{}}}.\n\n" +
		"```js\nalone\n```\n\nText.\n\n```js\n`a`\n\nb\n```\n\n```python\nc\n```\n{{figure}}"
	for language, want := range map[Language]string{
		JavaScript: "Return `{ a }` or null.\n\n```js\nalone\n```\n\nText.\n\n```js\n`a`\n\nb\n```\n{{figure}}",
		Python:     "Return `{'a': a}` or {}.\n\n```js\nalone\n```\n\nText.\n\n```python\nc\n```\n{{figure}}",
	} {
		if got := language.ChooseWords(source); got != want {
			t.Errorf("in %s, got %q", language, got)
		}
	}
}

func TestPythonRenamesFunctionsButNotAttributes(t *testing.T) {
	functions := []string{"totalSpent"}
	const source = "In answer.mjs, `totalSpent(id)` adds up a `customerId`."
	if got := Python.say(source, functions); got != "In answer.py, `total_spent(id)` adds up a `customerId`." {
		t.Errorf("got %q", got)
	}
	if got := JavaScript.say(source, functions); got != source {
		t.Errorf("got %q", got)
	}
}
