package play

import (
	"slices"

	"ddblab/checks/play/history"
	"ddblab/internal/runtime/runner"
	"ddblab/labs"
)

// server is one instance of the answer that outlives its steps, as a process on a web server does.
// It is the instance's host, and passes everything on to the caller whose turn it is.
type server struct {
	*caller
	instance runner.Instance
}

// shares reports whether the caller's calls go to the run's one server. Callers that run side by side are on others.
func (c *caller) shares() bool {
	return c.run.server != nil && c.alone && c.step.ByAnswer() && c.step.Call != "" && c.step.Env == "" && c.step.Load == nil
}

func (s *server) close() {
	if s.instance != nil {
		s.instance.Close()
	}
	s.instance = nil
}

// rehearse asks the server each question that is still to come, so that an answer which remembers has something to remember.
// It does so on a copy of the run, and only if the tables may have changed since the last time.
func (r *run) rehearse() {
	if r.rehearsed && !slices.ContainsFunc(r.Requests[r.rehearsedAt:], history.Request.Writes) {
		return
	}
	r.rehearsed, r.rehearsedAt = true, len(r.Requests)
	for _, question := range r.options.Questions {
		if question.Seq <= r.invoked || r.stage.Watch.HasFired() {
			continue
		}
		copied := r.stage.newRun(r.ctx, &World{Dataset: r.data, Records: r.Records, Engine: r.Tables}, Options{CostOnly: true})
		copied.Clock.Set(r.Clock.Now())
		copied.server = r.server
		if _, err := copied.step(&labs.Step{Call: question.Function, Args: "$rows // []", MayThrow: true}, question.Args); err != nil {
			r.server.close()
		}
	}
}
