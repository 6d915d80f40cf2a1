//go:build external

package verify

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"ddblab/checks/play"
	"ddblab/checks/play/history"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/test/must"
	"ddblab/internal/test/testrig"
	"ddblab/labs"
)

// mostCalls of one function are made in one scenario.
const mostCalls = 5

// TestPythonReferencesRunAgainstServe calls every function of each reference under plain python3 and boto3, over HTTP.
// The data and the arguments are those of the exercise's scenarios.
func TestPythonReferencesRunAgainstServe(t *testing.T) {
	for _, exercise := range must.Value(labs.Builtin()).Exercises() {
		if !slices.Contains(exercise.Languages(), labs.JavaScript) {
			continue
		}
		t.Run(exercise.ID, func(t *testing.T) {
			t.Parallel()
			answer := must.Value(exercise.In(labs.Python).Reference())
			if answer.Language() != labs.Python {
				t.Fatal("it has no reference in Python")
			}
			visit := newVisit(t, exercise)
			answer["caller.py"] = string(must.Value(os.ReadFile("testdata/caller.py")))
			caller := testrig.Command(t, testrig.Serve(t, "--plain").URL, "python3", "caller.py")
			caller.Dir, caller.Stdin, caller.Stderr = t.TempDir(), bytes.NewReader(must.Value(json.Marshal(visit.steps))), t.Output()
			writeFiles(t, caller.Dir, answer)
			printed, err := caller.Output()
			must.Succeed(t, err)
			returned := strings.Fields(string(printed))
			for _, function := range must.Value(exercise.Spec()).Functions() {
				if !slices.Contains(returned, text.SnakeCase(function)) {
					t.Errorf("%s was never called", function)
				}
			}
		})
	}
}

// visit holds the steps for caller.py.
type visit struct {
	steps  []map[string]any
	called map[string]bool
}

// newVisit follows each scenario that calls a further function.
func newVisit(t *testing.T, exercise *labs.Exercise) *visit {
	v := &visit{called: map[string]bool{}}
	stage := must.Value(play.ReferenceStage(t.Context(), exercise, play.Unwatched()))
	world := must.Value(stage.Build(t.Context(), play.Dataset{Seed: labs.ExploreSeed, Size: stage.Spec.World.Sizes.Small}))
	if world.Setup != nil {
		v.follow(world, world.Setup)
	}
	isNew := func(step *labs.Step) bool { return step.ByAnswer() && step.Call != "" && !v.called[step.Call] }
	for _, scenario := range stage.Spec.Scenarios {
		if scenario.Has(isNew) && !stage.Skips(scenario) {
			scenario.Steps = scaledDown(scenario.Steps)
			v.follow(world, must.Value(stage.Play(t.Context(), world, scenario, play.Options{CostOnly: true})))
		}
	}
	return v
}

func (v *visit) follow(world *play.World, h *history.History) {
	for _, table := range world.Tables {
		create, _ := api.Decode("CreateTable", []byte(table.Create))
		name, _ := api.Target(create)
		v.send(create.Op, create.Input)
		for _, stored := range table.Items {
			v.send("PutItem", api.PutItemInput{TableName: name, Item: stored})
		}
	}
	if world.Setup != nil && world.Setup != h {
		v.resend(world.Setup.Requests, func(*history.Call) bool { return true })
	}
	counts := map[string]int{}
	for _, c := range h.Calls {
		if c.ByAnswer && c.Thrown == nil && !c.Crashed && counts[c.Function] < mostCalls {
			v.called[c.Function] = true
			counts[c.Function]++
			args := c.Args
			if len(c.Pages) > 0 {
				args = c.Pages[0].Args
			}
			v.steps = append(v.steps, map[string]any{"function": text.SnakeCase(c.Function), "args": args, "now": c.Started.Unix()})
		}
		v.resend(h.Requests, func(sender *history.Call) bool { return sender == c && !c.ByAnswer })
	}
	for _, table := range h.Tables.Tables() {
		v.send("DeleteTable", map[string]string{"TableName": table.Name})
	}
}

// resend adds the requests that made tables and items.
func (v *visit) resend(requests []history.Request, wanted func(*history.Call) bool) {
	for _, sent := range requests {
		if wanted(sent.Call) && sent.Reply.Err == nil && slices.Contains([]string{"CreateTable", "PutItem"}, sent.Request.Op) {
			v.send(sent.Request.Op, sent.Request.Input)
		}
	}
}

func (v *visit) send(op string, input any) {
	v.steps = append(v.steps, map[string]any{"op": op, "body": string(must.Value(json.Marshal(input)))})
}
