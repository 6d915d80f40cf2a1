package facts

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"ddblab/checks/oracle"
	"ddblab/checks/play/history"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
)

// ErrNoTable is a mistake of the lab, whatever the answer did.
var ErrNoTable = errors.New("this exercise has no such table")

// ofTable refuses a misspelt table. One that the answer has yet to make, or has deleted, holds nothing.
func (s Source) ofTable(call fact) fact {
	return func(h *history.History, args []any) (any, error) {
		name := oracle.Text(args[0])
		if s.Tables == nil || args[0] == nil || h.Tables.Definition(name) != nil {
			return call(h, args)
		}
		known, err := s.Tables()
		if err != nil {
			return nil, err
		}
		if !slices.Contains(known, name) {
			return nil, fmt.Errorf("%q: %w; it has %s", name, ErrNoTable, cmp.Or(text.List(known), "none"))
		}
		return call(h, args)
	}
}

// copyNamed reads the arguments (TABLE) or (TABLE; INDEX).
func copyNamed(args []any) (table, index string) {
	if len(args) > 1 {
		index = oracle.Text(args[1])
	}
	return oracle.Text(args[0]), index
}

func items(h *history.History, args []any) (any, error) {
	return each(slices.Collect(h.Tables.Items(copyNamed(args))), item.Item.Untyped), nil
}

func itemCount(h *history.History, args []any) (any, error) {
	count := 0
	for range h.Tables.Items(copyNamed(args)) {
		count++
	}
	return count, nil
}

// oneItem is the table's item with a key, or null.
func oneItem(h *history.History, args []any) (any, error) {
	fields, _ := args[1].(map[string]any)
	key, err := item.ItemFromUntyped(fields)
	if err != nil {
		return nil, err
	}
	input := &api.GetItemInput{TableName: oracle.Text(args[0]), Key: key, ConsistentRead: true}
	if found, ok := freeOfCharge(h)(input).(*api.GetItemOutput); ok && found.Item != nil {
		return found.Item.Untyped(), nil
	}
	return nil, nil
}

// freeOfCharge answers requests from a copy of the tables, so that they cost the run nothing.
func freeOfCharge(h *history.History) func(input any) (output any) {
	tables := h.Tables.Clone(nil)
	tables.SetPlain(true)
	return func(input any) any {
		reply, _ := tables.Handle(context.Background(), api.NewRequest(input)) // an engine's error is always nil
		return reply.Output
	}
}

// partitionKeys lists the different values of a table's or index's first partition key attribute.
func partitionKeys(h *history.History, args []any) (any, error) {
	table, index := copyNamed(args)
	var names []string
	for _, info := range h.Tables.Tables() {
		if info.Name == table && index == "" {
			names = info.PartitionKey
		}
		for _, secondary := range info.Indexes {
			if info.Name == table && secondary.Name == index {
				names = secondary.PartitionKey
			}
		}
	}
	keys, seen := []any{}, map[string]bool{}
	for stored := range h.Tables.Items(table, index) {
		if value, _ := stored.Get(names[0]); !seen[value.Text()] {
			keys, seen[value.Text()] = append(keys, value.Untyped()), true
		}
	}
	return keys, nil
}

func table(t engine.TableInfo) object {
	return object{
		"Name": t.Name, "PartitionKey": texts(t.PartitionKey), "SortKey": texts(t.SortKey),
		"Items": t.Items, "Bytes": int(t.Bytes), "Indexes": each(t.Indexes, index),
	}
}

func index(ix engine.IndexInfo) object {
	return object{
		"Name": ix.Name, "PartitionKey": texts(ix.PartitionKey), "SortKey": texts(ix.SortKey), "Items": ix.Items, "Bytes": int(ix.Bytes),
		"Local": ix.Local, "Projection": ix.Projection, "NonKey": texts(ix.NonKey),
		"Status": ix.Status, "Backfilling": ix.Backfilling, "Progress": ix.Progress, "Waiting": ix.Waiting,
	}
}

func series(s engine.Series) object {
	point := func(p engine.Point) object { return object{"At": p.At.Format(time.RFC3339), "Sum": p.Sum} }
	return object{"Name": s.Name, "Table": s.Table, "Index": s.Index, "Points": each(s.Points, point)}
}

func frame(f history.Frame) object {
	return object{"ms": int(f.Millis), "requests": f.Requests, "throttled": f.Throttled, "heat": each(f.Heat, heat)}
}

func heat(k engine.KeyHeat) object {
	return object{
		"Table": k.Table, "Index": k.Index, "Key": k.Key, "RCU": k.RCU, "WCU": k.WCU,
		"WantedRCU": k.WantedRCU, "WantedWCU": k.WantedWCU, "Throttled": k.Throttled, "Splittable": k.Splittable,
	}
}
