package engine

import (
	"ddblab/internal/dynamo/engine/expr"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/schema"
)

// Access is one item that the engine looked for or changed. It lets another
// store be kept in step with the engine.
type Access struct {
	Table string
	// Keyed has the attributes of the item's key in the table, and maybe more.
	Keyed   item.Item
	Changed bool
	// After is what a change left; nil for a deletion.
	After item.Item
}

// accessLog is nil until somebody asks for accesses.
type accessLog struct{ entries []Access }

func (l *accessLog) looked(t *table, keyed item.Item) {
	if l != nil {
		l.entries = append(l.entries, Access{Table: t.Name, Keyed: keyed})
	}
}

func (l *accessLog) changed(t *table, keyed, after item.Item) {
	if l != nil {
		l.entries = append(l.entries, Access{t.Name, keyed, true, after})
	}
}

// Accesses returns the accesses since it was last called, oldest first. The
// first call starts the record; a clone starts without one.
func (e *Engine) Accesses() []Access {
	e.enter()
	defer e.mu.Unlock()
	if e.accesses == nil {
		e.accesses = &accessLog{}
	}
	taken := e.accesses.entries
	e.accesses.entries = nil
	return taken
}

// Definition is a table's schema, or nil if there is no such table.
func (e *Engine) Definition(table string) *schema.Table {
	e.enter()
	defer e.mu.Unlock()
	if i, ok := e.search(table); ok {
		return e.tables[i].Table
	}
	return nil
}

// Unload is the opposite of Load: it removes an item without cost, and leaves the table settled.
func (e *Engine) Unload(table string, key item.Item) error {
	e.enter()
	defer e.mu.Unlock()
	c, w := call{Engine: e, op: "DeleteItem"}, write{kind: deleting, target: key}
	if err := c.prepare(&w, table, expr.Source{}, nil); err != nil {
		return err
	}
	w.store()
	e.accesses.changed(w.table, key, nil)
	e.settle(w.table)
	return nil
}
