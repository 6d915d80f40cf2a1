package checks

import (
	"cmp"
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"ddblab/checks/watchdog"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/endpoint"
	"ddblab/internal/dynamo/engine/api"
)

// link is a grading's connection to an endpoint. Its methods do nothing on a nil link.
type link struct {
	mirror *endpoint.Mirror
	// waiting is set while the endpoint is at work, which is not the answer's time.
	waiting atomic.Bool
}

// onEndpoint grades with the job's endpoint, if it has one, in place of the embedded engine.
func (g *grading) onEndpoint(job Job, grade func(Job) (Verdict, error)) (Verdict, error) {
	if job.Endpoint.URL == "" {
		return grade(job)
	}
	session, err := endpoint.Open(g.ctx, job.Endpoint)
	if err != nil {
		return Verdict{}, err
	}
	defer func() { _ = session.Close() }() // what is left is swept up by the parent, or at the next start
	if err := session.Require(g.ctx, g.spec.Needs...); err != nil {
		return Verdict{}, err
	}
	session.OnLoad = func(done, total int) {
		progress := g.progress
		progress.Stage, progress.Done = Filling(done, total), max(0, progress.Done-1)
		if done == total { // back to the scenario
			progress.Stage = g.progress.Stage
		}
		g.report(progress)
	}
	g.link = &link{mirror: session.Mirror()}
	g.link.mirror.Strict = true

	ctx, stop := context.WithCancelCause(g.ctx)
	defer stop(nil)
	g.ctx = ctx
	go g.link.limit(ctx, g.outside.gradingTime(), stop)
	verdict, err := grade(job)
	return verdict, cmp.Or(context.Cause(ctx), err)
}

// Filling says how far the filling of a table on an endpoint has come.
func Filling(done, total int) string {
	return fmt.Sprintf("filling a table on the endpoint, %s of %s", text.Count(done), text.Plural(total, "item"))
}

// limit stops a grading that has used up its time. However slow the endpoint is, its share does not count.
func (l *link) limit(ctx context.Context, allowed time.Duration, stop context.CancelCauseFunc) {
	ticker := time.NewTicker(watchdog.Tick)
	defer ticker.Stop()
	for used := time.Duration(0); used < allowed; {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		if !l.waiting.Load() {
			used += watchdog.Tick
		}
	}
	stop(outOfTime(allowed))
}

func (l *link) wait() (done func()) {
	l.waiting.Store(true)
	return func() { l.waiting.Store(false) }
}

// begin brings the endpoint to the state that a run starts from, and sends the run's requests there.
func (l *link) begin(r *run) error {
	if l == nil {
		return nil
	}
	defer l.wait()()
	handle := l.mirror.Handle
	if r.scenario.Has(hasLoad) {
		handle = l.mirror.HandleBulk
	}
	r.handler = api.HandlerFunc(func(ctx context.Context, sent api.Request) (api.Reply, error) {
		defer l.wait()()
		return handle(ctx, sent)
	})
	return l.mirror.Follow(r.ctx, r.engine)
}

// end makes sure that the endpoint holds what the checks saw in the model.
func (l *link) end(r *run) error {
	if l == nil {
		return nil
	}
	defer l.wait()()
	return l.mirror.Audit(r.ctx)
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
