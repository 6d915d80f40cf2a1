package rehearsal

import (
	"fmt"

	"ddblab/internal/app/review"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/faults"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/partiql"
)

// batchWatch looks for unprocessed entries that no later request of any kind makes good.
type batchWatch struct {
	engine *engine.Engine
	owed   ledger[debt, owing]
	// visits are those of the request in hand. The engine is followed only while something is owed.
	visits    []engine.Visit
	following bool
}

// debt is an item that is still to be Sought, Written or Deleted.
type debt struct {
	item faults.ID
	work engine.Outcome
}

type owing struct {
	shape *Shape
	table string
}

func (w *batchWatch) debt(table string, keyed item.Item, work engine.Outcome) debt {
	return debt{faults.Definitions(w.engine.Definition).ItemID(table, keyed), work}
}

func (w *batchWatch) watch(x *exchange) {
	if len(w.visits) > 0 {
		w.repay(partiql.WritesItems(x.request))
	}
	for _, entry := range faults.Entries(x.reply.Output) {
		w.owe(x.shape, entry)
	}
	if deleted, ok := x.reply.Output.(*api.DeleteTableOutput); ok {
		w.writeOff(deleted.TableDescription.TableName)
	}
	switch owed := len(w.owed.open) > 0; {
	case owed && !w.following:
		w.engine.Follow(func(_ api.Request, visits []engine.Visit) { w.visits = visits })
	case !owed && w.following:
		w.engine.Follow(nil)
	}
	w.visits, w.following = nil, len(w.owed.open) > 0
}

func (w *batchWatch) repay(writes bool) {
	for _, visit := range w.visits {
		work := visit.Outcome
		if work == engine.Returned || work == engine.Dropped || visit.Index != "" {
			continue
		}
		if writes && work == engine.Sought { // there was nothing to delete
			work = engine.Deleted
		}
		paid := w.debt(visit.Table, visit.Item, work)
		if to, owed := w.owed.open[paid]; owed {
			to.shape.unprocessed--
			delete(w.owed.open, paid)
		}
	}
}

func (w *batchWatch) owe(shape *Shape, entry faults.Entry) {
	work := engine.Sought
	if entry.Write.PutRequest != nil {
		work = engine.Written
	} else if entry.Write.DeleteRequest != nil {
		work = engine.Deleted
	}
	table := api.TableName(entry.Table)
	left := w.debt(table, entry.Subject(), work)
	if _, owed := w.owed.open[left]; owed || !w.owed.put(left, owing{shape, table}) {
		return
	}
	if shape.unprocessed++; shape.unprocessed == 1 {
		shape.batchExample = clip(entry.Subject().Pick(w.engine.Definition(table).Names()).String())
	}
}

// writeOff leaves a deleted table's debts unpaid for good, whatever a new table of that name gets.
func (w *batchWatch) writeOff(table string) {
	for left, to := range w.owed.open {
		if to.table == table {
			delete(w.owed.open, left)
		}
	}
}

func (r *Report) unprocessedDropped(s *Shape) {
	if s.unprocessed == 0 {
		return
	}
	member, noun, lab := "UnprocessedItems", "write", "stale-index"
	if s.Op == "BatchGetItem" {
		member, noun, lab = "UnprocessedKeys", "key", "projections"
	}
	r.find(s, review.Finding{
		Rule: "unprocessed-dropped", Level: review.Warning, Lab: lab,
		Evidence: fmt.Sprintf("%s came back in %s, and the program did not try again. "+
			"A batch can succeed with part of its work undone, and the SDK's retries do not cover that. The first had the key %s.",
			text.Plural(s.unprocessed, noun), member, s.batchExample),
		Remedy: fmt.Sprintf("Send %s again as RequestItems until it is empty, with a longer pause each time.", member),
	})
}
