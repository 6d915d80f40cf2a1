package labs

import (
	"fmt"
	"maps"
	"slices"

	"ddblab/internal/base/text"
)

// Hint is one step towards the answer. It may be written as its text alone.
type Hint struct {
	Text string `yaml:"text"`
	// Check names the check that the hint helps with. The hint is skipped while the answer passes that check.
	Check string `yaml:"check"`
}

// UnmarshalYAML reads either form of a hint.
func (h *Hint) UnmarshalYAML(decode func(any) error) error {
	var written any
	if err := decode(&written); err != nil {
		return err
	}
	// Text with a colon and a space in it also reads as fields, and is better reported as text that needs quotes.
	if fields, _ := written.(map[string]any); fields["text"] == nil && fields["check"] == nil {
		return decode(&h.Text)
	}
	type withFields Hint
	return decode((*withFields)(h))
}

func (s *source) hints(hints []Hint, checks map[string]bool) {
	s.Expect(len(hints) == 3, "$.hints", "give three hints, from a nudge to nearly the answer")
	for i, hint := range hints {
		if hint.Check == "" {
			continue
		}
		at := fmt.Sprintf("$.hints[%d]", i)
		s.Expect(hint.Text != "", at, "give the hint's words under `text`")
		s.Expect(i < len(hints)-1, at+".check", "the last hint is never skipped, so it takes no `check`")
		s.Expect(checks[hint.Check], at+".check",
			"there is no check named %q; the scenarios have %s", hint.Check, text.List(slices.Sorted(maps.Keys(checks))))
	}
}

// PassedBefore reports whether an answer passed check, given the first check that it failed.
// A later check proves nothing by holding: an answer that returns no rows is within every budget.
func (spec *Spec) PassedBefore(check, firstFailed string) bool {
	var order []string
	for _, scenario := range spec.Scenarios {
		Walk(scenario.Steps, func(step *Step) {
			for _, c := range step.Checks {
				order = append(order, c.Name)
			}
		})
	}
	failedAt := slices.Index(order, firstFailed)
	if firstFailed == RulePages || firstFailed == RuleBatches || firstFailed == RuleMemory {
		failedAt = len(order) // these rules are tried only once every check has held
	}
	return failedAt >= 0 && slices.Contains(order[:failedAt], check) && !slices.Contains(order[failedAt:], check)
}
