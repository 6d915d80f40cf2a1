package checks

import (
	"context"
	"fmt"
	"slices"

	"ddblab/checks/oracle"
	"ddblab/checks/scorecard"
	"ddblab/checks/watchdog"
	"ddblab/internal/base/lists"
	"ddblab/internal/runtime/js"
	"ddblab/labs"
)

// grading is one answer to one exercise, with what its runs share.
type grading struct {
	ctx      context.Context
	exercise *labs.Exercise
	spec     *labs.Spec
	answer   labs.Files
	oracle   *oracle.Oracle
	programs map[string]*js.Program
	// missing has, for each pattern that needs one, a function that the answer does not export.
	missing  map[string]string
	watch    *watchdog.Watchdog
	report   func(Progress)
	progress Progress
	// leftBlank is set by a form with an empty field. As with a prediction, the run is not shown before the guess.
	leftBlank bool
	// current is the run that the oracle's functions look at.
	current *run
	// outside, if it has a line, runs in place of the answer's script.
	outside Program
	// startElsewhere, if set, runs the answer's module in another runtime, to compare the two.
	startElsewhere func(*caller) module
	// link is nil on the embedded engine.
	link *link
}

func newGrading(ctx context.Context, exercise *labs.Exercise, answer labs.Files) (*grading, error) {
	spec, err := exercise.Spec()
	if err != nil {
		return nil, err
	}
	g := &grading{
		ctx: ctx, exercise: exercise, spec: spec, answer: answer,
		programs: map[string]*js.Program{}, missing: map[string]string{}, watch: &watchdog.Watchdog{}, report: func(Progress) {},
	}
	g.oracle, err = oracle.New(spec.World.Defs+"\n"+spec.Defs, g.functions())
	if err == nil && exercise.PackDir() != "" {
		g.oracle.Place, g.oracle.Patience = spec.PlaceOfJQ, maxJQTime
		g.oracle.Evaluating = func(expression labs.JQ) { g.watch.Evaluating(spec, expression) }
	}
	return g, err
}

// dataset is one draw of the fixture.
type dataset struct {
	seed int64
	size int
	// thorough datasets also get the costly scenarios: loads, and every schedule of a race.
	thorough bool
}

func (g *grading) datasets(seed int64) []dataset {
	sizes := g.spec.World.Sizes
	// The large one comes first, because its figures make the better evidence.
	return []dataset{{seed, sizes.Large, false}, {seed + 1_000_003, sizes.Small, true}, {seed + 2_000_003, sizes.Small, false}}
}

func hasLoad(step *labs.Step) bool { return step.Load != nil }

// grade plays every scenario on each dataset, until a dataset shows a failure.
func (g *grading) grade(job Job) (Verdict, error) {
	verdict := Verdict{ID: g.exercise.ID, Seed: job.Seed, Findings: []Finding{}}
	datasets := g.datasets(job.Seed)
	g.progress.Total = len(datasets) * len(g.spec.Scenarios)
	var shown summary
	var card *scorecard.Card
	for _, data := range datasets {
		err := g.gradeOn(data, &verdict, &shown)
		if finding, ok := asFinding(err); ok {
			verdict.add(finding)
		} else if err != nil {
			return Verdict{}, err
		}
		// A pattern that fails leaves the others still to be tested.
		if slices.ContainsFunc(verdict.Findings, func(f Finding) bool { return f.Pattern == "" || g.watch.HasFired() }) {
			break
		}
	}
	if g.spec.Scorecard != nil && len(shown.played()) > 0 {
		card = g.score(shown.played(), &verdict)
	}
	verdict.Passed = len(verdict.Findings) == 0
	verdict.Held = slices.DeleteFunc(verdict.Held, verdict.failed)
	verdict.Cost = shown.cost()
	if g.leftBlank {
		verdict.Cost = Cost{}
	}
	if job.Brief || g.leftBlank {
		return verdict, nil
	}
	verdict.Output, verdict.Trace = shown.output(), shown.trace()
	if card != nil {
		verdict.Trace.Scorecard, verdict.Trace.Usage = card, card.Usage
	} else if verdict.failed(labs.CheckRuns) {
		return verdict, nil
	}
	if err := g.compare(shown, &verdict); err != nil || !verdict.Passed {
		return verdict, err
	}
	lesson, err := newTexts(g.ctx, g.exercise, labs.ExploreSeed)
	if err == nil {
		verdict.Debrief, err = lesson.fill(g.spec.Debrief)
	}
	return verdict, err
}

func (g *grading) gradeOn(data dataset, verdict *Verdict, shown *summary) error {
	var start *world
	for i, scenario := range g.spec.Scenarios {
		g.progress.Stage = scenario.Name
		g.report(g.progress)
		g.progress.Done++
		if scenario.Has(hasLoad) && !data.thorough || verdict.failedPattern(scenario.Pattern) && shown.has(i) {
			continue
		}
		if start == nil {
			var err error
			if start, err = g.build(data); err != nil {
				return err
			}
			for _, finding := range start.findings {
				verdict.add(finding)
			}
		}
		first, failing, err := g.explore(start, scenario)
		if err != nil {
			return err
		}
		shown.keep(i, first, failing)
		for _, name := range first.held {
			verdict.Held = lists.AppendNew(verdict.Held, name)
		}
		for _, note := range first.notes {
			verdict.Notes = lists.AppendNew(verdict.Notes, note)
		}
		for _, failed := range failing {
			for _, finding := range failed.findings {
				verdict.add(finding)
			}
		}
	}
	return nil
}

// compare has the reference answer do the work that the learner's cost was taken from.
func (g *grading) compare(shown summary, verdict *Verdict) error {
	files, err := g.exercise.Reference()
	if err != nil {
		return err
	}
	reference, err := newGrading(g.ctx, g.exercise, files)
	if err != nil {
		return err
	}
	reference.watch = g.watch
	g.progress.Stage, g.progress.Done = "comparing with the reference", g.progress.Total
	g.report(g.progress)
	verdict.Reference = &Cost{}
	worlds := map[dataset]*world{}
	var runs []*run
	for _, mine := range shown.costed() {
		start := mine.world
		if dependsOnAnswer(g.spec.World) {
			if worlds[start.dataset] == nil {
				if worlds[start.dataset], err = reference.build(start.dataset); err != nil {
					return fmt.Errorf("the reference answer failed: %s", err)
				}
			}
			start = worlds[start.dataset]
		}
		theirs := reference.newRun(start, nil)
		theirs.unjudged = true
		if err := theirs.play(mine.scenario); err != nil {
			return err
		}
		verdict.Reference.add(theirs.cost())
		verdict.Trace.ReferenceUsage = append(verdict.Trace.ReferenceUsage, theirs.usage...)
		runs = append(runs, theirs)
	}
	if g.spec.Scorecard != nil {
		verdict.Trace.ReferenceUsage = reference.measure(runs).Usage
	}
	return nil
}
