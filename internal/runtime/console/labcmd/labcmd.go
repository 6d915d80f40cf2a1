// Package labcmd is the console's `lab` program, which shows what the service
// hides and lets the learner hold its indexes still.
package labcmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"time"

	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/clock"
	"ddblab/internal/dynamo/engine/requestlog"
	"ddblab/internal/runtime/console/shell"
)

const usage = `lab tables          each table and index, with its keys and size
lab hold            stop updating global indexes; writes queue up
lab queue           the index updates that are waiting
lab step            apply the oldest one
lab release         apply them all, and stop holding
lab lag DURATION    how far global indexes trail, such as 2s or 0
lab metrics [WORD]  each table's and index's metrics, by CloudWatch name
lab hot-keys [WORD] the busiest partition keys of each table and index
lab log [WORD]      the latest requests; with a NUMBER, that one in full
`

type program struct {
	engine   *engine.Engine
	recorder *requestlog.Recorder
	keys     *keyTally
}

func newProgram(e *engine.Engine, recorder *requestlog.Recorder, c clock.Clock) *program {
	keys := &keyTally{clock: c, keys: map[keyName]*keyTraffic{}}
	e.Observe(keys.note)
	return &program{e, recorder, keys}
}

// New returns the program, acting on e. It becomes e's observer, and counts keys from now on.
func New(e *engine.Engine, recorder *requestlog.Recorder, c clock.Clock) shell.Builtin {
	p := newProgram(e, recorder, c)
	return func(_ context.Context, c *shell.Call) error {
		w := tabwriter.NewWriter(c.Stdout, 0, 0, 2, ' ', 0)
		return errors.Join(p.run(w, strings.Join(c.Args, " ")), w.Flush())
	}
}

// Controls returns the program without its reports on requests, so it needs no recorder and does not observe e.
func Controls(e *engine.Engine) shell.Builtin {
	return func(_ context.Context, c *shell.Call) error {
		report, err := control(e, strings.Join(c.Args, " "))
		if err == nil {
			_, err = io.WriteString(c.Stdout, report)
		}
		return err
	}
}

func (p *program) run(w io.Writer, command string) (err error) {
	var report string
	switch name, word, _ := strings.Cut(command, " "); name {
	case "metrics":
		report = metrics(p.engine.Metrics(), word)
	case "hot-keys":
		report = p.keys.report(word)
	case "log":
		report, err = requestLog(p.recorder.Entries(), word)
	default:
		report, err = control(p.engine, command)
	}
	if err == nil {
		_, err = io.WriteString(w, report)
	}
	return err
}

func control(e *engine.Engine, command string) (report string, err error) {
	switch command {
	case "", "help", "--help":
		report = usage
	case "tables":
		report = tables(e)
	case "queue":
		report = queue(e)
	case "hold":
		e.HoldIndexes(true)
		report = "Holding global indexes. Writes queue up until lab step or lab release.\n"
	case "step":
		report = nothingWaits
		if waiting := e.Queue(); len(waiting) > 0 && e.Step() {
			report = fmt.Sprintf("%s%s left.\n", describe(waiting[0]), text.Count(len(waiting)-1))
		}
	case "release":
		report = "Released; " + text.Plural(len(e.Queue()), "index update") + " applied.\n"
		e.HoldIndexes(false)
		e.Settle()
	default:
		amount, ok := strings.CutPrefix(command, "lag")
		if !ok {
			return "", fmt.Errorf("there is no %q. It has tables, hold, queue, step, release, lag, metrics, hot-keys and log", command)
		}
		lag, err := time.ParseDuration(strings.TrimSpace(amount))
		if err != nil || lag < 0 {
			return "", errors.New("lag takes a length of time with its unit, such as 2s or 500ms")
		}
		e.SetLag(lag)
		report = fmt.Sprintf("Global indexes now trail new writes by %v.\n", lag)
	}
	return report, nil
}

const nothingWaits = "No index update is waiting.\n"

func tables(e *engine.Engine) string {
	var b strings.Builder
	row := func(name string, partition, sort []string, items int, notes string) {
		partitionKey := text.Safe(strings.Join(partition, "+"))
		sortKey := text.Safe(cmp.Or(strings.Join(sort, "+"), "-"))
		fmt.Fprintf(&b, "%s\t%s\t%s\t%s\t%s\n", name, partitionKey, sortKey, text.Count(items), notes)
	}
	for _, t := range e.Tables() {
		row(t.Name, t.PartitionKey, t.SortKey, t.Items, "table")
		for _, index := range t.Indexes {
			notes := "GSI, " + index.Projection
			if index.Local {
				notes = "LSI, " + index.Projection
			} else if index.Status != "ACTIVE" {
				notes += ", " + index.Status
			}
			if index.Waiting > 0 {
				notes += ", " + text.Count(index.Waiting) + " waiting"
			}
			row("  "+index.Name, index.PartitionKey, index.SortKey, index.Items, notes)
		}
	}
	if b.Len() == 0 {
		return "There are no tables. See: aws dynamodb create-table help\n"
	}
	return "NAME\tPARTITION KEY\tSORT KEY\tITEMS\tKIND\n" + b.String()
}

func queue(e *engine.Engine) string {
	const shown = 20
	waiting, report := e.Queue(), ""
	for _, p := range waiting[:min(shown, len(waiting))] {
		report += describe(p)
	}
	if len(waiting) > shown {
		report += "and " + text.Count(len(waiting)-shown) + " more\n"
	}
	return cmp.Or(report, nothingWaits)
}

func describe(p engine.Pending) string {
	action := "change"
	if p.Old == nil {
		action = "add"
	} else if p.New == nil {
		action = "remove"
	}
	return fmt.Sprintf("%s\t%s\t%s\n", p.Index, action, text.Safe(p.Key.String()))
}
