package partiql

import (
	"slices"
	"strconv"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/expr"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/schema"
)

// Options are the members of a request that carry over to the lowered ones.
type Options struct {
	ConsistentRead                      bool
	ReturnValuesOnConditionCheckFailure string
}

// Step is one ordinary request that a statement becomes.
type Step struct {
	// Input is a *api.GetItemInput, QueryInput or ScanInput for a SELECT; a
	// PutItemInput, UpdateItemInput or DeleteItemInput for a write; and a
	// *api.ConditionCheck for EXISTS.
	Input any
	// Key is the item's key when the request is for a single item.
	Key item.Item
	// Filter is what the items that come back must still meet: GetItem takes
	// no filter, and a Query's cannot name key attributes.
	Filter *expr.Node
}

// Lower returns the requests that carry out the statement on its table. A
// write is one request. A SELECT is one Scan, or a GetItem or Query for each
// key that it names, which is none if its conditions contradict each other.
func (s *Statement) Lower(table *schema.Table, o Options) ([]Step, error) {
	if s.Verb == Select {
		return s.lowerSelect(table, o)
	}
	if s.Index != "" {
		return nil, item.Invalidf("This operation is not supported on an index")
	}
	step, err := s.lowerWrite(table, o.ReturnValuesOnConditionCheckFailure)
	if err != nil {
		return nil, err
	}
	return []Step{step}, nil
}

func (s *Statement) lowerWrite(table *schema.Table, onFailure string) (Step, error) {
	var w expr.Writer
	present := expr.Call(expr.Exists, attribute(table.Partition[0].Name))
	absent := expr.Call(expr.NotExists, present.Args...)
	if s.Verb == Insert {
		in := &api.PutItemInput{TableName: s.Table, Item: s.item, ReturnValuesOnConditionCheckFailure: onFailure}
		in.ConditionExpression = w.Write(absent)
		in.ExpressionAttributeNames = w.Names()
		return Step{Input: in, Key: s.item.Pick(table.Names())}, nil
	}

	key, condition, err := s.singleKey(table.Keys)
	if err != nil {
		return Step{}, err
	}
	switch {
	case s.Verb != Delete: // unlike UpdateItem, UPDATE never makes an item
		condition = expr.Join(expr.And, present, condition)
	case condition != nil: // deleting nothing is no failure, whatever the condition
		condition = expr.Join(expr.Or, absent, condition)
	}
	conditionText, updateText := w.Write(condition), w.Write(expr.List(s.actions...))
	names, values := w.Names(), w.Values()

	step := Step{Key: key}
	switch s.Verb {
	case Update:
		step.Input = &api.UpdateItemInput{
			TableName: s.Table, Key: key, UpdateExpression: updateText, ConditionExpression: conditionText, ReturnValues: s.returning,
			ExpressionAttributeNames: names, ExpressionAttributeValues: values, ReturnValuesOnConditionCheckFailure: onFailure,
		}
	case Delete:
		step.Input = &api.DeleteItemInput{
			TableName: s.Table, Key: key, ConditionExpression: conditionText, ReturnValues: s.returning,
			ExpressionAttributeNames: names, ExpressionAttributeValues: values, ReturnValuesOnConditionCheckFailure: onFailure,
		}
	default:
		step.Input = &api.ConditionCheck{
			TableName: s.Table, Key: key, ConditionExpression: conditionText,
			ExpressionAttributeNames: names, ExpressionAttributeValues: values, ReturnValuesOnConditionCheckFailure: onFailure,
		}
	}
	return step, nil
}

func (s *Statement) lowerSelect(table *schema.Table, o Options) ([]Step, error) {
	keys := table.Keys
	if s.Index != "" {
		index := table.Index(s.Index)
		if index == nil {
			return nil, item.Invalidf("The table does not have the specified index: %s", s.Index)
		}
		keys = index.Keys
	}
	parts, keyed, err := s.keySlices(keys)
	if err != nil {
		return nil, err
	}
	if err := s.checkOrder(keys, parts, keyed); err != nil {
		return nil, err
	}
	if !keyed {
		return []Step{s.scan(o)}, nil
	}
	steps := make([]Step, len(parts))
	for i, part := range parts {
		if s.Index == "" && len(part.key) == len(keys.All()) {
			steps[i] = s.get(part, o)
		} else {
			steps[i] = s.query(keys, part, o)
		}
	}
	return steps, nil
}

func (s *Statement) checkOrder(keys schema.Keys, parts []slice, keyed bool) error {
	switch {
	case s.order == nil:
		return nil
	case s.where == nil:
		return item.Invalidf("Must have WHERE clause in the statement when using ORDER BY clause.")
	case !keyed:
		return item.Invalidf("Must have at least one non-optional hash key condition in WHERE clause when using ORDER BY clause.")
	}
	names := keys.Names()
	for _, by := range s.order {
		if !slices.Contains(names, by.name) {
			return item.Invalidf("Variable reference %s in ORDER BY clause must be part of the primary key", by.name)
		}
	}
	// Partitions are read one after another, so the sort key alone cannot order several.
	partition := names[:len(keys.Partition)]
	several := slices.ContainsFunc(parts, func(p slice) bool { return !p.key.Pick(partition).Equal(parts[0].key.Pick(partition)) })
	if several && s.order[0].name != partition[0] {
		return item.Invalidf("Must have hash key in ORDER BY clause when more than one hash key condition specified in WHERE clause.")
	}
	return nil
}

// projection selects the attributes that the columns and a step's filter need.
func (s *Statement) projection(filter *expr.Node) *expr.Node {
	if s.columns == nil {
		return nil
	}
	var attrs []*expr.Node
	for _, name := range expr.List(expr.List(s.columns...), filter).Attributes() {
		attrs = append(attrs, attribute(name))
	}
	return expr.List(attrs...)
}

func (s *Statement) scan(o Options) Step {
	var w expr.Writer
	in := &api.ScanInput{TableName: s.Table, IndexName: s.Index, ConsistentRead: o.ConsistentRead}
	in.FilterExpression, in.ProjectionExpression = w.Write(s.where), w.Write(s.projection(nil))
	in.ExpressionAttributeNames, in.ExpressionAttributeValues = w.Names(), w.Values()
	return Step{Input: in}
}

func (s *Statement) get(part slice, o Options) Step {
	var w expr.Writer
	in := &api.GetItemInput{TableName: s.Table, Key: part.key, ConsistentRead: o.ConsistentRead}
	in.ProjectionExpression = w.Write(s.projection(part.rest))
	in.ExpressionAttributeNames = w.Names()
	return Step{Input: in, Key: part.key, Filter: part.rest}
}

func (s *Statement) query(keys schema.Keys, part slice, o Options) Step {
	var keyCondition, filter, afterwards *expr.Node
	conditions := part.rest.Split(expr.And)
	for _, attr := range keys.All() {
		v, fixed := part.key.Get(attr.Name)
		if !fixed {
			var within *expr.Node
			within, conditions = sortRange(conditions, attr)
			keyCondition = expr.Join(expr.And, keyCondition, within)
			break
		}
		keyCondition = expr.Join(expr.And, keyCondition, expr.Call(expr.Eq, attribute(attr.Name), expr.Const(v)))
	}
	for _, c := range conditions {
		if slices.ContainsFunc(c.Attributes(), func(name string) bool { return slices.Contains(keys.Names(), name) }) {
			afterwards = expr.Join(expr.And, afterwards, c)
		} else {
			filter = expr.Join(expr.And, filter, c)
		}
	}

	var w expr.Writer
	in := &api.QueryInput{TableName: s.Table, IndexName: s.Index, ConsistentRead: o.ConsistentRead}
	in.KeyConditionExpression, in.FilterExpression = w.Write(keyCondition), w.Write(filter)
	in.ProjectionExpression = w.Write(s.projection(afterwards))
	in.ExpressionAttributeNames, in.ExpressionAttributeValues = w.Names(), w.Values()
	if s.descending(keys, len(keys.Partition)) {
		in.ScanIndexForward = new(false)
	}
	return Step{Input: in, Filter: afterwards}
}

// row returns an item as the SELECT shows it, or nil if it is missing or fails
// the step's filter.
func (s *Statement) row(step Step, it item.Item) item.Item {
	if it == nil || !step.Filter.Eval(it) {
		return nil
	}
	if s.columns == nil {
		return it
	}
	var attrs []item.Attr
	for _, column := range s.columns {
		if v := column.Path.Get(it); v.Kind() != item.Absent {
			attrs = append(attrs, item.Attr{Name: columnName(column.Path), Value: v})
		}
	}
	return item.New(attrs...)
}

// columnName is a path's last name with any indexes after it: "c[0]" for a.b.c[0].
func columnName(path expr.Path) string {
	last := path[len(path)-1]
	if last.Name != "" {
		return last.Name
	}
	return columnName(path[:len(path)-1]) + "[" + strconv.Itoa(last.Index) + "]"
}
