package labs

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"ddblab/fixtures"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/endpoint"
)

// Limits on what a pack may ask of the grader.
const (
	maxFixtureSize = 50_000
	maxLoadCalls   = 200_000
	maxSchedules   = 2_000
	maxLabs        = 100
	maxExercises   = 50
	maxWait        = 90 * 24 * time.Hour
)

// Checks that the grader makes of its own accord.
const (
	// CheckRuns fails when the answer cannot be read, throws, or does not finish.
	CheckRuns = "runs"
	// CheckPaging fails when a paged function breaks the rules of paging.
	CheckPaging = "paging"
	// CheckAwaits fails when a function returns while one of its writes is still under way.
	CheckAwaits = "awaits"
	// CheckErrors fails when a function returns as if nothing were wrong during an outage.
	CheckErrors = "errors"
	// CheckPrediction fails when a prediction differs from the run.
	CheckPrediction = "prediction"
)

var idPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[a-z0-9][a-z0-9-]{0,59}$`) })

func (s *source) id(at, id string, seen map[string]bool) {
	s.Expect(idPattern().MatchString(id), at, "%q is not a usable name; use up to 60 lower-case letters, digits and hyphens", id)
	s.Expect(!seen[id], at, "%q is listed twice", id)
	seen[id] = true
}

func (s *source) jq(at string, expressions map[string]JQ) {
	for field, expression := range expressions {
		if expression != "" {
			noteFirst(&s.expressions, expression, at+"."+field)
			s.parses(at+"."+field, field, string(expression))
		}
	}
}

// defs checks jq definitions, which parse only with an expression after them.
func (s *source) defs(defs JQ) {
	if defs != "" {
		noteFirst(&s.expressions, defs, "$.defs")
		s.parses("$.defs", "defs", string(defs)+"\n.")
	}
}

func count(conditions ...bool) int {
	return len(slices.DeleteFunc(conditions, func(holds bool) bool { return !holds }))
}

func (o *Outline) validate(s *source) error {
	s.ExpectVersion(o.Version, FormatVersion)
	if s.Expect(o.ID != "", "$", "add a line such as `id: my-pack`, under which learners' work is kept"); o.ID != "" {
		s.id("$.id", o.ID, map[string]bool{})
	}
	s.Expect(len(o.Labs) > 0 && len(o.Labs) <= maxLabs, "$.labs", "list from 1 to %d lab folders under `labs`", maxLabs)
	seen := map[string]bool{}
	for i, id := range o.Labs {
		at := fmt.Sprintf("$.labs[%d]", i)
		s.id(at, id, seen)
		s.mentions(at, id+"/lab.yaml")
	}
	for i, route := range o.Paths {
		for j, id := range route.Labs {
			s.Expect(seen[id], fmt.Sprintf("$.paths[%d].labs[%d]", i, j), "%q is not listed under `labs`", id)
		}
	}
	return s.Err()
}

func (l *Lab) validate(s *source, course []string) error {
	s.ExpectVersion(l.Version, FormatVersion)
	for i, id := range l.Requires {
		s.Expect(slices.Contains(course, id), fmt.Sprintf("$.requires[%d]", i), "%q is not among the labs in course.yaml", id)
	}
	s.Expect(l.Title != "" && l.Summary != "" && l.Rule != "" && l.Minutes > 0, "$", "a lab needs a title, a summary, minutes and a rule")
	l.Exercises = slices.DeleteFunc(l.Exercises, func(e *Exercise) bool { return e == nil })
	s.Expect(len(l.Exercises) > 0 && len(l.Exercises) <= maxExercises, "$.exercises", "list from 1 to %d exercises", maxExercises)
	seen := map[string]bool{}
	for i, e := range l.Exercises {
		at := fmt.Sprintf("$.exercises[%d]", i)
		s.id(at+".name", e.Name, seen)
		s.mentions(at+".name", e.Name+"/exercise.yaml")
		s.Expect(e.Title != "", at, "an exercise needs a title")
		s.Expect(slices.Contains([]Kind{Predict, Command, Code, Design}, e.Kind), at+".kind", "kind must be predict, command, code or design")
		s.Expect(slices.Contains(Pictures, e.Picture), at+".picture", "give a `picture`; the pictures are %s", text.List(Pictures))
	}
	return s.Err()
}

func (w *World) validate(s *source) error {
	s.ExpectVersion(w.Version, FormatVersion)
	for name, size := range map[string]int{"explore": w.Sizes.Explore, "small": w.Sizes.Small, "large": w.Sizes.Large} {
		s.Expect(w.Story == "" || size >= fixtures.MinSize && size <= maxFixtureSize, "$.sizes."+name, "sizes.%s must be between %d and %d", name, fixtures.MinSize, maxFixtureSize)
	}
	if w.Story != "" {
		_, err := fixtures.Generate(w.Story, ExploreSeed, fixtures.MinSize, w.Records...)
		at := "$.story"
		if err != nil && strings.Contains(err.Error(), "collection") {
			at = "$.records"
		}
		s.Expect(err == nil, at, "%v", err)
	}
	s.defs(w.Defs)
	for i, table := range w.Tables {
		at := fmt.Sprintf("$.tables[%d]", i)
		s.Expect(table.Create != "", at, "a table needs `create`: a file of CreateTable input, or `answer`")
		s.mentions(at+".create", table.Create)
		s.jq(at, map[string]JQ{"items": table.Items})
	}
	s.steps("$.setup", w.Setup, map[string]bool{})
	return s.Err()
}

func (spec *Spec) validate(s *source, e *Exercise) error {
	s.ExpectVersion(spec.Version, FormatVersion)
	s.Expect(spec.WorldFile != "", "$.world", "name the world's file under `world`")
	s.mentions("$.world", spec.WorldFile)
	s.Expect(len(spec.Hints) == 3, "$.hints", "give three hints, from a nudge to nearly the answer")
	for i, feature := range spec.Needs {
		s.Expect(slices.Contains(endpoint.Features, feature), fmt.Sprintf("$.needs[%d]", i), "there is no need %q; the needs are %s", feature, text.List(endpoint.Features))
	}
	s.defs(spec.Defs)
	s.jq("$.figures", spec.Figures)
	s.copies("$.explore.hold", spec.Explore.Hold)
	s.steps("$.explore.steps", spec.Explore.Steps, map[string]bool{})

	checks := map[string]bool{}
	s.Expect(len(spec.Scenarios) > 0, "$.scenarios", "give at least one scenario")
	for i, scenario := range spec.Scenarios {
		at := fmt.Sprintf("$.scenarios[%d]", i)
		s.Expect(scenario.Name != "" && len(scenario.Steps) > 0, at, "a scenario needs a name and steps")
		s.Expect(scenario.Schedules <= maxSchedules, at+".schedules", "at most %d schedules are tried", maxSchedules)
		s.jq(at, map[string]JQ{"bill": scenario.Bill})
		s.steps(at+".steps", scenario.Steps, checks)
	}
	s.Expect((e.Kind == Predict) == (spec.Predict != nil), "$.predict", "`predict` goes with the kind predict, and only with it")
	if spec.Predict != nil {
		s.Expect(len(spec.Scenarios) == 1, "$.scenarios", "a prediction has exactly one scenario")
		spec.Predict.validate(s)
		return s.Err()
	}
	s.Expect(len(checks) > 0, "$.scenarios", "no step has `checks`, so any answer would pass")
	s.scorecard(spec, checks)
	s.Expect(len(spec.Wrong) >= 2, "$.wrong", "list at least two wrong answers, each with the check that catches it")
	for name, check := range spec.Wrong {
		s.Expect(checks[check] || slices.Contains([]string{CheckRuns, CheckPaging, CheckAwaits, CheckErrors}, check), "$.wrong."+name,
			"there is no check named %q; the scenarios have %s", check, text.List(slices.Sorted(maps.Keys(checks))))
	}
	return s.Err()
}

func (p *Prediction) validate(s *source) {
	s.Expect(p.Question != "" && p.Measure != "" && p.Reference != "", "$.predict", "a prediction needs a question, a measure and a reference")
	s.jq("$.predict", map[string]JQ{"measure": p.Measure, "reference": p.Reference})
	s.Expect(len(p.Choices) >= 3 && len(p.Choices) <= 8 && len(p.Mistakes) == 0 || len(p.Choices) == 0 && len(p.Mistakes) >= 2,
		"$.predict", "give three to eight choices or, for a number, at least two mistakes")
	seen := map[string]bool{}
	for i, choice := range p.Choices {
		s.id(fmt.Sprintf("$.predict.choices[%d].value", i), choice.Value, seen)
	}
	for i, mistake := range p.Mistakes {
		s.jq(fmt.Sprintf("$.predict.mistakes[%d]", i), map[string]JQ{"value": mistake.Value})
	}
}

func (s *source) copies(at string, copies []Copy) {
	for _, held := range copies {
		s.Expect(held == Indexes || held == Replicas, at, "only `indexes` and `replicas` can be held")
	}
}

func (s *source) steps(list string, steps []Step, checks map[string]bool) {
	for i, step := range steps {
		at := fmt.Sprintf("%s[%d]", list, i)
		verbs := count(step.Script != "", step.Call != "", step.Race != nil, step.Together != nil, step.Hold != nil, step.Settle, step.Wait > 0)
		s.Expect(verbs == 1 || verbs == 0 && len(step.Checks) > 0, at, "a step does one of script, call, race, together, hold, settle and wait, or only has checks")
		s.Expect(step.Call != "" || count(step.In != "", step.Each != "", step.Args != "", step.Pages != nil, step.Crash != "", step.Load != nil) == 0,
			at, "in, each, args, pages, crash and load go with `call`")
		s.Expect(count(step.Pages != nil, step.Crash != "", step.Load != nil) <= 1, at, "use only one of pages, crash and load in a step")
		s.Expect(step.Crash == "" || step.Crash == CrashStop || step.Crash == CrashRetry, at+".crash", "crash must be stop or retry")
		s.Expect(!step.Outage && !step.Blackout || step.Call != "" && step.Load == nil, at+".outage", "outage and blackout go with a call that is not a load")
		s.Expect(step.Wait <= maxWait, at+".wait", "a step may wait at most %.0fh", maxWait.Hours())
		s.mentions(at+".script", step.Script)
		s.mentions(at+".in", step.In)
		s.copies(at+".hold", step.Hold)
		s.jq(at, map[string]JQ{"each": step.Each, "args": step.Args, "env": step.Env})
		if skew := step.Skew; skew != nil {
			s.Expect(step.Load != nil && min(skew.Keys, skew.Traffic) > 0 && max(skew.Keys, skew.Traffic) < 1,
				at+".skew", "skew goes with `load` and takes two shares, as in {keys: 0.01, traffic: 0.8}")
		}
		calls := 0.0
		for _, phase := range step.Load {
			s.Expect(phase.Rate > 0 && phase.For >= time.Millisecond, at+".load", "each phase of a load needs `rate` and `for`, as in {rate: 100, for: 2s}")
			calls += float64(phase.Rate) * phase.For.Seconds()
		}
		s.Expect(calls <= maxLoadCalls, at+".load", "a load may make at most %d calls", maxLoadCalls)
		for _, inner := range slices.Concat(step.Race, step.Together) {
			s.Expect(inner.Call != "", at, "the steps inside race and together must be calls")
		}
		s.steps(at+".race", step.Race, checks)
		s.steps(at+".together", step.Together, checks)
		s.steps(at+".meanwhile", step.Meanwhile, checks)
		if step.Pages != nil {
			s.Expect(step.Pages.Rows != "" && step.Pages.Size > 0, at+".pages", "pages needs `rows`, the field that holds them, and `size`")
			s.steps(at+".pages.between", step.Pages.Between, checks)
		}
		for j, check := range step.Checks {
			s.check(fmt.Sprintf("%s.checks[%d]", at, j), check)
			checks[check.Name] = true
		}
	}
}

func (s *source) check(at string, c Check) {
	s.id(at+".name", c.Name, map[string]bool{})
	noteFirst(&s.checks, c.Name, at+".name")
	s.Expect(c.Advice != "", at, "a check needs `advice`: the likely cause and a next step")
	s.Expect(count(c.Returns != nil, c.State != nil, c.Budget != nil, c.Headroom != nil, c.Outsider != nil, c.Policy != nil, c.Never != "") == 1,
		at, "a check is one of returns, state, budget, headroom, outsider, policy and never")
	s.jq(at, map[string]JQ{"never": c.Never})
	for field, m := range map[string]*Match{".returns": c.Returns, ".state": c.State} {
		if m != nil {
			s.Expect((m.Value == "") != (m.Rows == ""), at+field, "expect either `value` or `rows`")
			for key, name := range map[string]string{"id": m.ID, "order": m.Order} {
				s.Expect(name == "." || !strings.HasPrefix(name, "."), at+field+"."+key, "`%s` is a field's name, not jq; leave out the dot", key)
			}
			s.Expect(m.First == "" || m.Order != "", at+field, "`first` needs an `order`")
			s.jq(at+field, map[string]JQ{"view": m.View, "value": m.Value, "rows": m.Rows, "first": m.First})
		}
	}
	s.Expect(c.State == nil || c.State.View != "" && c.State.What != "", at+".state", "state needs `view`, and `what` to name it")
	s.Expect(c.Headroom == nil || c.Headroom.Peak > 0 && c.Headroom.Peak <= 1, at+".headroom", "peak is a share of the ceiling, such as 0.7")
	if o := c.Outsider; o != nil {
		s.Expect(o.Identity != "" && o.Secrets != "", at+".outsider", "outsider needs `identity` and `secrets`")
		s.jq(at+".outsider", map[string]JQ{"identity": o.Identity, "secrets": o.Secrets, "untouched": o.Untouched})
	}
	if p := c.Policy; p != nil {
		s.Expect(p.File != "" && (p.Expect == Allow || p.Expect == Deny), at+".policy", "policy needs `file`, and `expect` of allow or deny")
		s.Expect(!p.Only || p.Expect == Allow, at+".policy", "`only` goes with `expect: allow`")
		s.jq(at+".policy", map[string]JQ{"tags": p.Tags})
	}
	if b := c.Budget; b != nil {
		s.Expect(*b != Budget{Average: b.Average}, at+".budget", "the budget bounds nothing")
		s.jq(at+".budget", map[string]JQ{
			"rcu": b.RCU, "wcu": b.WCU, "requests": b.Requests, "read": b.Read, "wcuPerSecond": b.WCUPerSecond,
			"readPerReturned": b.ReadPerReturned, "inFlight": b.InFlight, "roundTrips": b.RoundTrips,
		})
	}
}
