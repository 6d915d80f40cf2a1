// Package sandbox is a bench for tables that belong to no exercise, with a
// load that can be turned up and down.
package sandbox

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"ddblab/internal/app/playground"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/clock"
	"ddblab/internal/runtime/console"
)

const (
	usualBurst, longestBurst = 5 * time.Second, time.Minute
	loadUsage                = "lab load RATE [DURATION] [TABLE]   rewrite a table's items, RATE writes a second\n"
)

// Sandbox is a bench whose `lab` program also has `lab load`.
type Sandbox struct {
	*playground.Bench
	Load *Load
}

// New puts a bench around an engine that runs on c, a clock that jumps ahead when it sleeps.
func New(e *engine.Engine, c clock.Clock) *Sandbox {
	s := &Sandbox{Bench: playground.NewBench(e, c)}
	s.Load = newLoad(s.Bench)
	lab := s.Lab
	s.Lab = func(ctx context.Context, call *console.Call) error {
		if len(call.Args) > 0 && call.Args[0] == "load" {
			return s.burst(ctx, call.Args[1:], call.Stdout)
		}
		err := lab(ctx, call)
		if slices.Contains([]string{"", "help", "--help"}, strings.Join(call.Args, " ")) {
			fmt.Fprint(call.Stdout, loadUsage)
		}
		return err
	}
	return s
}

// Title names a sandbox by the files that it was read from.
func Title(paths []string) string {
	if len(paths) == 0 {
		return "the shop"
	}
	title := strings.ReplaceAll(filepath.Base(paths[0]), "\n", " ")
	if len(paths) > 1 {
		title += fmt.Sprintf(" and %d more", len(paths)-1)
	}
	return title
}

// Summary is a sentence that counts the tables, indexes and items.
func (s *Sandbox) Summary() string {
	tables, indexes, items := s.Engine.Tables(), 0, 0
	for _, t := range tables {
		indexes, items = indexes+len(t.Indexes), items+t.Items
	}
	counts := []string{text.Plural(len(tables), "table"), text.Plural(indexes, "index"), text.Plural(items, "item")}
	return "Opened " + text.List(counts) + "."
}

// Largest names the table with the most items, or is "" if there is no table.
func (s *Sandbox) Largest() (name string) {
	most := -1
	for _, t := range s.Engine.Tables() {
		if t.Items > most {
			name, most = t.Name, t.Items
		}
	}
	return name
}

// burst runs a load to its end on the bench's clock, which takes little real time.
func (s *Sandbox) burst(ctx context.Context, args []string, out io.Writer) error {
	rate, length, table := 0, usualBurst, s.Largest()
	if len(args) > 0 {
		rate, _ = strconv.Atoi(args[0])
		args = args[1:]
	}
	for _, arg := range args {
		if s.Engine.Definition(arg) != nil {
			table = arg
		} else if length, _ = time.ParseDuration(arg); length <= 0 || length > longestBurst {
			return fmt.Errorf("%q is neither a table nor a length of time from 1ms to 60s", arg)
		}
	}
	if rate < 1 || rate > MaxRate {
		return errors.New("load takes writes a second, from 1 to " + strconv.Itoa(MaxRate) + ", as in: lab load 2000 5s")
	}
	load := newLoad(s.Bench)
	if err := load.Set(table, rate); err != nil {
		return err
	}
	defer load.Stop()
	for done := time.Duration(0); done < length; {
		step := min(pace, length-done)
		if err := s.Clock.Sleep(ctx, step); err != nil {
			return err
		}
		load.send(ctx, step)
		done += step
	}
	state := load.State()
	_, err := fmt.Fprintf(out, "%s to %s in %v, %s throttled. See lab hot-keys and lab metrics.\n",
		text.Plural(state.Sent, "write"), table, length, text.Count(state.Throttled))
	return err
}
