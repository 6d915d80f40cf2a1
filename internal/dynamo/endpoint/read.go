package endpoint

import (
	"context"
	"slices"

	"ddblab/internal/base/lists"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/faults"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/partiql"
)

// The endpoint says which items there are and what they hold. The model says in what order they come
// and where a page ends: DynamoDB leaves the order of scans and ties open, emulators each have their
// own, and a cursor from one order means nothing in another. So a read goes to the endpoint as it is,
// and if the page that comes back is not the model's, the items of the model's page are fetched by key.

// page is what any read returned.
type page struct {
	rows []item.Item
	// count is for Select=COUNT, which returns no rows.
	count int
	more  bool
}

func pageOf(output any) (p page) {
	responses := func(all []api.ItemResponse) []item.Item {
		return lists.Map(all, func(r api.ItemResponse) item.Item { return r.Item })
	}
	switch out := output.(type) {
	case *api.GetItemOutput:
		if len(out.Item) > 0 {
			p.rows = []item.Item{out.Item}
		}
	case *api.QueryOutput:
		p = page{out.Items, out.Count, len(out.LastEvaluatedKey) > 0}
	case *api.ScanOutput:
		p = page{out.Items, out.Count, len(out.LastEvaluatedKey) > 0}
	case *api.ExecuteStatementOutput:
		p = page{rows: out.Items, more: out.NextToken != ""}
	case *api.BatchGetItemOutput:
		for _, items := range out.Responses {
			p.rows = append(p.rows, items...)
		}
		p.more = len(out.UnprocessedKeys) > 0
	case *api.TransactGetItemsOutput:
		p.rows = responses(out.Responses)
	case *api.ExecuteTransactionOutput:
		p.rows = responses(out.Responses)
	case *api.BatchExecuteStatementOutput:
		p.rows = lists.Map(out.Responses, func(r api.BatchStatementResponse) item.Item { return r.Item })
	}
	return p
}

// same compares two pages, whatever their order.
func (p page) same(other page) bool {
	if p.count != other.count || len(p.rows) != len(other.rows) {
		return false
	}
	sorted := func(rows []item.Item) []string {
		return slices.Sorted(slices.Values(lists.Map(rows, func(it item.Item) string { return string(it.AppendJSON(nil)) })))
	}
	return slices.EqualFunc(p.rows, other.rows, item.Item.Equal) || slices.Equal(sorted(p.rows), sorted(other.rows))
}

// read answers a read that the model has served.
func (m *Mirror) read(ctx context.Context, x exchange) (api.Reply, error) {
	scan, isScan := x.request.Input.(*api.ScanInput)
	if x.reply.Stale || isScan && scan.TotalSegments != nil {
		return modelled(x.reply), nil
	}
	t, index := m.rangeOf(x.request)
	if t != nil && index != "" && t.definition.Index(index) == nil { // it has been built since
		if err := m.align(ctx); err != nil {
			return x.reply, err
		}
		t, _ = m.rangeOf(x.request)
	}
	ours := pageOf(x.reply.Output)
	whole := !ours.more && !faults.Continues(x.request)
	if isScan && !whole {
		return m.scanPage(ctx, x, t, scan)
	}

	var theirs page
	if _, isQuery := x.request.Input.(*api.QueryInput); whole || isQuery {
		output, err := m.forward(ctx, x.request.Input)
		if err != nil && refusalIn(err) == nil {
			return x.reply, err
		}
		if theirs = pageOf(output); err == nil && ours.same(theirs) {
			return x.reply, nil
		}
	}
	// The endpoint may have items that the model has never seen.
	keyless := func(row item.Item) bool { return t.id(row) == "" && !slices.ContainsFunc(ours.rows, row.Equal) }
	if t != nil && (theirs.count > len(theirs.rows) && theirs.count != ours.count || slices.ContainsFunc(theirs.rows, keyless)) {
		differed, err := m.fetchAll(ctx, t)
		return m.settle(ctx, x, differed, whole, err)
	}
	if t != nil {
		x.looked = append(x.looked, t.accesses(theirs.rows)...)
	}
	differed, err := m.recheck(ctx, x.looked)
	return m.settle(ctx, x, differed, whole && !theirs.more, err)
}

// scanPage serves one of several pages of a Scan. Without a Limit the caller is after the
// whole result, so the Scan is run to its end for the first page, and that does for the others.
func (m *Mirror) scanPage(ctx context.Context, x exchange, t *table, in *api.ScanInput) (api.Reply, error) {
	var differed bool
	var err error
	switch first := in.ExclusiveStartKey == nil; {
	case in.Limit != nil || !first && !in.ExclusiveStartKey.Equal(m.scanning):
		rows := pageOf(x.reply.Output).rows
		if rows != nil && !slices.ContainsFunc(rows, func(row item.Item) bool { return t.id(row) == "" }) {
			x.looked = t.accesses(rows) // what the filter dropped need not travel
		}
		differed, err = m.recheck(ctx, x.looked)
		return m.settle(ctx, x, differed, false, err)
	case first:
		differed, err = m.scanBoth(ctx, t, *in)
	}
	reply, err := m.settle(ctx, x, differed, false, err)
	if out, ok := reply.Output.(*api.ScanOutput); ok {
		m.scanning = out.LastEvaluatedKey
	}
	return reply, err
}

// scanBoth runs a Scan on the endpoint and on the model, and fetches the table if the results differ.
func (m *Mirror) scanBoth(ctx context.Context, t *table, in api.ScanInput) (differed bool, err error) {
	theirs, err := scanToEnd(in, func(in *api.ScanInput) (any, error) { return m.forward(ctx, in) })
	if err != nil && refusalIn(err) == nil {
		return false, err
	}
	model := m.unmetered()
	ours, failed := scanToEnd(in, func(in *api.ScanInput) (any, error) {
		reply, err := model.Handle(ctx, api.NewRequest(in))
		return reply.Output, err
	})
	if err == nil && failed == nil && ours.same(theirs) {
		return false, nil
	}
	return m.fetchAll(ctx, t)
}

func scanToEnd(in api.ScanInput, send func(*api.ScanInput) (any, error)) (all page, err error) {
	for {
		output, err := send(&in)
		out, answered := output.(*api.ScanOutput)
		if !answered {
			return all, err
		}
		all.rows, all.count = append(all.rows, out.Items...), all.count+out.Count
		if in.ExclusiveStartKey = out.LastEvaluatedKey; len(in.ExclusiveStartKey) == 0 {
			return all, nil
		}
	}
}

// unmetered is a copy of the model, to read without weighing on its tables.
func (m *Mirror) unmetered() *engine.Engine {
	model := m.model.Clone(nil)
	model.SetPlain(true)
	return model
}

func (t *table) accesses(rows []item.Item) []engine.Access {
	return lists.Map(rows, func(row item.Item) engine.Access { return engine.Access{Table: t.definition.Name, Keyed: row} })
}

// settle gives the reply once the model has the endpoint's items. disputed says that the endpoint
// refused the read or gave another result, which the order and size of pages cannot explain.
func (m *Mirror) settle(ctx context.Context, x exchange, differed, disputed bool, err error) (api.Reply, error) {
	if err != nil || !differed {
		x.reply.Modelled = disputed
		return x.reply, err
	}
	m.model.Accesses() // what was taken from the endpoint need not go back to it
	return m.unmetered().Handle(ctx, x.request)
}

// rangeOf is the table and index that a read goes through. The table is nil for reads by key.
func (m *Mirror) rangeOf(request api.Request) (*table, string) {
	switch request.Input.(type) {
	case *api.QueryInput, *api.ScanInput:
		name, index := api.Target(request)
		return m.tables[api.TableName(name)], index
	case *api.ExecuteStatementInput:
		statement := partiql.First(request)
		return m.tables[api.TableName(statement.Table)], statement.Index
	}
	return nil, ""
}
