package engine

import (
	"slices"
	"strings"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/expr"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/store"
)

func (c *call) query(in *api.QueryInput) (*api.QueryOutput, error) {
	if in.KeyConditionExpression == "" {
		return nil, api.Invalid("Either the KeyConditions or KeyConditionExpression parameter must be specified in the request.")
	}
	p := pager{
		selection: in.Select, limit: in.Limit, consistency: consistencyOf(in.ConsistentRead),
		backward: in.ScanIndexForward != nil && !*in.ScanIndexForward,
	}
	err := c.open(&p, in.TableName, in.IndexName, expr.Source{
		KeyCondition: &in.KeyConditionExpression, Filter: given(&in.FilterExpression), Projection: given(&in.ProjectionExpression),
		Names: in.ExpressionAttributeNames, Values: in.ExpressionAttributeValues,
	})
	if err != nil {
		return nil, err
	}
	if err := p.aim(); err != nil {
		return nil, err
	}
	if in.ExclusiveStartKey != nil {
		switch at, err := p.index.placeOfCursor(in.ExclusiveStartKey); {
		case err != nil:
			return nil, err
		case at.partition != p.partition:
			return nil, api.Invalid("The provided starting key is outside query boundaries based on provided conditions")
		case !p.span.Contains(at.key):
			return nil, api.Invalid("The provided starting key does not match the range key predicate")
		default:
			p.span = p.span.After(at.key, p.backward)
		}
	}
	return c.serve(&p, in.ReturnConsumedCapacity)
}

// aim turns the key condition into a range of the index.
func (p *pager) aim() error {
	ix := p.index
	matched, err := p.expressions.Key.Match(ix.Partition, ix.Sort)
	if err != nil {
		return err
	}
	filtered := p.expressions.Filter.Attributes()
	for _, name := range ix.keyNames[:len(ix.Partition)+len(ix.Sort)] {
		if slices.Contains(filtered, name) {
			return api.Invalid("Filter Expression can only contain non-primary key attributes: Primary key attribute: %s", name)
		}
	}
	// A Scan takes such a filter, and finds the attributes absent.
	if missing := ix.unprojected(filtered); missing != nil {
		const message = "Secondary index %s does not project one or more filter attributes: [%s]"
		return invalidParameter(message, ix.Name, strings.Join(missing, ", "))
	}
	attrs := make([]item.Attr, len(ix.Partition))
	for i, k := range ix.Partition {
		attrs[i] = item.Attr{Name: k.Name, Value: matched.Partition[i]}
	}
	p.example = item.New(attrs...)
	p.partition = string(store.AppendPartition(nil, matched.Partition...))
	p.span = store.Prefixed(p.partition)
	for _, term := range matched.Sort {
		p.span = narrow(p.span, term)
	}
	return nil
}

// narrow applies a condition on the next sort attribute to a range whose keys
// all start with its From.
func narrow(r store.Range, term expr.KeyTerm) store.Range {
	equalTo := func(v item.Value) store.Range {
		return store.Prefixed(string(item.AppendKey([]byte(r.From), v)))
	}
	equal := equalTo(term.Values[0])
	switch term.Op {
	case expr.Lt:
		return store.Range{From: r.From, To: equal.From}
	case expr.Le:
		return store.Range{From: r.From, To: equal.To}
	case expr.Gt:
		return store.Range{From: equal.To, To: r.To}
	case expr.Ge:
		return store.Range{From: equal.From, To: r.To}
	case expr.Between:
		return store.Range{From: equal.From, To: equalTo(term.Values[1]).To}
	case expr.BeginsWith:
		return store.Prefixed(string(item.AppendKeyPrefix([]byte(r.From), term.Values[0])))
	}
	return equal
}

func (c *call) scan(in *api.ScanInput) (*api.ScanOutput, error) {
	span, err := segmentOf(in.Segment, in.TotalSegments)
	if err != nil {
		return nil, err
	}
	p := pager{selection: in.Select, limit: in.Limit, consistency: consistencyOf(in.ConsistentRead), span: span}
	err = c.open(&p, in.TableName, in.IndexName, expr.Source{
		Filter: given(&in.FilterExpression), Projection: given(&in.ProjectionExpression),
		Names: in.ExpressionAttributeNames, Values: in.ExpressionAttributeValues,
	})
	if err != nil {
		return nil, err
	}
	if in.ExclusiveStartKey != nil {
		at, err := p.index.placeOfCursor(in.ExclusiveStartKey)
		if err != nil {
			return nil, err
		}
		if !span.Contains(at.key) {
			return nil, api.Invalid("The provided starting key is invalid: Invalid ExclusiveStartKey. "+
				"Please use ExclusiveStartKey with correct Segment. TotalSegments: %d Segment: %d", *in.TotalSegments, *in.Segment)
		}
		p.span = span.After(at.key, false)
	}
	output, err := c.serve(&p, in.ReturnConsumedCapacity)
	return (*api.ScanOutput)(output), err
}

func segmentOf(segment, total *int) (store.Range, error) {
	switch {
	case segment == nil && total == nil:
		return store.Range{}, nil
	case total == nil:
		const message = "The TotalSegments parameter is required but was not present in the request when Segment parameter is present"
		return store.Range{}, api.Invalid(message)
	case segment == nil:
		const message = "The Segment parameter is required but was not present in the request when parameter TotalSegments is present"
		return store.Range{}, api.Invalid(message)
	case *segment >= *total:
		return store.Range{}, api.Invalid("The Segment parameter is zero-based and must be less than parameter TotalSegments: "+
			"Segment: %d is not less than TotalSegments: %d", *segment, *total)
	}
	return store.Segment(*segment, *total), nil
}
