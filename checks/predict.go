package checks

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"ddblab/checks/judge"
	"ddblab/checks/lesson"
	"ddblab/checks/play/facts"
	"ddblab/checks/play/history"
	"ddblab/internal/base/shortanswer"
	"ddblab/internal/base/text"
	"ddblab/labs"
)

// ErrUnclear marks a prediction that cannot be read. It is asked for again, not marked wrong.
var ErrUnclear = errors.New("the prediction is not clear")

// gradePrediction plays the scenario in the world that the question was asked about.
func (g *grading) gradePrediction() error {
	verdict, question := &g.verdict, g.stage.Spec.Predict
	verdict.Seed = lesson.SeedOf(g.job.Answer)
	number, choice, err := readPrediction(lesson.Predicted(g.job.Answer), question)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrUnclear, err)
	}
	texts, err := lesson.NewTexts(g.ctx, g.stage.Exercise, verdict.Seed, g.stage.Machine)
	if err != nil {
		return err
	}
	texts.Stage = g.stage
	h, err := texts.Played()
	if err != nil {
		return err
	}
	outcome, err := g.judge.Run(g.ctx, h)
	if err != nil {
		return err
	}
	if len(outcome.Findings) > 0 {
		return fmt.Errorf("the lab's own run failed: %s", outcome.Findings[0].Message)
	}
	var wrong string
	if choice != nil {
		wrong, err = g.judgeChoice(*choice, texts)
	} else {
		wrong, err = g.judgeNumber(number, h)
	}
	if err == nil {
		wrong, err = texts.Fill(wrong)
	}
	shown := summary{runs: []run{{Outcome: outcome}}}
	verdict.Passed, verdict.Cost = wrong == "", shown.cost()
	if !verdict.Passed {
		verdict.add(judge.Finding{Check: labs.CheckPrediction, Message: wrong, Timeline: judge.Timeline(h, nil, "")})
	}
	if g.job.Brief || err != nil {
		return err
	}
	verdict.Output, verdict.Trace = shown.output(), shown.trace(g.stage.Exercise.Picture)
	if verdict.Passed {
		verdict.Held = []string{labs.CheckPrediction}
	}
	// Only the first guess counts, so a wrong one is explained too.
	verdict.Debrief, err = texts.Fill(g.stage.Spec.Debrief)
	return err
}

func readPrediction(prediction string, question *labs.Prediction) (float64, *labs.Choice, error) {
	if prediction == "" {
		return 0, nil, fmt.Errorf("there is none yet; write it in %s, under the comments", labs.PredictionFile)
	}
	if len(question.Choices) == 0 {
		number, err := shortanswer.Number(prediction, question.Unit)
		return number, nil, err
	}
	picked, err := shortanswer.Letters(prediction, len(question.Choices))
	if err != nil {
		return 0, nil, err
	}
	if len(picked) > 1 {
		return 0, nil, errors.New("one option is right; type one letter")
	}
	return 0, &question.Choices[picked[0]], nil
}

func (g *grading) judgeChoice(picked labs.Choice, texts *lesson.Texts) (string, error) {
	question := g.stage.Spec.Predict
	measured, err := texts.Evaluate(question.Measure)
	if err != nil {
		return "", err
	}
	at, err := lesson.ChoiceIndex(question, measured)
	if err != nil {
		return "", g.stage.Oracle.Blame(question.Measure, err)
	}
	right := question.Choices[at]
	if right.Value == picked.Value {
		return "", nil
	}
	shown := strings.TrimSuffix(right.Text, ".")
	return fmt.Sprintf("The run showed (%s): %s. %s", shortanswer.Letter(at), shown, strings.TrimSpace(picked.Why)), nil
}

func (g *grading) judgeNumber(predicted float64, h *history.History) (string, error) {
	question := g.stage.Spec.Predict
	near := func(target float64) bool { return math.Abs(predicted-target) <= question.Within*math.Abs(target)+1e-9 }
	right, err := g.stage.Oracle.Number(g.ctx, question.Measure, h.Records, facts.Scope(h))
	if err != nil || near(right) {
		return "", err
	}
	var why string
	for _, mistake := range question.Mistakes {
		value, err := g.stage.Oracle.Number(g.ctx, mistake.Value, h.Records, facts.Scope(h))
		if err != nil {
			return "", err
		}
		if near(value) {
			why = strings.TrimSpace(mistake.Why)
			break
		}
	}
	gave := strings.TrimSpace(text.Units(right) + " " + question.Unit)
	return strings.TrimSpace(fmt.Sprintf("You predicted %s; the right answer is %s. %s", text.Units(predicted), gave, why)), nil
}
