package checks

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"sync"

	"ddblab/checks/watchdog"
	"ddblab/internal/dynamo/endpoint"
	"ddblab/labs"
)

// WorkerCommand is the hidden subcommand that runs Work.
const WorkerCommand = "grade-worker"

// order is what a Grader asks of its child: a verdict, unless it asks for words, a recipe or an audit.
type order struct {
	Job    Job  `json:"job"`
	Words  part `json:"words,omitempty"`
	Recipe bool `json:"recipe,omitempty"`
	// Audit asks for the mistakes in an exercise that grading would not show.
	Audit bool `json:"audit,omitempty"`
	// Program is the job's, which does not travel with it.
	Program Program `json:"program,omitzero"`
}

// outcome is one line from the child. Each but the last is progress.
type outcome struct {
	Progress *Progress `json:"progress,omitempty"`
	Verdict  Verdict   `json:"verdict,omitzero"`
	Words    Words     `json:"words,omitzero"`
	Recipe   recipe    `json:"recipe,omitzero"`
	// Fault is the answer's doing; Error is not.
	Fault   string `json:"fault,omitempty"`
	Error   string `json:"error,omitempty"`
	Trouble string `json:"trouble,omitempty"`
}

// Work is the child's side of a Grader: it reads one order and writes its outcome.
// It ends the process if the answer takes too much memory or the parent goes away.
func Work(input io.Reader, output io.Writer) error {
	var wanted order
	if err := json.NewDecoder(input).Decode(&wanted); err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	go func() {
		_, _ = io.Copy(io.Discard, input) // the parent holds this open for as long as it cares
		cancel()
	}()

	watchdog.LimitRuntime()
	var mu sync.Mutex
	send := func(line outcome) error {
		mu.Lock()
		defer mu.Unlock()
		return json.NewEncoder(output).Encode(line)
	}
	watch := &watchdog.Watchdog{}
	go watch.Watch(context.WithoutCancel(ctx), func(reason string) {
		_ = send(outcome{Fault: reason}) // if the parent is gone, there is nobody to tell
		os.Exit(0)
	})
	done, err := work(ctx, wanted, watch, func(p Progress) { _ = send(outcome{Progress: &p}) })
	if finding, ok := asFinding(err); ok {
		done = outcome{Fault: finding.Message}
	} else if err != nil {
		done = outcome{Error: err.Error(), Trouble: troubleIn(err)}
	}
	return send(done)
}

func work(ctx context.Context, wanted order, watch *watchdog.Watchdog, report func(Progress)) (outcome, error) {
	exercise, err := labs.OpenExercise(wanted.Job.Pack, wanted.Job.ID)
	if err != nil {
		return outcome{}, err
	}
	return carryOut(ctx, exercise, wanted, watch, report)
}

func carryOut(ctx context.Context, exercise *labs.Exercise, wanted order, watch *watchdog.Watchdog, report func(Progress)) (done outcome, err error) {
	if err := wanted.Program.fits(exercise); err != nil {
		return done, err
	}
	if wanted.Words != "" {
		t, err := newTexts(ctx, exercise, wanted.Job.Seed)
		if err != nil {
			return done, err
		}
		t.watch = watch
		done.Words, err = t.words(wanted.Words)
		return done, err
	}
	g, err := newGrading(ctx, exercise, wanted.Job.Answer)
	if err != nil {
		return done, err
	}
	g.watch, g.report, g.outside = watch, report, wanted.Program
	switch {
	case wanted.Audit:
		err = g.audit()
	case wanted.Recipe:
		done.Recipe, err = g.recipe(wanted.Job.Seed)
	case exercise.Kind == labs.Predict:
		done.Verdict, err = g.onEndpoint(wanted.Job, g.gradePrediction)
	default:
		done.Verdict, err = g.onEndpoint(wanted.Job, g.grade)
	}
	return done, err
}

// troubles are the errors whose identity crosses from the child to the parent, by their text.
var troubles = []error{ErrUnclear, endpoint.ErrDown, endpoint.ErrLacks}

func troubleIn(err error) string {
	for _, kind := range troubles {
		if errors.Is(err, kind) {
			return kind.Error()
		}
	}
	return ""
}

// trouble keeps the child's words and the identity of its error.
type trouble struct{ words, kind string }

func (t trouble) Error() string        { return t.words }
func (t trouble) Is(target error) bool { return target.Error() == t.kind }
