// Package mutate tests an exercise's checks. It spoils a right answer in one small way, at its boundary with
// the service, so one piece of code serves every language. The checks must then fail it.
package mutate

import (
	"cmp"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"ddblab/checks/oracle"
	"ddblab/checks/play"
	"ddblab/checks/play/history"
	"ddblab/checks/play/reads"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/faults"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/partiql"
	"ddblab/internal/dynamo/engine/requestlog"
	"ddblab/internal/runtime/runner"
	"ddblab/labs"
)

// Mutant is one change to a right answer.
type Mutant struct {
	// Function is empty for a script.
	Function string `json:"function"`
	// Site names the requests that are changed, and Shape tells apart those that have one name.
	Site   string `json:"site"`
	Shape  string `json:"shape"`
	Change string `json:"change"`
	// Argument is the place of the argument that is fixed, counting from 1, and Value what it is fixed at.
	Argument int `json:"argument,omitempty"`
	Value    any `json:"value,omitempty"`
}

// Name is what an exercise lists under `equivalent`.
func (m Mutant) Name() string {
	return text.Squeeze(cmp.Or(m.Function, "script") + " " + m.Site + " " + m.Change)
}

// Matches reports whether a name, in which * stands for anything, is the mutant's.
func (m Mutant) Matches(pattern string) bool {
	return regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(pattern), `\*`, ".*") + "$").MatchString(m.Name())
}

// The changes to what an answer is told.
const (
	firstPage         = "first-page"
	ignoreUnprocessed = "ignore-unprocessed"
	swallowErrors     = "swallow-errors"
	repeatReply       = "repeat-reply"
)

// mostShapes bounds the mutants of one name, for code that builds its expressions as it goes.
const mostShapes = 3

// Finder is a play.Boundary that changes nothing, and lists the mutants that the requests allow.
type Finder struct {
	Spec    *labs.Spec
	Mutants []Mutant

	called  map[string]bool
	writers map[string]bool
	shapes  map[string][]string
}

// NewFinder returns a Finder that has seen nothing yet.
func NewFinder(spec *labs.Spec) *Finder {
	return &Finder{Spec: spec, called: map[string]bool{}, writers: map[string]bool{}, shapes: map[string][]string{}}
}

// Found lists the mutants. Whether a repeated reply can do harm depends on the logic of a function that writes, so those are left out.
func (f *Finder) Found() []Mutant {
	return slices.DeleteFunc(f.Mutants, func(m Mutant) bool { return m.Change == repeatReply && f.writers[m.Function] })
}

// Args implements play.Boundary.
func (f *Finder) Args(c *history.Call) []any {
	if f.called[c.Function] || f.Spec.Waives(labs.RuleInputs) {
		return c.Args
	}
	f.called[c.Function] = true
	for i, arg := range c.Args {
		_, isNumber := oracle.Number(arg)
		if _, isText := arg.(string); isText || isNumber {
			f.add(Mutant{Function: c.Function, Change: fmt.Sprint("fix-argument ", i+1), Argument: i + 1, Value: arg})
		}
	}
	return c.Args
}

// Send implements play.Boundary.
func (f *Finder) Send(from play.Sender, request api.Request, next func(api.Request) (api.Reply, error)) (api.Reply, error) {
	function := from.Call.Function
	f.writers[function] = f.writers[function] || partiql.WritesItems(request)
	opened := open(request, from.Tables)
	for _, part := range opened.parts {
		for _, change := range part.changes() {
			f.add(Mutant{Function: function, Site: part.site, Shape: part.shape, Change: change.name})
		}
	}
	reply, err := next(request)
	offer := func(change, rule string, applies bool) {
		if applies && !f.Spec.Waives(rule) {
			f.add(Mutant{Function: function, Site: opened.site, Shape: opened.shape, Change: change})
		}
	}
	unbounded := faults.Shortens(request)
	_, isRead := reads.PageOf(requestlog.Entry{Request: request, Reply: reply})
	offer(firstPage, labs.RulePages, opened.continues || unbounded && (function != "" || request.Op != "ExecuteStatement"))
	offer(ignoreUnprocessed, labs.RuleBatches, faults.Entries(reply.Output) != nil)
	offer(swallowErrors, labs.RuleErrors, function != "" && reply.Err != nil)
	offer(repeatReply, labs.RuleMemory, function != "" && isRead)
	return reply, err
}

func (f *Finder) add(m Mutant) {
	name := m.Name()
	if shapes := f.shapes[name]; len(shapes) < mostShapes && !slices.Contains(shapes, m.Shape) {
		f.shapes[name], f.Mutants = append(shapes, m.Shape), append(f.Mutants, m)
	}
}

// mostRepeats ends a loop that waits for a repeated reply to change.
const mostRepeats = 2_000

// Applier is the play.Boundary that makes a mutant of an answer.
type Applier struct {
	Mutant
	remembered map[memory]api.Reply
	repeats    int
}

type memory struct {
	instance runner.Instance
	request  string
}

// Args implements play.Boundary.
func (a *Applier) Args(c *history.Call) []any {
	if c.Function != a.Function || a.Argument == 0 || a.Argument > len(c.Args) {
		return c.Args
	}
	args := slices.Clone(c.Args)
	args[a.Argument-1] = a.Value
	return args
}

// Send implements play.Boundary.
func (a *Applier) Send(from play.Sender, request api.Request, next func(api.Request) (api.Reply, error)) (api.Reply, error) {
	if from.Call.Function != a.Function || a.Argument > 0 {
		return next(request)
	}
	opened := open(request, from.Tables)
	if opened.change(a.Mutant) {
		if changed, isLost := opened.close(); !isLost {
			return next(changed)
		}
		return empty(request), nil
	}
	if opened.site != a.Site || opened.shape != a.Shape {
		return next(request)
	}
	if a.Change == repeatReply {
		return a.repeat(from.Instance, request, next)
	}
	reply, err := next(request)
	switch {
	case err != nil:
	case a.Change == swallowErrors && reply.Err != nil:
		return empty(request), nil
	case a.Change == firstPage:
		reply.Output = without(reply.Output, "LastEvaluatedKey", "NextToken")
	case a.Change == ignoreUnprocessed:
		reply.Output = without(reply.Output, "UnprocessedKeys", "UnprocessedItems")
	}
	return reply, err
}

func (a *Applier) repeat(instance runner.Instance, request api.Request, next func(api.Request) (api.Reply, error)) (api.Reply, error) {
	input, err := json.Marshal(request.Input, json.Deterministic(true))
	if err != nil {
		return api.Reply{}, err
	}
	key := memory{instance, string(input)}
	if earlier, known := a.remembered[key]; known && a.repeats < mostRepeats {
		a.repeats++
		return earlier, nil
	}
	reply, err := next(request)
	if a.remembered == nil {
		a.remembered = map[memory]api.Reply{}
	}
	if err == nil && reply.Err == nil {
		a.remembered[key] = reply
	}
	return reply, err
}

// empty is a success that holds nothing.
func empty(request api.Request) api.Reply {
	operation, _ := api.Lookup(request.Op)
	output := reflect.New(operation.Output)
	if items := output.Elem().FieldByName("Items"); items.IsValid() {
		items.Set(reflect.ValueOf([]item.Item{}))
	}
	if batch, isBatch := output.Interface().(*api.BatchGetItemOutput); isBatch {
		batch.Responses = map[string][]item.Item{}
		for _, entry := range faults.Entries(request.Input) {
			batch.Responses[entry.Table] = []item.Item{}
		}
	}
	return api.Reply{Output: output.Interface()}
}

// without copies an output, with some of its fields cleared.
func without(output any, names ...string) any {
	if output == nil {
		return nil
	}
	copied := copyOf(output)
	for _, name := range names {
		if field := copied.FieldByName(name); field.IsValid() {
			field.SetZero()
		}
	}
	return copied.Addr().Interface()
}

// copyOf makes a shallow copy, which can be changed, of the struct at a pointer.
func copyOf(pointer any) reflect.Value {
	original := reflect.ValueOf(pointer).Elem()
	copied := reflect.New(original.Type()).Elem()
	copied.Set(original)
	return copied
}
