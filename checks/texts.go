package checks

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"ddblab/checks/oracle"
	"ddblab/internal/base/shortanswer"
	"ddblab/internal/base/text"
	"ddblab/labs"
)

// texts fills an exercise's words with figures from the world that the learner explores.
// It does only as much work as the figures asked for need.
type texts struct {
	*grading
	seed   int64
	drawn  *world
	played *run
}

func newTexts(ctx context.Context, exercise *labs.Exercise, seed int64) (*texts, error) {
	var reference labs.Files
	if exercise.Kind != labs.Predict {
		var err error
		if reference, err = exercise.Reference(); err != nil {
			return nil, err
		}
	}
	g, err := newGrading(ctx, exercise, reference)
	return &texts{grading: g, seed: seed}, err
}

func (t *texts) dataset() dataset { return dataset{seed: t.seed, size: t.spec.World.Sizes.Explore} }

// play runs the first scenario, with the reference answer where there is one.
func (t *texts) play() error {
	if t.played != nil {
		return nil
	}
	w, err := t.build(t.dataset())
	if err != nil {
		return err
	}
	t.drawn, t.played = w, t.newRun(w, nil)
	if err := t.played.play(t.spec.Scenarios[0]); err != nil {
		return err
	}
	if len(t.played.findings) > 0 {
		return fmt.Errorf("the lab's own run failed: %s", t.played.findings[0].Message)
	}
	return nil
}

// evaluate looks at the records alone if that is enough, and otherwise at the finished run.
func (t *texts) evaluate(expression labs.JQ) (any, error) {
	if t.drawn == nil {
		records, err := t.records(t.dataset())
		if err != nil {
			return nil, err
		}
		t.drawn = &world{records: records}
	}
	value, err := oracle.One[any](t.ctx, t.oracle, expression, t.drawn.records, oracle.Scope{Records: t.drawn.records})
	if !errors.Is(err, errNoRun) {
		return value, err
	}
	if err := t.play(); err != nil {
		return nil, err
	}
	return t.evaluate(expression)
}

func (t *texts) measure() (any, error) {
	if err := t.play(); err != nil {
		return nil, err
	}
	return t.evaluate(t.spec.Predict.Measure)
}

// maxFigure bounds a figure, in characters, so that a text stays small enough to draw.
const maxFigure = 2_000

// fill replaces each {{name}} with its figure.
func (t *texts) fill(source string) (string, error) {
	var failure error
	filled := labs.FigureMark().ReplaceAllStringFunc(source, func(mark string) string {
		expression, defined := t.spec.Figures[strings.Trim(mark, "{}")]
		if !defined {
			failure = fmt.Errorf("%s: %s is not among the figures in exercise.yaml", t.exercise.ID, mark)
			return mark
		}
		value, err := t.evaluate(expression)
		if err == nil && value == nil {
			err = t.oracle.Blame(expression, fmt.Errorf("the figure %s came out as null; check the names of its fields", mark))
		}
		failure = errors.Join(failure, err)
		if number, ok := oracle.Number(value); ok {
			return text.Units(number)
		}
		return text.Safe(text.Cut(oracle.Text(value), maxFigure))
	})
	if len(filled) > labs.MaxFileBytes {
		return "", fmt.Errorf("%s: with these filled in, a text is over %d KB", t.spec.Place("$.figures"), labs.MaxFileBytes>>10)
	}
	return filled, failure
}

// Words is a part of an exercise's text, with its figures filled in.
type Words struct {
	Markdown string   `json:"markdown,omitempty"`
	Hints    []string `json:"hints,omitempty"`
	Ask      Ask      `json:"ask,omitzero"`
	// Right and Wrong are predictions as a learner would type them.
	Right string   `json:"right,omitempty"`
	Wrong []string `json:"wrong,omitempty"`
}

// Ask is the question of a prediction. Choices are answered by letter.
type Ask struct {
	Text, Unit string
	Choices    []string
}

// part names a part of an exercise's text.
type part string

const (
	taskPart     part = "task"
	hintsPart    part = "hints"
	questionPart part = "question"
	solutionPart part = "solution"
)

func (t *texts) words(which part) (words Words, err error) {
	fill := func(source string) string {
		filled, failure := t.fill(strings.TrimSpace(source))
		err = errors.Join(err, failure)
		return filled
	}
	question := t.spec.Predict
	switch which {
	case taskPart:
		words.Markdown = fill(t.spec.Task) + "\n"
	case hintsPart:
		for _, hint := range t.spec.Hints {
			words.Hints = append(words.Hints, fill(hint))
		}
	case questionPart:
		if question == nil {
			return words, fmt.Errorf("%s is not a prediction", t.exercise.ID)
		}
		words.Ask = Ask{Text: fill(question.Question), Unit: question.Unit}
		for _, choice := range question.Choices {
			words.Ask.Choices = append(words.Ask.Choices, fill(choice.Text))
		}
	case solutionPart:
		if words.Markdown = fill(t.spec.Debrief) + "\n"; question != nil && err == nil {
			words.Right, words.Wrong, err = t.predictions()
		}
	}
	return words, err
}

// predictions works out the right prediction and the wrong ones as a learner would, without the run.
func (t *texts) predictions() (right string, wrong []string, err error) {
	question := t.spec.Predict
	typedAs := func(expression labs.JQ) string {
		value, failure := t.evaluate(expression)
		err = errors.Join(err, failure)
		if number, ok := oracle.Number(value); ok && len(question.Choices) == 0 {
			// Exactly three decimals would read as thousands to some, and be asked again.
			digits := strconv.FormatFloat(number, 'f', -1, 64)
			if point := strings.Index(digits, "."); point >= 0 && len(digits)-point == len(".000") {
				digits += "0"
			}
			return digits
		}
		at, unmatched := choiceIndex(question, value)
		if failure == nil && unmatched != nil {
			err = errors.Join(err, t.oracle.Blame(expression, unmatched))
		}
		return shortanswer.Letter(at)
	}
	right = typedAs(question.Reference)
	for _, mistake := range question.Mistakes {
		wrong = append(wrong, typedAs(mistake.Value))
	}
	for i := range question.Choices {
		if shortanswer.Letter(i) != right {
			wrong = append(wrong, shortanswer.Letter(i))
		}
	}
	return right, wrong, err
}
