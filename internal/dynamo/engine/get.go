package engine

import (
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/capacity"
	"ddblab/internal/dynamo/engine/expr"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/store"
	"ddblab/internal/dynamo/engine/traffic"
)

// getter reads single items from one table.
type getter struct {
	table       *table
	projection  *expr.Projection
	consistency capacity.Consistency
	accesses    *accessLog
	visits      *visitLog
}

func consistencyOf(consistentRead bool) capacity.Consistency {
	if consistentRead {
		return capacity.Strong
	}
	return capacity.Eventual
}

// tree is the copy of the index that a read of that consistency sees.
func (ix *index) tree(consistency capacity.Consistency) *store.Tree {
	if consistency == capacity.Eventual {
		return ix.data.Served()
	}
	return ix.data.Fresh
}

func (c *call) newGetter(tableName string, projection *string, names map[string]string, consistency capacity.Consistency) (getter, error) {
	bound, err := expr.Bind(expr.Source{Op: c.op, Projection: given(projection), Names: names})
	if err != nil {
		return getter{}, err
	}
	t, err := c.table(tableName)
	return getter{t, bound.Projection, consistency, c.accesses, c.visits}, err
}

// fetch finds an item and adds its cost to the bill.
func (g getter) fetch(b *bill, key item.Item, at place) store.Entry {
	found := g.table.primary.tree(g.consistency).Get(at.key)
	g.accesses.looked(g.table, key)
	g.visits.add(g.table.primary, at.key, key, Sought)
	b.add(g.table.primary, traffic.Read, capacity.Read(found.Size, g.consistency), at, key)
	return found
}

func (g getter) project(e store.Entry) item.Item {
	if !e.Exists() {
		return nil
	}
	return g.projection.Apply(e.Item)
}

// deliver returns a fetched item that has been paid for.
func (c *call) deliver(g getter, at place, found store.Entry) item.Item {
	result := g.project(found)
	if found.Exists() {
		c.cost.Read++
		c.cost.Returned++
		c.visits.read(g.table.primary, found, true)
	}
	if primary := g.table.primary; primary.tree(g.consistency) != primary.data.Fresh {
		latest := primary.data.Fresh.Get(at.key)
		c.stale = c.stale || latest.Exists() != found.Exists() || !g.project(latest).Equal(result)
	}
	return result
}

func (c *call) getItem(in *api.GetItemInput) (*api.GetItemOutput, error) {
	g, err := c.newGetter(in.TableName, &in.ProjectionExpression, in.ExpressionAttributeNames, consistencyOf(in.ConsistentRead))
	if err != nil {
		return nil, err
	}
	at, err := g.table.placeOfKey(in.Key)
	if err != nil {
		return nil, err
	}
	var b bill
	found := g.fetch(&b, in.Key, at)
	if err := c.payOrThrottle(b); err != nil {
		return nil, err
	}
	return &api.GetItemOutput{Item: c.deliver(g, at, found), ConsumedCapacity: c.consumed(in.ReturnConsumedCapacity)}, nil
}
