package judge

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"ddblab/checks/oracle"
	"ddblab/checks/play/facts"
	"ddblab/checks/play/history"
	"ddblab/checks/scorecard"
	"ddblab/internal/base/lists"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/clock"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/requestlog"
	"ddblab/internal/dynamo/prices"
	"ddblab/internal/runtime/runner"
	"ddblab/internal/test/must"
	"ddblab/labs"
)

type object = map[string]any

// told completes a literal history with the table Orders, which holds the order o-1.
func told(t *testing.T, h history.History) *history.History {
	t.Helper()
	h.Clock = clock.NewVirtual(clock.Epoch)
	h.Tables = engine.New(engine.Config{Clock: h.Clock, Plain: true})
	create, _ := api.Decode("CreateTable", []byte(`{"TableName": "Orders", "BillingMode": "PAY_PER_REQUEST",
		"AttributeDefinitions": [{"AttributeName": "id", "AttributeType": "S"}],
		"KeySchema": [{"AttributeName": "id", "KeyType": "HASH"}]}`))
	must.Value(h.Tables.Handle(t.Context(), create))
	must.Succeed(t, h.Tables.Load("Orders", []item.Item{must.Value(item.ItemFromUntyped(object{"id": "o-1"}))}))
	return &h
}

const getOnly = `{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": "dynamodb:GetItem", "Resource": "*"}]}`

func newJudge() Judge {
	source := facts.Source{
		Answer: labs.Files{"policy.json": getOnly},
		Tables: func() ([]string, error) { return []string{"Orders", "Later"}, nil },
	}
	return Judge{Oracle: must.Value(oracle.New("def doubled: 2 * $call.args[0];", source.Functions())), Facts: source}
}

// checked adds a checkpoint with one check, about all the calls, at the end of a history.
func checked(h *history.History, check labs.Check) *history.History {
	check.Name = "it"
	h.Checkpoints = []history.Checkpoint{{Checks: []labs.Check{check}, Calls: h.Calls, SoFar: h}}
	return h
}

// expect wants one finding that holds the words, or none if there are no words.
func expect(t *testing.T, h *history.History, words string) *Outcome {
	t.Helper()
	outcome := must.Value(newJudge().Run(t.Context(), h))
	if len(outcome.Findings) != min(1, len(words)) || words != "" && !strings.Contains(outcome.Findings[0].Message, words) {
		t.Errorf("got %+v, want %q", outcome.Findings, words)
	}
	return outcome
}

func TestChecksOfCallsAndState(t *testing.T) {
	first := &history.Call{Function: "f", Step: "early", Args: []any{2}, Result: 4, Cost: history.Cost{RCU: 1, Read: 3}}
	second := &history.Call{Function: "f", Args: []any{3}, Result: 6, Cost: history.Cost{RCU: 5, Read: 40}, RoundTrips: 3}
	crashed := &history.Call{Function: "f", Args: []any{9}, Crashed: true}
	get := history.Request{Call: first, Entry: requestlog.Entry{Request: api.NewRequest(&api.GetItemInput{TableName: "Orders"})}}
	scan := history.Request{Call: second, Entry: requestlog.Entry{Request: api.NewRequest(&api.ScanInput{TableName: "Orders"})}}
	state := func(view, rows labs.JQ) labs.Check {
		return labs.Check{State: &labs.Match{What: "The table", View: view, Rows: rows, ID: "id"}}
	}
	for name, c := range map[string]struct {
		check labs.Check
		want  string
	}{
		"$call in a def":  {labs.Check{Returns: &labs.Match{Value: "doubled"}}, ""},
		"wrong result":    {labs.Check{Returns: &labs.Match{Value: "4"}}, "f(3) gave 6, but 4 was expected"},
		"right state":     {state(`items("Orders")`, `[{id: "o-1"}]`), ""},
		"wrong state":     {state(`items("Orders")`, `[{id: "o-2"}]`), "The table has 1 row (1 expected): 1 missing (o-2)"},
		"a table to come": {state(`items("Later")`, `[]`), ""},
		"within budget":   {labs.Check{Budget: &labs.Budget{RCU: "5"}}, ""},
		"over budget":     {labs.Check{Budget: &labs.Budget{RCU: "4"}}, "f(3) read 40 items to return 1 (5 RCU; the budget is 4)"},
		"within the mean": {labs.Check{Budget: &labs.Budget{RCU: "2", Average: true}}, ""},
		"over the mean":   {labs.Check{Budget: &labs.Budget{RCU: "1.5", Average: true}}, "the average was 2 RCU"},
		"round trips":     {labs.Check{Budget: &labs.Budget{RoundTrips: "2"}}, "f(3) had 3 round trips"},
		"never happened":  {labs.Check{Never: `calls[] | select(.result == 5) | "Five"`}, ""},
		"a named step":    {labs.Check{Never: `"\(calls("early")[].result) by \(requests("early")[].op)"`}, "4 by GetItem."},
		"odd data":        {labs.Check{Never: `calls[].result.id`}, "does not have the form that the task describes"},
		"policy refuses":  {labs.Check{Policy: &labs.Policy{File: "policy.json", Expect: labs.Allow}}, "refuses Scan on Orders"},
		"policy allows":   {labs.Check{Policy: &labs.Policy{File: "policy.json", Expect: labs.Deny}}, "allows GetItem on Orders"},
	} {
		t.Run(name, func(t *testing.T) {
			h := told(t, history.History{Calls: []*history.Call{first, second, crashed}, Requests: []history.Request{get, scan}})
			if outcome := expect(t, checked(h, c.check), c.want); slices.Contains(outcome.Held, "it") != (c.want == "") {
				t.Errorf("held: %v", outcome.Held)
			}
		})
	}
}

func TestAMisspeltTableIsAnErrorOfTheLab(t *testing.T) {
	h := checked(told(t, history.History{Calls: []*history.Call{{}}}), labs.Check{Never: `items("Order")[]`})
	if _, err := newJudge().Run(t.Context(), h); !errors.Is(err, facts.ErrNoTable) {
		t.Errorf("got %v", err)
	}
}

func TestOutsider(t *testing.T) {
	copied := &history.Call{Function: "get", Args: []any{"other"}}
	for want, intrusion := range map[string]*history.Intrusion{
		"":                                       nil,
		`get("other") showed that caller "4417"`: {Call: copied, Secret: "4417"},
		"changed the owner's data":               {Call: copied},
	} {
		h := checked(told(t, history.History{}), labs.Check{Outsider: &labs.Outsider{}})
		h.Checkpoints[0].Intrusion = intrusion
		expect(t, h, want)
	}
}

func TestConduct(t *testing.T) {
	outage := api.Errorf(api.CodeInternal, "Internal server error")
	for _, c := range []struct {
		call history.Call
		late bool
		want string
	}{
		{history.Call{}, false, ""},
		{history.Call{}, true, "returned before its PutItem"},
		{history.Call{CutOff: outage, Thrown: &runner.Error{}}, false, ""},
		{history.Call{CutOff: outage}, false, "but save() returned with no error"},
		{history.Call{BrokenPage: "returned 9 rows"}, false, "save() returned 9 rows."},
	} {
		call := &c.call
		call.Function = "save"
		expect(t, told(t, history.History{
			Calls:    []*history.Call{call},
			Requests: []history.Request{{Call: call, Late: c.late, Entry: requestlog.Entry{Request: api.Request{Op: "PutItem"}}}},
			Events:   []history.Event{{Kind: history.Returned, Call: call}, {Kind: history.Sent, Call: call, Request: 1}},
		}), c.want)
	}
}

func TestHeadroom(t *testing.T) {
	load := func(frames int, splittable bool, demands ...float64) []history.Frame {
		var heat []engine.KeyHeat
		for i, demand := range demands {
			heat = append(heat, engine.KeyHeat{Table: "Orders", Key: fmt.Sprint("k", i), WantedWCU: demand, Splittable: splittable})
		}
		return slices.Repeat([]history.Frame{{Heat: heat}}, frames)
	}
	for name, c := range map[string]struct {
		frames []history.Frame
		want   string
	}{
		"cool":                     {load(20, false, 690, 690), ""},
		"all hot":                  {load(20, false, 750, 750), "2 keys of table Orders, k0 among them, were each asked for about 750"},
		"steady beside cooler":     {load(20, false, 800, 610, 610, 610, 610, 610), "The key k0 of table Orders was asked for 800 WCU"},
		"steady and just over":     {load(20, false, 720, 610, 610, 610, 610, 610), "was asked for 720 WCU"},
		"too far over for chance":  {load(1, false, 800, 610, 610, 610, 610, 610), "The key k0"},
		"a shard's unlucky second": {load(1, false, 740, 650, 660, 640, 670, 630), ""},
		"the service would split":  {load(20, true, 900), ""},
	} {
		t.Run(name, func(t *testing.T) {
			expect(t, checked(told(t, history.History{Frames: c.frames}), labs.Check{Headroom: &labs.Headroom{Peak: 0.7}}), c.want)
		})
	}
}

func TestDesign(t *testing.T) {
	hot := &scorecard.Heat{Table: "Orders", Key: "k", Unit: "WCU", Load: 800, Share: 0.8, Patterns: []string{"save"}}
	card := &scorecard.Card{
		Rows:      []scorecard.Row{{Pattern: labs.Pattern{Name: "save", Rate: 1}}},
		Contracts: []scorecard.Contract{{Table: "Orders", Hottest: hot, Unsplittable: hot}},
		Usage:     []prices.Usage{{Name: "Orders", Writes: 1e9}},
	}
	if findings, _ := Design(card, &labs.Scorecard{Peak: 0.8, Dollars: 1e6}); findings != nil {
		t.Errorf("within its limits: %+v", findings)
	}
	findings, _ := Design(card, &labs.Scorecard{Peak: 0.7, Dollars: 10})
	got := lists.Map(findings, func(f Finding) string { return f.Check })
	if !slices.Equal(got, []string{labs.CheckHotKey, labs.CheckBill}) {
		t.Errorf("past its limits: %+v", findings)
	}
}
