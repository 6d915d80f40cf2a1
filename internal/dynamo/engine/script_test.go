package engine_test

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/cockroachdb/datadriven"

	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
)

// TestScripts runs the files in testdata. Their directives are:
//
//	table [collection=BYTES]  a new engine; the input is the keys, then an index a line (see onDemand)
//	run                       a request a line, and a line of cost or error for each
//	batch, transact           the lines make one request
//	fill                      loads count=N items of size=BYTES, with sk rising
//
// A request is a verb and NAME=VALUE words. The names in options are settings,
// and the rest are attributes: #7 is a number, NULL a null, and the others strings.
func TestScripts(t *testing.T) {
	datadriven.Walk(t, "testdata", func(t *testing.T, path string) {
		var l *lab
		datadriven.RunTest(t, path, func(t *testing.T, d *datadriven.TestData) string {
			lines := strings.Split(d.Input, "\n")
			switch d.Cmd {
			case "table":
				config := engine.Config{Plain: true}
				d.MaybeScanArgs(t, "collection", &config.CollectionLimit)
				l = newLab(t, config)
				l.must(onDemand(lines[0], lines[1:]...))
				return ""
			case "fill":
				return parseLine("fill " + d.Input).fill(l)
			case "batch", "transact":
				return report(l.try(combine(d.Cmd == "transact", lines)))
			}
			var out strings.Builder
			for _, text := range lines {
				out.WriteString(report(l.try(parseLine(text).request())))
			}
			return out.String()
		})
	})
}

type line struct {
	verb    string
	item    item.Item
	options map[string]string
}

func parseLine(text string) line {
	words := strings.Fields(text)
	l := line{verb: words[0], item: item.Item{}, options: map[string]string{}}
	for _, word := range words[1:] {
		switch name, value, _ := strings.Cut(word, "="); name {
		case "size", "count", "index", "strong", "limit", "select", "project", "has", "lacks", "remove", "set", "where":
			l.options[name] = cmp.Or(value, "yes")
		default:
			l.item = l.item.With(name, parseValue(value))
		}
	}
	return l
}

func parseValue(text string) item.Value {
	if digits, ok := strings.CutPrefix(text, "#"); ok {
		n, _ := item.Number(digits)
		return n
	}
	if text == "NULL" {
		return item.NullValue()
	}
	if text == "LONG" {
		return item.String(strings.Repeat("k", 1025))
	}
	return item.String(text)
}

func (l line) number(option string) int {
	n, _ := strconv.Atoi(l.options[option])
	return n
}

func (l line) sized(it item.Item) item.Item {
	if size := l.number("size"); size > 0 {
		return padded(it, size)
	}
	return it
}

func (l line) fill(into *lab) string {
	items := make([]item.Item, l.number("count"))
	for i := range items {
		items[i] = l.sized(l.item.With("sk", item.String(serial(i))))
	}
	if err := into.Load(testTable, items); err != nil {
		return err.Error()
	}
	return ""
}

func (l line) condition() string {
	if name := l.options["has"]; name != "" {
		return "attribute_exists(" + name + ")"
	}
	if name := l.options["lacks"]; name != "" {
		return "attribute_not_exists(" + name + ")"
	}
	return ""
}

// update reads remove=NAME or set=NAME:VALUE.
func (l line) update() (expression string, values item.Item) {
	if name, value, ok := strings.Cut(l.options["set"], ":"); ok {
		return "SET " + name + " = :v", item.Item{{Name: ":v", Value: parseValue(value)}}
	}
	return "REMOVE " + l.options["remove"], nil
}

func (l line) request() any {
	strong, o := l.options["strong"] != "", l.options
	var limit *int
	if n := l.number("limit"); n > 0 {
		limit = &n
	}
	switch l.verb {
	case "put":
		return &api.PutItemInput{TableName: testTable, Item: l.sized(l.item), ConditionExpression: l.condition()}
	case "delete":
		return &api.DeleteItemInput{TableName: testTable, Key: l.item, ConditionExpression: l.condition()}
	case "update":
		expression, values := l.update()
		return &api.UpdateItemInput{
			TableName: testTable, Key: l.item, ConditionExpression: l.condition(),
			UpdateExpression: expression, ExpressionAttributeValues: values,
		}
	case "get":
		return &api.GetItemInput{TableName: testTable, Key: l.item, ConsistentRead: strong, ProjectionExpression: o["project"]}
	case "scan":
		return &api.ScanInput{
			TableName: testTable, IndexName: o["index"], ConsistentRead: strong, Limit: limit,
			Select: o["select"], ProjectionExpression: o["project"], FilterExpression: l.condition(),
		}
	}
	// A query's attributes are equalities, and where=NAME>VALUE adds a range.
	var terms []string
	var values item.Item
	for _, a := range l.item {
		terms, values = append(terms, a.Name+" = :"+a.Name), values.With(":"+a.Name, a.Value)
	}
	if name, value, ok := strings.Cut(o["where"], ">"); ok {
		terms, values = append(terms, name+" > :least"), values.With(":least", parseValue(value))
	}
	return &api.QueryInput{
		TableName: testTable, IndexName: o["index"], ConsistentRead: strong, Limit: limit,
		Select: o["select"], ProjectionExpression: o["project"], FilterExpression: l.condition(),
		KeyConditionExpression: strings.Join(terms, " AND "), ExpressionAttributeValues: values,
	}
}

func combine(transaction bool, texts []string) any {
	var (
		keys    []item.Item
		gets    []api.TransactGetItem
		writes  []api.WriteRequest
		actions []api.TransactWriteItem
	)
	for _, text := range texts {
		switch l := parseLine(text); l.verb {
		case "get":
			keys, gets = append(keys, l.item), append(gets, api.TransactGetItem{Get: &api.Get{TableName: testTable, Key: l.item}})
		case "put":
			writes = append(writes, api.WriteRequest{PutRequest: &api.PutRequest{Item: l.sized(l.item)}})
			put := &api.Put{TableName: testTable, Item: l.sized(l.item), ConditionExpression: l.condition()}
			actions = append(actions, api.TransactWriteItem{Put: put})
		case "check":
			check := &api.ConditionCheck{TableName: testTable, Key: l.item, ConditionExpression: l.condition()}
			actions = append(actions, api.TransactWriteItem{ConditionCheck: check})
		}
	}
	switch {
	case transaction && gets != nil:
		return &api.TransactGetItemsInput{TransactItems: gets}
	case transaction:
		return &api.TransactWriteItemsInput{TransactItems: actions}
	case gets != nil:
		return &api.BatchGetItemInput{RequestItems: map[string]api.KeysAndAttributes{testTable: {Keys: keys}}}
	}
	return &api.BatchWriteItemInput{RequestItems: map[string][]api.WriteRequest{testTable: writes}}
}

func report(reply api.Reply) string {
	var parts []string
	for _, c := range reply.Cost.Charges {
		unit := "WCU"
		if c.RCU > 0 {
			unit = "RCU"
		}
		parts = append(parts, fmt.Sprintf("%s %v %s", cmp.Or(c.Index, "table"), c.RCU+c.WCU, unit))
	}
	if scan, ok := reply.Output.(*api.ScanOutput); ok {
		reply.Output = (*api.QueryOutput)(scan)
	}
	if page, ok := reply.Output.(*api.QueryOutput); ok {
		parts = append(parts, fmt.Sprintf("%d of %d", reply.Cost.Returned, reply.Cost.Read))
		if page.LastEvaluatedKey != nil {
			var names []string
			for _, a := range page.LastEvaluatedKey {
				names = append(names, a.Name)
			}
			parts = append(parts, fmt.Sprint("cursor ", names))
		}
	}
	if reply.Err != nil {
		parts = append(parts, strings.TrimPrefix(reply.Err.Message, item.InvalidParameter))
	}
	return strings.Join(parts, ", ") + "\n"
}
