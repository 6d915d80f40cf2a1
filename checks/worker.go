package checks

import (
	"cmp"
	"context"
	"encoding/json" // as in child.go
	"errors"
	"fmt"
	"io"
	"os"
	"sync"

	"ddblab/checks/lesson"
	"ddblab/checks/mutate"
	"ddblab/checks/play"
	"ddblab/checks/play/history"
	"ddblab/checks/watchdog"
	"ddblab/internal/dynamo/endpoint"
	"ddblab/internal/runtime/program"
	"ddblab/internal/runtime/python"
	"ddblab/labs"
)

// WorkerCommand is the hidden subcommand that runs Work.
const WorkerCommand = "grade-worker"

// order is what a Grader asks of its child: a verdict, unless it asks for something else.
type order struct {
	Job    Job         `json:"job"`
	Words  lesson.Part `json:"words,omitempty"`
	Recipe bool        `json:"recipe,omitempty"`
	// Audit asks for the mistakes in an exercise that grading would not show.
	Audit bool `json:"audit,omitempty"`
	// Mutants asks for those that can be made of the answer.
	Mutants bool `json:"mutants,omitempty"`
	// Early asks only that the child gets ready for an order like this one, which follows.
	Early bool `json:"early,omitempty"`
	// Program is the job's, which does not travel with it.
	Program program.Command `json:"program,omitzero"`
}

const yourAnswer = "Your answer"

// subject names whose code the order runs.
func (o order) subject() string {
	if o.Words != "" || o.Audit {
		return "The lab's own code"
	}
	return yourAnswer
}

func (o order) stopped(reason string) *history.Stop {
	return &history.Stop{Message: o.subject() + " was stopped: " + reason}
}

// outcome is one line from the child. Each but the last is progress.
type outcome struct {
	Progress *Progress       `json:"progress,omitempty"`
	Verdict  Verdict         `json:"verdict,omitzero"`
	Words    lesson.Words    `json:"words,omitzero"`
	Recipe   lesson.Recipe   `json:"recipe,omitzero"`
	Mutants  []mutate.Mutant `json:"mutants,omitempty"`
	// Stop is the answer's doing; Lack and Error are not.
	Stop    *history.Stop  `json:"stop,omitempty"`
	Lack    *endpoint.Lack `json:"lack,omitempty"`
	Error   string         `json:"error,omitempty"`
	Trouble string         `json:"trouble,omitempty"`
}

// Work is the child's side of a Grader: it reads one order and writes its outcome.
// It ends the process if the answer takes too much memory or the parent goes away.
func Work(input io.Reader, output io.Writer) error {
	watchdog.LimitRuntime()
	watch := &watchdog.Watchdog{}
	machine := play.NewMachine(watch, false)
	defer machine.Python.Close()
	wanted, err := awaitOrder(json.NewDecoder(input), machine)
	if err != nil {
		return err
	}
	machine.TrustPython = wanted.Job.TrustPython
	wanted.Job.Program = wanted.Program
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	go func() {
		_, _ = io.Copy(io.Discard, input) // the parent holds this open for as long as it cares
		cancel()
	}()

	var mu sync.Mutex
	send := func(line outcome) error {
		mu.Lock()
		defer mu.Unlock()
		return json.NewEncoder(output).Encode(line)
	}
	go watch.Watch(context.WithoutCancel(ctx), func(reason string) {
		_ = send(outcome{Stop: wanted.stopped(reason)}) // if the parent is gone, there is nobody to tell
		os.Exit(0)
	})
	done, err := work(ctx, wanted, machine, func(p Progress) { _ = send(outcome{Progress: &p}) })
	if stop := history.AsStop(err); stop != nil {
		done = outcome{Stop: stop}
	} else if lack, ok := errors.AsType[*endpoint.Lack](err); ok {
		done = outcome{Lack: lack}
	} else if err != nil {
		done = outcome{Error: err.Error(), Trouble: troubleIn(err)}
	}
	return send(done)
}

func awaitOrder(orders *json.Decoder, machine play.Machine) (wanted order, err error) {
	if err = orders.Decode(&wanted); err != nil || !wanted.Early {
		return wanted, err
	}
	if wanted.Job.Language == labs.Python {
		_, _ = machine.Python.Prepare() // the order itself meets any failure again, and reports it
	}
	return awaitOrder(orders, machine)
}

func work(ctx context.Context, wanted order, machine play.Machine, report func(Progress)) (outcome, error) {
	exercise, err := labs.OpenExercise(wanted.Job.Pack, wanted.Job.ID)
	if err != nil {
		return outcome{}, err
	}
	return carryOut(ctx, exercise.In(cmp.Or(wanted.Job.Answer.Language(), wanted.Job.Language)), wanted, machine, report)
}

func carryOut(ctx context.Context, ex *labs.Exercise, wanted order, machine play.Machine, report func(Progress)) (outcome, error) {
	job := wanted.Job
	if job.Program.Line != "" && ex.Kind != labs.Command {
		return outcome{}, fmt.Errorf("%s is a %s exercise, and --run grades only command exercises; check it without --run", ex.ID, ex.Kind)
	}
	if wanted.Words != "" {
		texts, err := lesson.NewTexts(ctx, ex, job.Seed, machine)
		if err != nil {
			return outcome{}, err
		}
		words, err := texts.Words(wanted.Words)
		return outcome{Words: words}, err
	}
	stage, err := play.NewStage(ctx, ex, job.Answer, machine)
	switch {
	case err != nil:
		return outcome{}, err
	case wanted.Audit:
		return outcome{}, lesson.Audit(ctx, stage)
	case wanted.Recipe:
		recipe, err := lesson.NewRecipe(ctx, stage, job.Seed)
		return outcome{Recipe: recipe}, err
	}
	g := newGrading(ctx, stage, job, report)
	if wanted.Mutants {
		finder := mutate.NewFinder(stage.Spec)
		stage.Boundary = finder
		err := g.grade()
		return outcome{Mutants: finder.Found()}, err
	}
	grade := g.grade
	if ex.Kind == labs.Predict {
		grade = g.gradePrediction
	}
	err = g.onEndpoint(grade)
	return outcome{Verdict: g.verdict}, err
}

// troubles are the errors whose identity crosses from the child to the parent, by their text.
var troubles = []error{ErrUnclear, endpoint.ErrDown, python.ErrMissing, python.ErrUnconfined}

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
