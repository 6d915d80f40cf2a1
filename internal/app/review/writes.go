package review

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"ddblab/checks/scorecard"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/schema"
)

// writes samples a put, an update, a delete or a check, each on a different stored item.
func (t *trial) writes(original tables, p *plan) error {
	items := original.Items(p.table.Name, "")
	drawn, matched := draw(items, func(it item.Item) bool { return p.where.holds(it) && (p.Action == actPut || p.alters(it)) })
	if matched == 0 {
		drawn, matched = draw(items, p.where.holds)
	}
	t.matched, t.found, t.sample.Thin = matched, matched > 0, matched < EnoughItems
	if matched == 0 {
		var small item.Item
		for _, key := range p.table.Attributes {
			small = small.With(key.Name, standIn(key.Kind, ""))
		}
		drawn = []item.Item{small}
		if err := t.engine.Load(p.table.Name, drawn); err != nil {
			return err
		}
	}
	donors := map[string][]item.Item{}
	for _, name := range p.Set {
		has := func(it item.Item) bool { return valueOf(it, name).Kind() != item.Absent }
		if donors[name] = slices.DeleteFunc(slices.Clone(drawn), func(it item.Item) bool { return !has(it) }); len(donors[name]) == 0 {
			donors[name], _ = draw(items, has)
		}
	}
	if p.Action == actPut {
		if err := t.makeNew(p.table.Table, drawn); err != nil {
			return err
		}
	}
	var refused *api.Error
	for i, it := range drawn {
		_, err := t.send(p.write(it, p.newValues(it, donors, i)))
		if errors.As(err, &refused) {
			t.call = scorecard.Call{} // an item with a mistyped index key, which has its own finding
		} else if err != nil {
			return err
		} else {
			t.endCall()
		}
	}
	if len(t.sample.Calls) == 0 {
		why := "DynamoDB would refuse this write: " + refused.Message
		return &unserved{why, "Correct the items, or the types that the table declares.", "sparse-index"}
	}
	if t.trustDescribed(p, drawn); t.sample.Thin && t.found {
		t.keepPinned(p)
	}
	return nil
}

// keepPinned leaves a thin sample the touches of the keys that its pattern names, which are busy however few the items are.
func (t *trial) keepPinned(p *plan) {
	pinned := p.where.pins()
	// A new item always has the constants that are set, and an update takes each entry there.
	for _, c := range p.changes {
		if c.value.Kind() != item.Absent {
			pinned = append(pinned, c.name)
		}
	}
	open := func(touch engine.Touch) bool {
		keys := p.table.Partition
		if touch.Index != "" {
			keys = p.table.Index(touch.Index).Partition
		}
		return slices.ContainsFunc(keys, func(key schema.Key) bool { return !slices.Contains(pinned, key.Name) })
	}
	t.sample.Sifted = true
	for i := range t.sample.Calls {
		t.sample.Calls[i].Touches = slices.DeleteFunc(t.sample.Calls[i].Touches, open)
	}
}

// makeNew takes the items out of the table, and orders them by the first time in their keys.
// That is the best guess at the order in which they arrived, which decides whether a split could help.
func (t *trial) makeNew(table *schema.Table, items []item.Item) error {
	keys := slices.Concat(table.Sort, table.Attributes)
	arrival := func(it item.Item) string {
		for _, key := range keys {
			if part, format := firstTime(valueOf(it, key.Name)); format.IsTime() {
				return part
			}
		}
		return ""
	}
	slices.SortStableFunc(items, func(a, b item.Item) int { return strings.Compare(arrival(a), arrival(b)) })
	for _, it := range items {
		if err := t.engine.Unload(table.Name, it.Pick(table.Names())); err != nil {
			return err
		}
	}
	return nil
}

func (p *plan) write(it, changes item.Item) api.Request {
	table, key := p.table.Name, it.Pick(p.table.Names())
	switch p.Action {
	case actPut:
		for _, change := range changes {
			it = it.With(change.Name, change.Value)
		}
		return p.request(&api.PutItemInput{TableName: table, Item: it})
	case actDelete:
		return p.request(&api.DeleteItemInput{TableName: table, Key: key})
	case actCheck:
		names := map[string]string{"#k": p.table.Partition[0].Name}
		return p.request(&api.ConditionCheck{
			TableName: table, Key: key, ConditionExpression: "attribute_exists(#k)", ExpressionAttributeNames: names,
		})
	}
	in := &api.UpdateItemInput{TableName: table, Key: key, ExpressionAttributeNames: map[string]string{}}
	sets := placeholders(in.ExpressionAttributeNames, "s", p.Set)
	for i, name := range p.Set {
		sets[i] += fmt.Sprintf(" = :s%d", i)
		in.ExpressionAttributeValues = in.ExpressionAttributeValues.With(fmt.Sprintf(":s%d", i), valueOf(changes, name))
	}
	if len(sets) > 0 {
		in.UpdateExpression = "SET " + strings.Join(sets, ", ")
	}
	if len(p.Remove) > 0 {
		in.UpdateExpression += " REMOVE " + strings.Join(placeholders(in.ExpressionAttributeNames, "r", p.Remove), ", ")
	}
	return p.request(in)
}

// otherValue borrows a value that differs from the item's own, since an index ignores a write that changes nothing.
func otherValue(it item.Item, name string, donors []item.Item, start int) item.Value {
	own := valueOf(it, name)
	for step := range donors {
		if value := valueOf(donors[(start+step)%len(donors)], name); !value.Equal(own) {
			return value
		}
	}
	switch own.Kind() {
	case item.Absent:
		return own
	case item.N:
		next, _ := item.Add(own, item.Int(1))
		return next
	case item.S:
		return item.String(own.Text() + "'")
	case item.B:
		return item.Binary([]byte(own.Text() + "'"))
	}
	return item.List([]item.Value{own})
}
