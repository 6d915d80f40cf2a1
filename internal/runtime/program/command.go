package program

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"strings"
	"sync"
	"time"

	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/wire"
	"ddblab/internal/dynamo/mistakes"
	"ddblab/internal/runtime/runner"
)

const (
	// maxShown is how many bytes of one run's output are shown as they come.
	maxShown = 8 << 10
	// lastWordsKept is how many bytes from the end of the output are searched for its last line.
	lastWordsKept = 400
)

// Command is a command line that stands in for the script of a command exercise.
// It runs with the user's rights, so it must come from the user and never from a file.
type Command struct {
	Line string `json:"line"`
	// Dir is where it runs; empty is the current folder.
	Dir string `json:"dir,omitempty"`
	// Limit bounds each run in real time.
	Limit time.Duration `json:"limit,omitempty"`
	// Show is given the beginning of the output as it comes.
	Show func(string) `json:"-"`
	// Skipped, if set, is told of each stretch of an index's build that the program was spared.
	Skipped func(time.Duration) `json:"-"`
}

// Start implements runner.Runtime.
func (c Command) Start(ctx context.Context, host runner.Host, options runner.Options) (runner.Instance, error) {
	return runner.Blocking(c.run).Start(ctx, host, options)
}

func (c Command) run(ctx context.Context, service *runner.Service, options runner.Options) (runner.Ending, *runner.Error) {
	door := &door{service: service, hurry: hurry{lab: service, skipped: c.Skipped}, last: time.Now()}
	server, err := wire.Listen(0, door)
	if err != nil {
		return runner.Ending{}, runner.Errorf(runner.Unavailable, "%v", err)
	}
	defer func() { _ = server.Close() }() // the verdict does not depend on it

	limited, cancel := context.WithTimeout(ctx, c.Limit)
	defer cancel()
	env := Environ(os.Environ())
	maps.Copy(env, options.Env)
	words := &output{show: c.Show}
	status, err := Run(limited, c.Line, c.Dir, env.Safe(server.URL()), words)
	words.endLine()
	door.shut(ctx)
	fmt.Fprint(service, words.beginning.String())

	var failure *runner.Error
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		failure = runner.Errorf(runner.Overdue, "%s", c.Limit)
	case errors.Is(err, ErrNotRun):
		const advice = "Check its name and that it is executable; one in this folder is ./NAME"
		failure = runner.Errorf(runner.Unavailable, "%v: %s\n%s", err, words.lastLine(), advice)
	case err != nil:
		failure = runner.Errorf(runner.Unavailable, "%v", err)
	case status < 0:
		failure = runner.Errorf(runner.Failed, "Your program was killed by a signal.%s", words.told())
	// Some tasks end on a refusal, and the checks judge those.
	case status > 0 && !door.lastRefused:
		failure = runner.Errorf(runner.Failed, "Your program exited with status %d.%s", status, words.told())
	case !door.used:
		failure = runner.Errorf(runner.Failed, "Your program sent no request to the lab. Make its client with no endpoint of its own, "+
			"or, if its SDK does not read AWS_ENDPOINT_URL, give it the address in that variable.")
	}
	return runner.Ending{Trouble: door.trouble}, failure
}

// door lets a program's requests in one at a time, and moves the lab's clock on by the real time between them.
type door struct {
	mu                        sync.Mutex
	service                   *runner.Service
	hurry                     hurry
	last                      time.Time
	isShut, used, lastRefused bool
	trouble                   string
}

func (d *door) Handle(ctx context.Context, sent api.Request) (api.Reply, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.isShut {
		return api.Reply{}, errors.New("the run is over")
	}
	reply, err := d.hurry.handle(ctx, sent, d.keepTime(ctx))
	d.used, d.lastRefused = true, reply.Err != nil
	if d.lastRefused && d.trouble == "" {
		d.trouble = sent.Op + ": " + mistakes.Quote(sent, reply.Err)
	}
	return reply, err
}

func (d *door) shut(ctx context.Context) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.isShut = true
	d.keepTime(ctx)
}

func (d *door) keepTime(ctx context.Context) (passed time.Duration) {
	now := time.Now()
	passed, d.last = now.Sub(d.last), now
	_ = d.service.Sleep(ctx, passed) // it fails only once the run is over
	return passed
}

// output shows the beginning of what a program prints as it comes, and keeps the end, where a crash says why.
type output struct {
	show      func(string)
	beginning text.Beginning
	total     int
	end       []byte
}

func (o *output) Write(p []byte) (int, error) {
	if room := maxShown - o.total; len(p) <= room {
		o.show(string(p))
	} else if room >= 0 {
		o.show(string(p[:room]) + "\n… the rest is cut off\n")
	}
	o.total += len(p)
	o.end = append(o.end, p...)
	o.end = o.end[max(0, len(o.end)-lastWordsKept):]
	return o.beginning.Write(p)
}

func (o *output) endLine() {
	if o.total > 0 && o.total <= maxShown && !bytes.HasSuffix(o.end, []byte("\n")) {
		o.show("\n")
	}
}

func (o *output) lastLine() string {
	all := strings.TrimSpace(strings.ToValidUTF8(string(o.end), ""))
	return strings.TrimSpace(all[strings.LastIndexByte(all, '\n')+1:])
}

func (o *output) told() string {
	if o.lastLine() == "" {
		return ""
	}
	return " The last line that it printed: " + o.lastLine()
}
