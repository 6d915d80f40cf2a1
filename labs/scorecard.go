package labs

import "fmt"

// Scorecard makes an exercise an open design, which is graded pattern by pattern.
type Scorecard struct {
	Patterns []Pattern `yaml:"patterns"`
	// Stored is the fixture size that production stands for. It scales storage in the bill.
	Stored int `yaml:"stored"`
	// Peak is the greatest share of the ceiling that a key which cannot be split may use.
	Peak float64 `yaml:"peak"`
	// Dollars is the most that a month may cost; zero sets no limit.
	Dollars float64 `yaml:"dollars"`
}

// Pattern is one way in which an application reads or writes.
type Pattern struct {
	// Name is the function that serves the pattern.
	Name  string `yaml:"name" json:"name"`
	Title string `yaml:"title" json:"title,omitempty"`
	// Order, Freshness and Cardinality are words for people; scenarios test them.
	Order       string `yaml:"order" json:"order,omitempty"`
	Freshness   string `yaml:"freshness" json:"freshness,omitempty"`
	Cardinality string `yaml:"cardinality" json:"cardinality,omitempty"`
	PageSize    int    `yaml:"pageSize" json:"pageSize,omitempty"`
	// Rate is the mean number of calls a second, which sets the bill.
	Rate float64 `yaml:"rate" json:"rate"`
	// PeakRate is the calls in the busiest second, which sets the heat. Zero means Rate.
	PeakRate float64 `yaml:"peakRate" json:"peakRate,omitempty"`
}

// Checks that the grader makes of a whole scorecard.
const (
	// CheckHotKey fails when a key that cannot be split passes Scorecard.Peak.
	CheckHotKey = "hot-key"
	// CheckBill fails when a month costs more than Scorecard.Dollars.
	CheckBill = "monthly-bill"
)

// scorecard ties each scenario to a pattern, and each pattern to a sample of its calls.
func (s *source) scorecard(spec *Spec, checks map[string]bool) {
	card := spec.Scorecard
	if card == nil {
		card = &Scorecard{}
	} else {
		s.Expect(len(card.Patterns) > 0 && card.Stored > 0 && card.Peak > 0 && card.Peak <= 1 && card.Dollars >= 0,
			"$.scorecard", "a scorecard needs `patterns`, `stored`, and `peak`, a share of the ceiling such as 0.7")
		checks[CheckHotKey], checks[CheckBill] = true, card.Dollars > 0
	}
	listed := map[string]bool{}
	for i, p := range card.Patterns {
		at := fmt.Sprintf("$.scorecard.patterns[%d]", i)
		s.Expect(p.Name != "" && !listed[p.Name] && p.Rate > 0, at, "a pattern needs a name of its own and a rate")
		listed[p.Name] = true
		sampled := false
		for _, scenario := range spec.Scenarios {
			sampled = sampled || scenario.Has(func(step *Step) bool { return step.Sample && step.Call == p.Name })
		}
		s.Expect(sampled, at, "no step that calls %s has `sample: true`", p.Name)
	}
	for i, scenario := range spec.Scenarios {
		at := fmt.Sprintf("$.scenarios[%d]", i)
		named := listed[scenario.Pattern] || scenario.Pattern == "" && spec.Scorecard == nil
		s.Expect(named, at, "`pattern` must name one of the scorecard's patterns")
		s.Expect(!scenario.Has(func(step *Step) bool {
			return step.Sample && (step.Call != scenario.Pattern || step.Call == "" || step.Load != nil)
		}), at, "`sample` goes with a call of the scenario's own pattern, and not with a load")
	}
}
