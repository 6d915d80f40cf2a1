package iam

import (
	"cmp"
	"maps"
	"slices"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/expr"
	"ddblab/internal/dynamo/engine/item"
)

// Table is what Describe must know of the table that a request is about.
type Table struct {
	ARN, PartitionKey string
}

// Describe works out what IAM is asked when a valid DynamoDB request arrives: once for each table that it names.
func Describe(sent api.Request, tables map[string]Table) ([]Request, error) {
	name, index := api.Target(sent)
	use := usage{index: index}
	switch in := sent.Input.(type) {
	case *api.GetItemInput:
		use.reads, use.items = true, []item.Item{in.Key}
		use.source = expr.Source{Projection: given(in.ProjectionExpression), Names: in.ExpressionAttributeNames}
		use.unsupported = in.AttributesToGet != nil
	case *api.QueryInput:
		use.reads, use.selected = true, in.Select
		use.source = expr.Source{
			KeyCondition: given(in.KeyConditionExpression), Filter: given(in.FilterExpression), Projection: given(in.ProjectionExpression),
			Names: in.ExpressionAttributeNames, Values: in.ExpressionAttributeValues,
		}
		use.unsupported = in.AttributesToGet != nil || in.KeyConditions != nil || in.QueryFilter != nil
	case *api.ScanInput:
		use.reads, use.selected = true, in.Select
		use.source = expr.Source{
			Filter: given(in.FilterExpression), Projection: given(in.ProjectionExpression),
			Names: in.ExpressionAttributeNames, Values: in.ExpressionAttributeValues,
		}
		use.unsupported = in.AttributesToGet != nil || in.ScanFilter != nil
	case *api.PutItemInput:
		use = write(in.Item, in.ReturnValues, in.ConditionExpression, in.ExpressionAttributeNames, in.ExpressionAttributeValues)
		use.unsupported = in.ReturnValuesOnConditionCheckFailure == "ALL_OLD" || in.Expected != nil
	case *api.DeleteItemInput:
		use = write(in.Key, in.ReturnValues, in.ConditionExpression, in.ExpressionAttributeNames, in.ExpressionAttributeValues)
		use.unsupported = in.ReturnValuesOnConditionCheckFailure == "ALL_OLD" || in.Expected != nil
	case *api.UpdateItemInput:
		use = write(in.Key, in.ReturnValues, in.ConditionExpression, in.ExpressionAttributeNames, in.ExpressionAttributeValues)
		use.source.Update = given(in.UpdateExpression)
		use.unsupported = in.ReturnValuesOnConditionCheckFailure == "ALL_OLD" || in.Expected != nil || in.AttributeUpdates != nil
	case *api.BatchGetItemInput:
		uses := map[string]usage{}
		for table, wanted := range in.RequestItems {
			source := expr.Source{Projection: given(wanted.ProjectionExpression), Names: wanted.ExpressionAttributeNames}
			uses[table] = usage{reads: true, items: wanted.Keys, source: source, unsupported: wanted.AttributesToGet != nil}
		}
		return describeEach(sent.Op, uses, tables)
	case *api.BatchWriteItemInput:
		uses := map[string]usage{}
		for table, writes := range in.RequestItems {
			var items []item.Item
			for _, w := range writes {
				if w.PutRequest != nil {
					items = append(items, w.PutRequest.Item)
				} else {
					items = append(items, w.DeleteRequest.Key)
				}
			}
			uses[table] = usage{items: items}
		}
		return describeEach(sent.Op, uses, tables)
	case *api.CreateTableInput, *api.DescribeTableInput, *api.UpdateTableInput, *api.UpdateTimeToLiveInput, *api.DeleteTableInput:
	default:
		return nil, outside("the operation "+sent.Op, "docs/iam.md lists the operations")
	}
	return describeEach(sent.Op, map[string]usage{name: use}, tables)
}

// usage is what a request does with one table.
type usage struct {
	index              string
	reads, unsupported bool
	selected, returns  string
	// items are the keys or whole items that the request spells out.
	items  []item.Item
	source expr.Source
}

func given(expression string) *string {
	if expression == "" {
		return nil
	}
	return &expression
}

func write(written item.Item, returns, condition string, names map[string]string, values item.Item) usage {
	source := expr.Source{Condition: given(condition), Names: names, Values: values}
	return usage{items: []item.Item{written}, returns: cmp.Or(returns, "NONE"), source: source}
}

func describeEach(op string, uses map[string]usage, tables map[string]Table) ([]Request, error) {
	var requests []Request
	for _, name := range slices.Sorted(maps.Keys(uses)) {
		request, err := uses[name].describe(op, tables[name])
		if err != nil {
			return nil, err
		}
		requests = append(requests, request)
	}
	return requests, nil
}

func (u usage) describe(op string, table Table) (Request, error) {
	if u.unsupported {
		return Request{}, outside(op+" with legacy parameters or ReturnValuesOnConditionCheckFailure", "leave them out")
	}
	bound, err := expr.Bind(u.source)
	if err != nil {
		return Request{}, err
	}
	var leading []string
	names := bound.Attributes()
	for _, spelled := range u.items {
		names = slices.AppendSeq(names, maps.Keys(spelled.Untyped()))
		if value, found := spelled.Get(table.PartitionKey); found {
			leading = append(leading, value.Text())
		}
	}
	for _, term := range bound.Key {
		if term.Name == table.PartitionKey {
			leading = append(leading, term.Values[0].Text())
		}
	}
	slices.Sort(names)
	keys := map[string][]string{LeadingKeys: leading, Attributes: slices.Compact(names)}
	request := Request{Action: "dynamodb:" + op, Resource: table.ARN, Context: keys}
	everything := "ALL_ATTRIBUTES"
	if u.index != "" {
		request.Resource, everything = table.ARN+"/index/"+u.index, "ALL_PROJECTED_ATTRIBUTES"
		if bound.Key != nil {
			request.Undocumented = []string{LeadingKeys}
		}
	}
	if u.source.Projection != nil {
		u.selected = "SPECIFIC_ATTRIBUTES"
	}
	if u.reads {
		request.Context[Select] = []string{cmp.Or(u.selected, everything)}
	}
	if u.returns != "" {
		request.Context[ReturnValues] = []string{u.returns}
	}
	return request, nil
}
