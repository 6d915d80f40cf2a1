package checks

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/goccy/go-yaml"

	"ddblab/checks/oracle"
	"ddblab/checks/play/reads"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/clock"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/prices"
)

// functions are the facts about a run that a lab's jq can ask for. docs/authoring.md lists them.
func (g *grading) functions() []oracle.Function {
	ofRun := func(name string, minArgs, maxArgs int, call func(r *run, args []any) (any, error)) oracle.Function {
		return oracle.Function{Name: name, MinArgs: minArgs, MaxArgs: maxArgs, Call: func(args []any) (any, error) {
			if g.current == nil {
				return nil, fmt.Errorf("%s: %w", name, errNoRun)
			}
			return call(g.current, args)
		}}
	}
	return []oracle.Function{
		ofRun("calls", 0, 1, (*run).plainCalls),
		ofRun("requests", 0, 1, (*run).plainRequests),
		ofRun("items", 1, 2, (*run).plainItems),
		ofRun("itemCount", 1, 2, (*run).itemCount),
		ofRun("item", 2, 2, (*run).plainItem),
		ofRun("partitionKeys", 1, 2, (*run).partitionKeys),
		ofRun("month", 2, 2, (*run).month),
		ofRun("streamRecords", 1, 1, (*run).streamRecords),
		ofRun("throttlingReasons", 0, 0, (*run).throttlingReasons),
		ofRun("tables", 0, 0, func(r *run, _ []any) (any, error) { return plain(r.engine.Tables()) }),
		ofRun("metrics", 0, 0, func(r *run, _ []any) (any, error) { return plain(r.engine.Metrics()) }),
		ofRun("frames", 0, 0, func(r *run, _ []any) (any, error) { return plain(r.frames) }),
		ofRun("printed", 0, 0, func(r *run, _ []any) (any, error) { return plain(strings.Split(r.output.String(), "\n")) }),
		ofRun("random", 0, 0, func(r *run, _ []any) (any, error) { return r.random.Float64(), nil }),
		{Name: "clock", Call: func([]any) (any, error) {
			now := clock.Epoch
			if g.current != nil {
				now = g.current.clock.Now()
			}
			return now.Format("2006-01-02T15:04:05.000Z"), nil
		}},
		{Name: "dollars", MinArgs: 1, MaxArgs: 1, Call: dollars},
		{Name: "figure", MinArgs: 1, MaxArgs: 1, Call: figure},
		{Name: "prices", Call: func([]any) (any, error) { return plain(prices.Builtin()) }},
		{Name: "bytes", MinArgs: 1, MaxArgs: 1, Call: itemBytes},
		{Name: "misstated", MinArgs: 2, MaxArgs: 3, Call: g.misstated},
		{Name: "answer", MinArgs: 1, MaxArgs: 1, Call: g.answerFile},
	}
}

// figure writes a number as the rest of a verdict does: "12,000".
func figure(args []any) (any, error) {
	number, ok := oracle.Number(args[0])
	if !ok {
		return nil, fmt.Errorf("figure: %s is not a number", oracle.Show(args[0]))
	}
	return text.Units(number), nil
}

var errNoRun = errors.New("there are no tables yet")

// plain turns a Go value into jq's values, by way of its JSON.
func plain(value any) (any, error) {
	data, err := json.Marshal(value, json.Deterministic(true))
	if err != nil {
		return nil, err
	}
	var decoded any
	err = json.Unmarshal(data, &decoded)
	return decoded, err
}

// plainCalls lists the calls so far: all of them, or those of one function or caller.
func (r *run) plainCalls(args []any) (any, error) {
	calls := []any{}
	for _, c := range r.calls {
		if len(args) == 0 || args[0] == c.function || args[0] == c.caller {
			calls = append(calls, r.plainCall(c))
		}
	}
	return calls, nil
}

func (r *run) plainCall(c *call) map[string]any {
	fields := map[string]any{
		"function": c.function, "as": c.caller, "n": c.n, "subject": c.subject, "args": append([]any{}, c.args...),
		"result": c.result, "crashed": c.crashed, "started": int(r.millis(c.started)), "ended": int(r.millis(c.ended)),
		"rcu": c.cost.RCU, "wcu": c.cost.WCU, "requests": c.cost.Requests, "read": c.cost.Read,
	}
	if c.thrown != nil {
		fields["error"] = map[string]any{"name": c.thrown.Name, "message": c.thrown.Message}
	}
	if c.pages != nil {
		pages := make([]any, len(c.pages))
		for i, page := range c.pages {
			pages[i] = r.plainCall(page)
		}
		fields["pages"] = pages
	}
	return fields
}

// maxDetailed is how many requests a run may have and still show jq their inputs and rows.
const maxDetailed = 2_000

// plainRequests lists the requests so far: all of them, or those of one function or caller.
func (r *run) plainRequests(args []any) (any, error) {
	chosen := slices.DeleteFunc(slices.Clone(r.requests), func(sent request) bool {
		return len(args) > 0 && args[0] != sent.call.function && args[0] != sent.call.caller
	})
	requests := make([]any, len(chosen))
	for i, sent := range chosen {
		table, index := api.Target(sent.Request)
		cost := sent.Reply.Cost
		charges := make([]any, len(cost.Charges))
		for j, charge := range cost.Charges {
			charges[j] = map[string]any{"table": charge.Table, "index": charge.Index, "rcu": charge.RCU, "wcu": charge.WCU}
		}
		fields := map[string]any{
			"as": sent.call.caller, "function": sent.call.function, "op": sent.Request.Op, "table": table, "index": index,
			"ms": int(r.millis(sent.At)), "rcu": cost.RCU(), "wcu": cost.WCU(), "charges": charges,
			"read": cost.Read, "returned": cost.Returned, "throttled": cost.Throttled, "stale": sent.Reply.Stale,
		}
		if refusal := sent.Reply.Err; refusal != nil {
			reasons := []any{}
			for _, reason := range refusal.ThrottlingReasons {
				reasons = append(reasons, reason.Reason)
			}
			fields["error"] = map[string]any{"name": refusal.Code, "message": refusal.Message, "reasons": reasons}
		}
		if len(chosen) <= maxDetailed {
			var err error
			if fields["input"], err = plain(sent.Request.Input); err != nil {
				return nil, err
			}
			if p, isRead := reads.PageOf(sent.Entry); isRead {
				fields["rows"], fields["more"] = p.AppendRows([]any{}), p.More()
			}
		}
		requests[i] = fields
	}
	return requests, nil
}

// charges sums one call's cost by table and index.
func (r *run) charges(c *call) []api.Charge {
	var spent api.Cost
	for _, sent := range r.requests {
		if sent.call == c {
			spent.Add(sent.Reply.Cost)
		}
	}
	return spent.Charges
}

// copyNamed reads the arguments (TABLE) or (TABLE; INDEX).
func copyNamed(args []any) (table, index string) {
	if len(args) > 1 {
		index = oracle.Text(args[1])
	}
	return oracle.Text(args[0]), index
}

// plainItems lists what a table or index holds now. One that does not exist holds nothing.
func (r *run) plainItems(args []any) (any, error) {
	items := []any{}
	for stored := range r.engine.Items(copyNamed(args)) {
		items = append(items, stored.Untyped())
	}
	return items, nil
}

func (r *run) itemCount(args []any) (any, error) {
	count := 0
	for range r.engine.Items(copyNamed(args)) {
		count++
	}
	return count, nil
}

// plainItem is the table's item with a key, or null. It is read from a copy, so it costs the run nothing.
func (r *run) plainItem(args []any) (any, error) {
	fields, _ := args[1].(map[string]any)
	key, err := item.ItemFromUntyped(fields)
	if err != nil {
		return nil, err
	}
	snapshot := r.engine.Clone(r.clock)
	snapshot.SetPlain(true)
	reply, err := snapshot.Handle(r.ctx, api.NewRequest(&api.GetItemInput{TableName: oracle.Text(args[0]), Key: key, ConsistentRead: true}))
	if found, ok := reply.Output.(*api.GetItemOutput); ok && found.Item != nil {
		return found.Item.Untyped(), nil
	}
	return nil, err
}

// partitionKeys lists the different values of a table's or index's first partition key attribute.
func (r *run) partitionKeys(args []any) (any, error) {
	table, index := copyNamed(args)
	var names []string
	for _, info := range r.engine.Tables() {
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
	for stored := range r.engine.Items(table, index) {
		if value, _ := stored.Get(names[0]); !seen[value.Text()] {
			keys, seen[value.Text()] = append(keys, value.Untyped()), true
		}
	}
	return keys, nil
}

// throttlingReasons lists the different reasons given so far, first seen first.
func (r *run) throttlingReasons([]any) (any, error) {
	reasons := []any{}
	for _, reason := range r.reasons() {
		reasons = append(reasons, reason)
	}
	return reasons, nil
}

// itemBytes is the size that DynamoDB gives a plain object as an item.
func itemBytes(args []any) (any, error) {
	fields, _ := args[0].(map[string]any)
	sized, err := item.ItemFromUntyped(fields)
	return sized.Size(), err
}

// answerFile reads one of the answer's JSON or YAML files as data.
func (g *grading) answerFile(args []any) (any, error) {
	name := oracle.Text(args[0])
	content, written := g.answer[name]
	if !written {
		return nil, faultf("There is no %s. `ddblab reset %s` writes the starter again.", name, g.exercise.ID)
	}
	var data any
	if path.Ext(name) == ".json" {
		if err := json.Unmarshal([]byte(content), &data); err != nil {
			return nil, faultf("%s: %s.", name, jsonMistake(content, err))
		}
		return data, nil
	}
	if err := yaml.Unmarshal([]byte(content), &data); err != nil {
		mistake, _, _ := strings.Cut(yaml.FormatError(err, false, false), "\n")
		return nil, faultf("%s is not valid YAML: %s.", name, mistake)
	}
	return plain(data)
}
