// Package playground is where a user tries things out, with nothing judged.
package playground

import (
	"context"

	"ddblab/checks"
	"ddblab/internal/dynamo/endpoint"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/clock"
	"ddblab/internal/dynamo/engine/requestlog"
	"ddblab/internal/runtime/console"
	"ddblab/internal/runtime/console/labcmd"
	"ddblab/labs"
)

// remembered is how many requests a bench keeps in its log.
const remembered = 2_000

// Bench is an engine to play with, behind a recorder.
type Bench struct {
	Engine   *engine.Engine
	Recorder *requestlog.Recorder
	// Handler is where requests go.
	Handler api.Handler
	Clock   clock.Clock
	// Lab is the console's `lab` program for this bench.
	Lab console.Builtin
	// Functions and Glossary are what the console's `call` and `explain` use. Either may be nil.
	Functions console.Functions
	Glossary  console.Glossary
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
	b.Recorder = requestlog.NewRecorder(&b.backend, c, remembered)
	b.Handler, b.Lab = b.Recorder, labcmd.New(e, b.Recorder, c)
	return b
}

// NewConsole opens a console on the bench. config says where it prints, and which files it reads.
func (b *Bench) NewConsole(config console.Config) (*console.Console, error) {
	config.Handler, config.Clock, config.Engine = b.Handler, b.Clock, b.Engine
	config.Caller, config.Seed = "console", labs.ExploreSeed
	config.Functions, config.Glossary = b.Functions, b.Glossary
	config.Extra = map[string]console.Builtin{"lab": b.Lab}
	return console.New(config)
}

// Explore opens an exercise's world. The answer makes the tables and loads the data, where that is the learner's job.
// The clock must start at clock.Epoch, and jump ahead when it sleeps.
func Explore(ctx context.Context, grader checks.Grader, exercise *labs.Exercise, answer labs.Files, learners clock.Clock) (*Bench, error) {
	recipe, err := grader.Recipe(ctx, exercise, answer, labs.ExploreSeed)
	if err != nil {
		return nil, err
	}
	var bench *Bench
	opened, err := recipe.Open(ctx, exercise, learners, func(e *engine.Engine, c clock.Clock) api.Handler {
		bench = NewBench(e, c)
		return bench.Handler
	})
	if err != nil {
		return nil, err
	}
	bench.Heat, bench.Notes = opened.Heat, opened.Notes
	return bench, nil
}

// Connect moves a bench that is not yet in use onto an endpoint, which gets tables and items like its engine's.
func (b *Bench) Connect(ctx context.Context, session *endpoint.Session, needs ...endpoint.Feature) error {
	if err := session.Require(ctx, needs...); err != nil {
		return err
	}
	mirror := session.Mirror()
	if err := mirror.Follow(ctx, b.Engine); err != nil {
		_ = mirror.Close() // the session tries again when it ends
		return err
	}
	b.backend.Handler, b.mirror = mirror, mirror
	return nil
}

// Close deletes the bench's tables from its endpoint. Closing the session does that too.
func (b *Bench) Close() error {
	if b == nil || b.mirror == nil {
		return nil
	}
	return b.mirror.Close()
}
