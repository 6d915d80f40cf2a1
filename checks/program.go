package checks

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"ddblab/internal/base/lists"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/wire"
	"ddblab/internal/runtime/program"
	"ddblab/labs"
)

const (
	// maxProgramTime bounds one run of a program, beyond the time that its indexes may take to build.
	maxProgramTime = 2 * time.Minute
	// maxProgramGrading bounds all the runs of one verdict.
	maxProgramGrading = 2 * time.Hour
	// packPrefix keeps a pack's variables from being PATH, NODE_OPTIONS or any other that runs code.
	packPrefix = "LAB_"
	// maxShown is how many bytes of one run's output are shown.
	maxShown = 8 << 10
	// lastWordsKept is how many bytes from the end of a program's output are searched for its last line.
	lastWordsKept = 400
)

// Program is a command line that stands in for the script of a command exercise.
// It runs with the user's rights, so it must come from the user and never from a file.
type Program struct {
	Line string `json:"line"`
	// Dir is where it runs; empty is the current folder.
	Dir string `json:"dir,omitempty"`
	// Limit bounds each run; zero is the usual limit.
	Limit time.Duration `json:"limit,omitempty"`
}

// runProgram serves the handler on loopback, one request at a time, while the program runs.
func (r *run) runProgram(ctx context.Context, made *call, env map[string]string, handler api.Handler) error {
	var mu sync.Mutex // guards the run
	last, ended, lastRefused := time.Now(), false, false
	keepTime := func() {
		now := time.Now()
		r.clock.Advance(now.Sub(last))
		last = now
	}
	r.watch.Rest() // the program has a limit of its own
	server, err := wire.Listen(0, api.HandlerFunc(func(_ context.Context, sent api.Request) (api.Reply, error) {
		mu.Lock()
		defer mu.Unlock()
		if ended || ctx.Err() != nil {
			return api.Reply{}, errors.New("the run is over")
		}
		keepTime()
		reply, err := handler.Handle(ctx, sent)
		r.watch.Rest()
		if lastRefused = reply.Err != nil; lastRefused && made.trouble == "" {
			made.trouble = sent.Op + ": " + explained(sent, reply.Err)
		}
		return reply, err
	}))
	if err != nil {
		return err
	}
	defer func() { _ = server.Close() }() // the verdict does not depend on it

	limit := cmp.Or(r.outside.Limit, maxProgramTime+2*r.spec.World.Backfill)
	limited, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	words := &programOutput{report: r.report}
	words.show(fmt.Sprintf("# %s (%s, seed %d)\n", r.outside.Line, cmp.Or(r.scenario.Name, "setup"), r.world.seed))
	mu.Lock()
	variables := r.programEnv(env, server.URL())
	mu.Unlock()
	status, err := program.Run(limited, r.outside.Line, r.outside.Dir, variables, words)
	if len(words.end) > 0 && words.end[len(words.end)-1] != '\n' && words.total <= maxShown {
		words.show("\n")
	}
	mu.Lock()
	defer mu.Unlock()
	ended = true
	_, _ = r.output.Write([]byte(words.beginning.String()))
	keepTime()
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return faultf("Your program was stopped after %s and %s. %s", limit, text.Plural(made.cost.Requests, "request"), r.endlessAdvice())
	case errors.Is(err, program.ErrNotRun):
		return fmt.Errorf("%w: %s\nCheck its name and that it is executable; one in this folder is ./NAME", err, words.line())
	case err != nil:
		return err
	case status < 0:
		return faultf("Your program was killed by a signal.%s", words.told())
	// Some tasks end on a refusal, and the checks judge those.
	case status > 0 && !lastRefused:
		return faultf("Your program exited with status %d.%s", status, words.told())
	case made.cost.Requests == 0:
		return faultf("Your program sent no request to the lab. Make its client with no endpoint of its own, " +
			"or, if its SDK does not read AWS_ENDPOINT_URL, give it the address in that variable.")
	}
	return nil
}

func (r *run) programEnv(step map[string]string, endpoint string) program.Variables {
	env := program.Environ(os.Environ())
	for _, name := range slices.Sorted(maps.Keys(step)) {
		given := name
		if r.exercise.PackDir() != "" && !strings.HasPrefix(name, packPrefix) {
			given = packPrefix + name
			r.notes = lists.AppendNew(r.notes, fmt.Sprintf("This exercise comes from a pack, so your program gets %s as %s.", name, given))
		}
		env[given] = step[name]
	}
	return env.Safe(endpoint)
}

// programOutput shows the beginning of a program's output as it comes, and keeps the end, where a crash says why.
type programOutput struct {
	report    func(Progress)
	beginning printed
	total     int
	end       []byte
}

func (w *programOutput) show(printed string) { w.report(Progress{Printed: printed}) }

func (w *programOutput) Write(p []byte) (int, error) {
	if room := maxShown - w.total; len(p) <= room {
		w.show(string(p))
	} else if room >= 0 {
		w.show(string(p[:room]) + "\n… the rest is cut off\n")
	}
	w.total += len(p)
	w.end = append(w.end, p...)
	w.end = w.end[max(0, len(w.end)-lastWordsKept):]
	return w.beginning.Write(p)
}

func (w *programOutput) line() string {
	all := strings.TrimSpace(strings.ToValidUTF8(string(w.end), ""))
	return strings.TrimSpace(all[strings.LastIndexByte(all, '\n')+1:])
}

func (w *programOutput) told() string {
	if w.line() == "" {
		return ""
	}
	return " The last line that it printed: " + w.line()
}

// gradingTime bounds a whole verdict, with or without a program.
func (p Program) gradingTime() time.Duration {
	if p.Line == "" {
		return maxGradingTime
	}
	return maxProgramGrading
}

// fits refuses an exercise whose answer the grader has to call function by function.
func (p Program) fits(exercise *labs.Exercise) error {
	if p.Line != "" && exercise.Kind != labs.Command {
		return fmt.Errorf("%s is a %s exercise, and --run grades only command exercises; check it without --run", exercise.ID, exercise.Kind)
	}
	return nil
}
