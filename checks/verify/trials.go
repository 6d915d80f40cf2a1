package verify

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"ddblab/checks"
	"ddblab/checks/lesson"
	"ddblab/labs"
)

// Trial is an answer that ships with an exercise, and the verdict that it must get.
type Trial struct {
	Name   string
	Answer labs.Files
	// Right answers must pass. The Reference is the first of them.
	Right, Reference bool
	// Check must be among those that a wrong answer fails; any will do if it is empty.
	Check string
}

// Trials lists an exercise's starter and its right and wrong answers.
func Trials(exercise *labs.Exercise, seed int64) ([]Trial, error) {
	spec, err := exercise.Spec()
	if err != nil {
		return nil, err
	}
	texts := checks.Lesson(exercise, seed)
	starter, err := texts.Starter()
	if err != nil {
		return nil, err
	}
	if exercise.Kind == labs.Predict {
		right, wrong, err := texts.Predictions()
		reference := lesson.PredictionAnswer(starter, right)
		trials := []Trial{{Name: "the reference, " + right + ",", Answer: reference, Right: true, Reference: true}}
		for _, guess := range wrong {
			answer := lesson.PredictionAnswer(starter, guess)
			trials = append(trials, Trial{Name: "the wrong prediction " + guess, Answer: answer, Check: labs.CheckPrediction})
		}
		return trials, err
	}
	reference, err := exercise.Reference()
	if err != nil {
		return nil, err
	}
	trials := []Trial{{Name: "starter", Answer: starter}, {Name: "reference", Answer: reference, Right: true, Reference: true}}
	alternatives, err := exercise.Alternatives()
	if err != nil {
		return nil, err
	}
	if len(alternatives) == 0 && !isPort(exercise) {
		return nil, fmt.Errorf("%s needs a second right answer of another shape", exercise.Path("alternative"))
	}
	for _, name := range slices.Sorted(maps.Keys(alternatives)) {
		trials = append(trials, Trial{Name: "alternative/" + name, Answer: alternatives[name], Right: true})
	}
	wrong, err := exercise.WrongAnswers()
	if err != nil {
		return nil, err
	}
	names := slices.Sorted(maps.Keys(wrong))
	if listed, held := slices.Sorted(maps.Keys(spec.Wrong)), wrongNames(exercise); !slices.Equal(held, listed) {
		const mismatch = "%s: this lists the wrong answers %v, but wrong/ holds %v; list each file once, without its ending"
		return nil, fmt.Errorf(mismatch, spec.Place("$.wrong"), listed, held)
	}
	for _, name := range names {
		trials = append(trials, Trial{Name: "wrong/" + name, Answer: wrong[name], Check: spec.Wrong[name]})
	}
	for i := range trials {
		if isPort(exercise) {
			trials[i].Name += " in " + string(exercise.Language())
		}
	}
	return trials, nil
}

// isPort reports whether the exercise is in a further language. The checks are shared, so that needs only a starter and a reference.
func isPort(exercise *labs.Exercise) bool {
	return slices.Index(exercise.Languages(), exercise.Language()) > 0
}

// wrongNames lists the wrong answers of every language.
func wrongNames(exercise *labs.Exercise) []string {
	all := map[string]labs.Files{}
	for _, language := range labs.Languages {
		wrong, _ := exercise.In(language).WrongAnswers() // an error shows when that language is tested
		maps.Copy(all, wrong)
	}
	return slices.Sorted(maps.Keys(all))
}

func (t Trial) job(exercise *labs.Exercise, seed int64) checks.Job {
	return checks.Job{
		Pack: exercise.PackDir(), ID: exercise.ID, Answer: t.Answer, Seed: seed, Brief: true, ForAuthor: true,
		Language: exercise.Language(), TrustPython: exercise.PackDir() == "",
	}
}

// Problem says how a verdict departs from the one that the trial must get, or is "".
func (t Trial) Problem(verdict checks.Verdict) string {
	var findings []string
	for _, finding := range verdict.Findings {
		findings = append(findings, finding.Check+": "+finding.Message)
	}
	switch {
	case t.Right && !verdict.Passed && breaksRule(verdict):
		const broken = "%s breaks the rule %s on seed %d: %s " +
			"Mend the answer. If the check that failed is about cost, give it `cost: true`. " +
			"If the rule does not fit this exercise, add `waive: {%[2]s: YOUR REASON}` to exercise.yaml"
		return fmt.Sprintf(broken, t.Name, verdict.Findings[0].Check, verdict.Seed, verdict.Findings[0].Message)
	case t.Right && !verdict.Passed:
		return fmt.Sprintf("%s fails on seed %d: %s", t.Name, verdict.Seed, strings.Join(findings, " | "))
	case !t.Right && verdict.Passed:
		return fmt.Sprintf("%s passes on seed %d, and must not; tighten the check, or change that answer", t.Name, verdict.Seed)
	case t.Check != "" && !verdict.Failed(t.Check):
		return fmt.Sprintf("%s does not fail %s on seed %d, but %s", t.Name, t.Check, verdict.Seed, strings.Join(findings, " | "))
	}
	return ""
}

func breaksRule(verdict checks.Verdict) bool {
	_, isRule := labs.RuleNamed(verdict.Findings[0].Check)
	return isRule
}

// place is the line of exercise.yaml that a surprising verdict bears on.
func (t Trial) place(spec *labs.Spec, verdict checks.Verdict) string {
	switch {
	case spec.Predict != nil:
		return spec.Place("$.predict")
	case t.Right:
		return spec.PlaceOfCheck(verdict.Findings[0].Check)
	}
	return spec.PlaceOfCheck(t.Check)
}
