package labs

import (
	"slices"

	"ddblab/internal/base/lists"
	"ddblab/internal/base/text"
)

// Rule is something that every written answer must do, unless its exercise waives it.
// Its name is also that of the check which fails.
type Rule struct {
	Name  string
	Title string
	// Demand says what the answer must do, and Method how the grader finds out. Both are Markdown, for ChooseWords.
	Demand, Method string
	// ForScripts marks the rules that console commands are held to as well as functions.
	ForScripts bool
}

// The names of the rules.
const (
	RulePages   = "every-page"
	RuleBatches = "every-batch"
	RuleErrors  = "errors"
	RuleAwaits  = "awaits"
	RuleMemory  = "memory"
	RuleInputs  = "any-input"
)

// Rules lists the rules for every answer.
var Rules = []Rule{{
	Name: RulePages, Title: "Read every page", ForScripts: true,
	Demand: "A Query or a Scan can stop early. " +
		"Continue from its `LastEvaluatedKey` until a reply has none, or until you have all that you need.",
	Method: "The check ends pages after three items, as very large items would. " +
		"A request with its own `Limit` of 100 or less is not cut short.",
}, {
	Name: RuleBatches, Title: "Finish every batch", ForScripts: true,
	Demand: "A batch can succeed and still leave `UnprocessedKeys` or `UnprocessedItems`. Send them again, and wait longer " +
		"before each try. You may stop after you have sent them again three times, but then end with an error.",
	Method: "The check leaves most of a batch unprocessed, up to twelve times in a row.",
}, {
	Name: RuleErrors, Title: "Let errors through",
	Demand: "Any request can fail. Catch only the error that you expect, by its name, and {{js:throw|py:raise}} all other errors again.",
	Method: "The check makes each request fail, one at a time, with each kind of error. " +
		"The call must {{js:throw|py:raise}} an error, or still give the right result.",
}, {
	Name: RuleAwaits, Title: "Wait for your writes",
	Demand: "Return only when every write has been answered. A server can be stopped as soon as a function returns.",
	Method: "The check notes each write that finishes after your function has returned.",
}, {
	Name: RuleMemory, Title: "Remember nothing that can change",
	Demand: "Other servers change the table too, so do not use data that an earlier call kept in a variable. " +
		"Calls can also run at the same time, so each needs its own variables.",
	Method: "The check calls your function before and after the table changes, without restarting your code. " +
		"It also makes several calls at the same time.",
}, {
	Name: RuleInputs, Title: "Work for any input", ForScripts: true,
	Demand: "The answer must be right for all the data and arguments that the task allows, not only for those that you can see.",
	Method: "The check makes new data each time, with long lists and with rows at the ends of each range. " +
		"It asks for pages of one row, and for more rows than there are.",
}}

// Rules lists the rules that an exercise's answer is held to. A prediction, a form or a table alone runs no code, and has none.
func (e *Exercise) Rules() ([]Rule, error) {
	spec, err := e.Spec()
	if err != nil {
		return nil, err
	}
	steps := slices.Clone(spec.World.Setup)
	for _, scenario := range spec.Scenarios {
		steps = append(steps, scenario.Steps...)
	}
	all := Scenario{Steps: steps}
	runs := all.Has((*Step).ByAnswer)
	hasFunctions := all.Has(func(step *Step) bool { return step.ByAnswer() && step.Call != "" })
	return slices.DeleteFunc(slices.Clone(Rules), func(rule Rule) bool {
		return spec.Waives(rule.Name) || !hasFunctions && (!runs || !rule.ForScripts)
	}), nil
}

// Waives reports whether the exercise lets its answers off a rule.
func (spec *Spec) Waives(rule string) bool { return spec.Waive[rule] != "" }

// RuleNamed returns the rule of that name, if there is one.
func RuleNamed(name string) (Rule, bool) {
	at := slices.IndexFunc(Rules, func(rule Rule) bool { return rule.Name == name })
	return Rules[max(at, 0)], at >= 0
}

func (s *source) waivers(spec *Spec) {
	names := lists.Map(Rules, func(rule Rule) string { return rule.Name })
	for name, reason := range spec.Waive {
		s.Expect(slices.Contains(names, name), "$.waive."+name, "there is no rule %q; the rules are %s", name, text.List(names))
		s.Expect(reason != "", "$.waive."+name, "give the reason why %s does not apply here", name)
	}
	for name, reason := range spec.Equivalent {
		s.Expect(reason != "", "$.equivalent", "give the reason why %q is as right as the answer that it was made from", name)
	}
}
