// Package rules words the page of the rules for every answer, for the TUI and the plain commands alike.
package rules

import (
	"fmt"
	"slices"
	"strings"

	"ddblab/labs"
)

// Title is the name of the page.
const Title = "Rules for every answer"

// Page is Markdown that lists the rules of an exercise, and then those that it waives.
// An exercise that runs no code of the learner's has none, so its page lists them all.
func Page(ex *labs.Exercise) (string, error) {
	spec, err := ex.Spec()
	if err != nil {
		return "", err
	}
	held, err := ex.Rules()
	if err != nil {
		return "", err
	}
	waived := slices.DeleteFunc(slices.Clone(labs.Rules), func(rule labs.Rule) bool { return !spec.Waives(rule.Name) })
	parts := []string{"Your answer must follow these rules, even where the task does not repeat them."}
	switch {
	case len(held) == 0 && len(waived) > 0:
		parts[0] = "No rule applies to this exercise."
	case len(held) == 0:
		parts[0], held = "This exercise runs no code of yours, so no rule applies to it. These are the rules of those that do.", labs.Rules
	}
	for _, rule := range held {
		parts = append(parts, fmt.Sprintf("**%s.** %s", rule.Title, rule.Demand), "> "+rule.Method)
	}
	if len(waived) > 0 {
		parts = append(parts, "## Not required in this exercise")
	}
	for _, rule := range waived {
		parts = append(parts, fmt.Sprintf("**%s.** %s", rule.Title, strings.TrimSpace(spec.Waive[rule.Name])))
	}
	return ex.Language().ChooseWords(strings.Join(parts, "\n\n")), nil
}

// Concern reports whether an exercise has rules of its own to show: some that it applies, or some that it waives.
func Concern(ex *labs.Exercise) bool {
	spec, err := ex.Spec()
	if err != nil {
		return false
	}
	held, _ := ex.Rules() // fails only where Spec has
	return len(held)+len(spec.Waive) > 0
}
