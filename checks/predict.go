package checks

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"ddblab/checks/oracle"
	"ddblab/internal/base/shortanswer"
	"ddblab/internal/base/text"
	"ddblab/labs"
)

// ErrUnclear marks a prediction that cannot be read. It is asked for again, not marked wrong.
var ErrUnclear = errors.New("the prediction is not clear")

const seedMark = "# seed:"

// Predicted is what the learner typed as a prediction: the lines that are not comments.
func Predicted(answer labs.Files) string {
	var words []string
	for line := range strings.Lines(answer[labs.PredictionFile]) {
		before, _, _ := strings.Cut(line, "#")
		words = append(words, strings.Fields(before)...)
	}
	return strings.Join(words, " ")
}

// PredictionAnswer puts a prediction in place of any earlier one, under the file's comments.
func PredictionAnswer(answer labs.Files, prediction string) labs.Files {
	var file strings.Builder
	for line := range strings.Lines(answer[labs.PredictionFile]) {
		if strings.HasPrefix(line, "#") {
			file.WriteString(strings.TrimSuffix(line, "\n") + "\n")
		}
	}
	return labs.Files{labs.PredictionFile: file.String() + strings.TrimSpace(prediction) + "\n"}
}

// seedOf is the seed that a prediction was made for.
func seedOf(answer labs.Files) int64 {
	for line := range strings.Lines(answer[labs.PredictionFile]) {
		if rest, found := strings.CutPrefix(line, seedMark); found {
			if seed, err := strconv.ParseInt(strings.TrimSpace(rest), 10, 64); err == nil {
				return seed
			}
		}
	}
	return labs.ExploreSeed
}

// gradePrediction plays the scenario in the world that the question was asked about.
func (g *grading) gradePrediction(job Job) (Verdict, error) {
	seed, question := seedOf(job.Answer), g.spec.Predict
	number, choice, err := readPrediction(Predicted(job.Answer), question)
	if err != nil {
		return Verdict{}, fmt.Errorf("%w: %w", ErrUnclear, err)
	}
	t := &texts{grading: g, seed: seed}
	measured, err := t.measure()
	if err != nil {
		return Verdict{}, err
	}
	var wrong string
	if choice != nil {
		if wrong, err = judgeChoice(*choice, measured, question); err != nil {
			err = g.oracle.Blame(question.Measure, err)
		}
	} else {
		wrong, err = t.judgeNumber(number, measured)
	}
	if err == nil {
		wrong, err = t.fill(wrong)
	}
	shown := summary{runs: []*run{t.played}}
	verdict := Verdict{ID: g.exercise.ID, Seed: seed, Passed: wrong == "", Findings: []Finding{}, Cost: shown.cost()}
	if !verdict.Passed {
		verdict.add(Finding{Check: labs.CheckPrediction, Message: wrong, Timeline: t.played.timeline(nil, "")})
	}
	if job.Brief || err != nil {
		return verdict, err
	}
	verdict.Output, verdict.Trace = shown.output(), shown.trace()
	if verdict.Passed {
		verdict.Held = []string{labs.CheckPrediction}
		verdict.Debrief, err = t.fill(g.spec.Debrief)
	}
	return verdict, err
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

func choiceIndex(question *labs.Prediction, value any) (int, error) {
	at := slices.IndexFunc(question.Choices, func(c labs.Choice) bool { return c.Value == oracle.Text(value) })
	if at < 0 {
		return 0, fmt.Errorf("the lab's prediction came out as %s, which is the value of no choice", oracle.Show(value))
	}
	return at, nil
}

func judgeChoice(picked labs.Choice, measured any, question *labs.Prediction) (string, error) {
	at, err := choiceIndex(question, measured)
	if err != nil || question.Choices[at].Value == picked.Value {
		return "", err
	}
	return fmt.Sprintf("The run showed (%s): %s. %s", shortanswer.Letter(at), strings.TrimSuffix(question.Choices[at].Text, "."), strings.TrimSpace(picked.Why)), nil
}

func (t *texts) judgeNumber(predicted float64, measured any) (string, error) {
	question := t.spec.Predict
	right, isNumber := oracle.Number(measured)
	if !isNumber {
		return "", t.oracle.Blame(question.Measure, fmt.Errorf("the lab's prediction came out as %s, which is not a number", oracle.Show(measured)))
	}
	near := func(target float64) bool { return math.Abs(predicted-target) <= question.Within*math.Abs(target)+1e-9 }
	if near(right) {
		return "", nil
	}
	why := "Look at the requests of the run, then work it out again; the hints go through it."
	for _, mistake := range question.Mistakes {
		value, err := t.played.number(mistake.Value, t.played.world.records, t.played.scope(nil))
		if err != nil {
			return "", err
		}
		if near(value) {
			why = strings.TrimSpace(mistake.Why)
			break
		}
	}
	return fmt.Sprintf("You predicted %s; the run gave %s. %s", text.Units(predicted), strings.TrimSpace(text.Units(right)+" "+question.Unit), why), nil
}
