package sandbox

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"ddblab/internal/app/playground"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/schema"
	"ddblab/labs"
)

// LoadCaller names the requests of the load, in logs.
const LoadCaller = "load"

// MaxRate is the most writes a second that a load sends.
const MaxRate = 5000

// pace is how often a load sends the writes that are due.
const pace = 20 * time.Millisecond

// Load rewrites a table's items, drawn at random, so that each key gets traffic
// in proportion to its items. Putting an item over itself would change no index,
// so a rewrite is a delete and then a put. It is safe for concurrent use.
type Load struct {
	bench  *playground.Bench
	random *rand.Rand

	mu    sync.Mutex
	state State
	due   float64
	// owed items are deleted, and wait to be put back.
	owed []item.Item
}

// State is a load's setting, and what it has sent since that was chosen.
type State struct {
	Table           string
	Rate            int
	Sent, Throttled int
}

func newLoad(bench *playground.Bench) *Load {
	return &Load{bench: bench, random: rand.New(rand.NewPCG(uint64(labs.ExploreSeed), 0))}
}

// State returns the setting and the counts.
func (l *Load) State() State {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.state
}

// Set chooses the table and the writes a second. It refuses a rate for a table without items.
func (l *Load) Set(table string, rate int) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if rate == 0 || table != l.state.Table {
		l.restore(l.owed...)
		l.owed = nil
	}
	l.state, l.due = State{Table: table}, 0
	if _, items := l.bench.Engine.Window(table, "", 0, 0); rate > 0 && items+len(l.owed) == 0 {
		return fmt.Errorf("%s has no items to rewrite; put some, or open a file of items as well", cmp.Or(table, "the sandbox"))
	}
	l.state.Rate = rate
	return nil
}

// Stop ends the load, and leaves the table with all of its items.
func (l *Load) Stop() { _ = l.Set(l.State().Table, 0) }

// Run sends the load in real time until ctx ends. A machine that cannot keep up sends less.
func (l *Load) Run(ctx context.Context) {
	ticker := time.NewTicker(pace)
	defer ticker.Stop()
	for last := time.Now(); ; {
		select {
		case <-ctx.Done():
			return
		case now := <-ticker.C:
			l.send(ctx, min(now.Sub(last), 10*pace))
			last = now
		}
	}
}

// send makes the writes that fall due in a span of time.
func (l *Load) send(ctx context.Context, span time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	table := l.bench.Engine.Definition(l.state.Table)
	if table == nil {
		l.owed = nil
		return
	}
	// A refused put waits for the next span, so that it does not take the other keys' turns.
	ready := l.owed
	l.owed = nil
	for l.due += float64(l.state.Rate) * span.Seconds(); l.due > 0.5; l.due-- {
		if len(ready) > 0 {
			l.put(ctx, ready[0])
			ready = ready[1:]
		} else if it := l.remove(ctx, table); it != nil {
			ready = append(ready, it)
		}
	}
	l.owed = append(l.owed, ready...)
}

// remove deletes an item and returns it, or returns nil.
func (l *Load) remove(ctx context.Context, table *schema.Table) item.Item {
	_, total := l.bench.Engine.Window(table.Name, "", 0, 0)
	drawn, _ := l.bench.Engine.Window(table.Name, "", l.random.IntN(max(total, 1)), 1)
	// A put would be refused for a mistyped index key.
	mistyped := func(key schema.Key) bool {
		v, ok := drawn[0].Get(key.Name)
		return ok && (v.Kind() != key.Kind || v.Text() == "")
	}
	if len(drawn) == 0 || slices.ContainsFunc(table.Attributes, mistyped) {
		return nil
	}
	key := drawn[0].Pick(table.Names())
	reply := l.write(ctx, "DeleteItem", &api.DeleteItemInput{TableName: table.Name, Key: key, ReturnValues: "ALL_OLD"})
	if deleted, ok := reply.Output.(*api.DeleteItemOutput); ok {
		return deleted.Attributes
	}
	return nil
}

func (l *Load) put(ctx context.Context, it item.Item) {
	if reply := l.write(ctx, "PutItem", &api.PutItemInput{TableName: l.state.Table, Item: it}); reply.Err.Throttled() {
		l.owed = append(l.owed, it)
	} else if reply.Output == nil {
		l.restore(it)
	}
}

// restore puts items back without cost.
func (l *Load) restore(items ...item.Item) {
	back, err := l.bench.Engine.Import(l.state.Table)
	if err != nil || len(items) == 0 {
		return // the table has gone, or its indexes can go on lagging
	}
	for _, it := range items {
		_, _ = back.Add(it) // the table has held it before
	}
	back.Finish()
}

func (l *Load) write(ctx context.Context, op string, input any) api.Reply {
	reply, _ := l.bench.Handler.Handle(ctx, api.Request{Op: op, Caller: LoadCaller, Input: input}) // the engine's error is always nil
	if l.state.Sent++; reply.Err.Throttled() {
		l.state.Throttled++
	}
	return reply
}
