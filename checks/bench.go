package checks

import (
	"context"
	"fmt"
	"time"

	"github.com/go-json-experiment/json"

	"ddblab/checks/watchdog"
	"ddblab/internal/dynamo/endpoint"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/clock"
	"ddblab/internal/dynamo/engine/history"
	"ddblab/internal/runtime/console"
	"ddblab/internal/runtime/console/labcmd"
	"ddblab/labs"
)

// benchHistory is how many requests a bench remembers.
const benchHistory = 2_000

// Bench is a world to play in, with nothing judged.
type Bench struct {
	Engine   *engine.Engine
	Recorder *history.Recorder
	// Handler is where requests go.
	Handler api.Handler
	Clock   clock.Clock
	// Lab is the console's `lab` program for this bench.
	Lab console.Builtin
	// Heat is that of the last second of the traffic that the bench opens after. The engine's own fades at once.
	Heat []engine.KeyHeat
	// Notes say what the learner should know about how the bench was filled.
	Notes []string

	// backend is the engine until the bench is connected to an endpoint.
	backend struct{ api.Handler }
	mirror  *endpoint.Mirror
}

// NewBench puts a recorder in front of an engine that runs on the clock.
func NewBench(e *engine.Engine, c clock.Clock) *Bench {
	b := &Bench{Engine: e, Clock: c}
	b.backend.Handler = e
	b.Recorder = history.NewRecorder(&b.backend, c, benchHistory)
	b.Handler, b.Lab = b.Recorder, labcmd.New(e, b.Recorder, c)
	return b
}

// ExploreOptions say which world to open.
type ExploreOptions struct {
	Seed int64
	// Clock must start at clock.Epoch and jump ahead when it sleeps. Nil is such a clock, running in real time.
	Clock clock.Clock
	// Answer makes the tables and loads the data, in exercises where that is the learner's job.
	Answer labs.Files
	Grader Grader
}

// recipe is a world as data, so that the code which makes it can run in another process.
type recipe struct {
	Tables []filledTable `json:"tables"`
	// Setup is replayed unseen; Steps go through the recorder.
	Setup []recorded `json:"setup"`
	Steps []recorded `json:"steps"`
}

type recorded struct {
	At     time.Time `json:"at"`
	Caller string    `json:"caller"`
	Op     string    `json:"op"`
	Input  string    `json:"input"`
}

// Explore opens an exercise's world.
func Explore(ctx context.Context, exercise *labs.Exercise, options ExploreOptions) (*Bench, error) {
	spec, err := exercise.Spec()
	if err != nil {
		return nil, err
	}
	if options.Clock == nil {
		options.Clock = clock.Running(clock.Epoch)
	}
	wanted := order{Job: Job{Pack: exercise.PackDir(), ID: exercise.ID, Answer: options.Answer, Seed: options.Seed}, Recipe: true}
	var done outcome
	if wanted.Job.Pack != "" || len(spec.World.Setup)+len(spec.Explore.Steps) > 0 {
		done, err = options.Grader.send(ctx, wanted, nil)
	} else {
		done, err = carryOut(ctx, exercise, wanted, &watchdog.Watchdog{}, func(Progress) {})
	}
	return done.Recipe.openOrEmpty(ctx, spec, options.Clock, err)
}

// openOrEmpty opens a recipe whose making ended in err. If the answer is at fault, the bench has no tables.
func (r recipe) openOrEmpty(ctx context.Context, spec *labs.Spec, learners clock.Clock, err error) (*Bench, error) {
	var bench *Bench
	if err == nil {
		bench, err = r.open(ctx, spec, learners)
	}
	if finding, ok := asFinding(err); ok {
		if bench, err = (recipe{}).open(ctx, spec, learners); err == nil {
			bench.Notes = append(bench.Notes, "The console has no tables until your answer can make and fill them. "+finding.Message)
		}
	}
	return bench, err
}

func (g *grading) recipe(seed int64) (recipe, error) {
	data := dataset{seed: seed, size: g.spec.World.Sizes.Explore}
	if len(g.spec.World.Setup)+len(g.spec.Explore.Steps) == 0 {
		w, err := g.draw(data)
		if err != nil {
			return recipe{}, err
		}
		return recipe{Tables: w.tables}, nil
	}
	w, err := g.build(data)
	if err != nil {
		return recipe{}, err
	}
	r := g.newRun(w, nil)
	hold(r.engine, g.spec.Explore.Hold)
	if err := r.steps(g.spec.Explore.Steps, nil); err != nil {
		return recipe{}, err
	}
	made := recipe{Tables: w.tables}
	if made.Setup, err = record(w.setup); err == nil {
		made.Steps, err = record(r.requests)
	}
	return made, err
}

func record(requests []request) ([]recorded, error) {
	all := make([]recorded, len(requests))
	for i, sent := range requests {
		input, err := json.Marshal(sent.Request.Input)
		if err != nil {
			return nil, err
		}
		all[i] = recorded{sent.At, sent.Request.Caller, sent.Request.Op, string(input)}
	}
	return all, nil
}

// open replays the recipe on a virtual clock, then hands the engine over to the learner's.
func (r recipe) open(ctx context.Context, spec *labs.Spec, learners clock.Clock) (*Bench, error) {
	past := clock.NewVirtual(clock.Epoch)
	now := &handover{past}
	e, err := newEngine(ctx, spec.World, r.Tables, now)
	if err != nil {
		return nil, err
	}
	if err := replay(ctx, e, r.Setup, clock.NewVirtual(clock.Epoch)); err != nil {
		return nil, err
	}
	e.Settle()
	e.SetPlain(false)
	hold(e, spec.Explore.Hold)
	bench := NewBench(e, now)
	if err := replay(ctx, bench.Handler, r.Steps, past); err != nil {
		return nil, err
	}
	bench.Heat = e.Heat(watchedKeys)
	e.SetLag(spec.Explore.Lag)
	now.Clock = learners
	return bench, learners.Sleep(ctx, past.Now().Sub(clock.Epoch))
}

// handover is a clock that can be exchanged before the bench is shared.
type handover struct{ clock.Clock }

func replay(ctx context.Context, to api.Handler, requests []recorded, c *clock.Virtual) error {
	for _, sent := range requests {
		request, refusal := api.Decode(sent.Op, []byte(sent.Input))
		if refusal != nil {
			return fmt.Errorf("replaying %s: %w", sent.Op, refusal)
		}
		request.Caller = sent.Caller
		c.Set(sent.At)
		if _, err := to.Handle(ctx, request); err != nil {
			return err
		}
	}
	return nil
}
