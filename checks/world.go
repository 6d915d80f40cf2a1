package checks

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"ddblab/checks/oracle"
	"ddblab/fixtures"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/clock"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/mistakes"
	"ddblab/labs"
)

// world is a loaded dataset. Runs start from snapshots of its engine.
type world struct {
	dataset
	records map[string]any
	tables  []filledTable
	engine  *engine.Engine
	// setup holds the requests that the world's setup steps made.
	setup []request
	// findings are the failures of an open design's writers during the setup.
	findings []Finding
}

// filledTable is CreateTable input with the items that the table starts with.
type filledTable struct {
	Source string      `json:"source"`
	Create string      `json:"create"`
	Items  []item.Item `json:"items"`
	// Place is the line of the world that asks for the table.
	Place string `json:"place"`
}

func dependsOnAnswer(w labs.World) bool {
	return slices.ContainsFunc(w.Tables, func(t labs.Table) bool { return t.Create == labs.FromAnswer }) ||
		labs.Scenario{Steps: w.Setup}.Has(byAnswer)
}

func byAnswer(step *labs.Step) bool {
	return step.Script == labs.FromAnswer || step.Call != "" && step.In == ""
}

func (g *grading) records(data dataset) (map[string]any, error) {
	if g.spec.World.Story == "" {
		return map[string]any{}, nil
	}
	return fixtures.Generate(g.spec.World.Story, data.seed, data.size, g.spec.World.Records...)
}

// draw generates a dataset's records and turns them into items, without an engine yet.
func (g *grading) draw(data dataset) (*world, error) {
	spec := g.spec.World
	records, err := g.records(data)
	if err != nil {
		return nil, err
	}
	g.current = nil
	w := &world{dataset: data, records: records}
	for i, table := range spec.Tables {
		defined, err := g.define(table.Create)
		if err != nil {
			return nil, err
		}
		for j := range defined {
			defined[j].Place = g.spec.PlaceOfTable(i)
		}
		if table.Items != "" {
			if defined[0].Items, err = g.items(table.Items, w.records); err != nil {
				return nil, err
			}
		}
		w.tables = append(w.tables, defined...)
	}
	return w, nil
}

// define reads one CreateTable input, or a list of them.
func (g *grading) define(name string) ([]filledTable, error) {
	source, content := labs.TableFile, g.answer[labs.TableFile]
	if name != labs.FromAnswer {
		var err error
		if content, err = labs.ReadText(g.exercise.Pack(), name); err != nil {
			return nil, err
		}
		source = name
	}
	if err := json.Unmarshal([]byte(content), new(any)); err != nil {
		return nil, blame(source, jsonMistake(content, err))
	}
	inputs := []jsontext.Value{jsontext.Value(content)}
	if strings.HasPrefix(strings.TrimSpace(content), "[") {
		if err := json.Unmarshal([]byte(content), &inputs); err != nil || len(inputs) == 0 {
			return nil, blame(source, "the list has no table in it")
		}
	}
	var tables []filledTable
	for _, input := range inputs {
		tables = append(tables, filledTable{Source: source, Create: string(input)})
	}
	return tables, nil
}

func jsonMistake(content string, err error) string {
	syntax, ok := errors.AsType[*jsontext.SyntacticError](err)
	if !ok {
		return err.Error()
	}
	line := text.LineAt(content, int(syntax.ByteOffset))
	return fmt.Sprintf("line %d is not valid JSON (%v). JSON allows no comments and no comma before a closing bracket", line, syntax.Err)
}

// blame makes a mistake in the learner's table a fault, and one in the lab's an error.
func blame(source, mistake string) error {
	if source == labs.TableFile {
		return faultf("%s: %s.", source, strings.TrimSuffix(mistake, "."))
	}
	return fmt.Errorf("%s: %s", source, mistake)
}

func (t filledTable) blame(mistake string) error {
	if t.Source == labs.TableFile {
		return blame(t.Source, mistake)
	}
	return blame(t.Place+": "+t.Source, mistake)
}

func (g *grading) items(expression labs.JQ, records map[string]any) ([]item.Item, error) {
	values, err := g.oracle.All(g.ctx, expression, records, oracle.Scope{Records: records})
	if err != nil {
		return nil, err
	}
	items := make([]item.Item, len(values))
	for i, value := range values {
		fields, ok := value.(map[string]any)
		if !ok {
			return nil, g.oracle.Blame(expression, fmt.Errorf("it gave %s where an item, which is an object, is needed; [] after a list gives its items", oracle.Show(value)))
		}
		if items[i], err = item.ItemFromUntyped(fields); err != nil {
			return nil, g.oracle.Blame(expression, err)
		}
	}
	return items, nil
}

// newEngine creates and fills the tables. The engine is left plain, for setting up.
func newEngine(ctx context.Context, spec labs.World, tables []filledTable, c clock.Clock) (*engine.Engine, error) {
	e := engine.New(engine.Config{Clock: c, Plain: true, Backfill: spec.Backfill, CollectionLimit: spec.CollectionLimit})
	for _, table := range tables {
		create, refusal := api.Decode("CreateTable", []byte(table.Create))
		if refusal == nil {
			reply, err := e.Handle(ctx, create)
			if err != nil {
				return nil, err
			}
			refusal = reply.Err
		}
		if refusal != nil {
			return nil, table.blame(explained(create, refusal))
		}
		name, _ := api.Target(create)
		if err := e.Load(name, table.Items); err != nil {
			return nil, table.blame("the lab's items do not fit the table: " + err.Error())
		}
	}
	return e, nil
}

// explained is the service's own error, then its cause in plain words.
func explained(request api.Request, refusal *api.Error) string {
	message := refusal.Code + ": " + strings.TrimSuffix(refusal.Message, ".") + "."
	return strings.TrimSpace(message + " " + mistakes.Explain(request, refusal))
}

// build loads a dataset and runs the world's setup on it.
func (g *grading) build(data dataset) (*world, error) {
	w, err := g.draw(data)
	if err != nil {
		return nil, err
	}
	if w.engine, err = newEngine(g.ctx, g.spec.World, w.tables, clock.NewVirtual(clock.Epoch)); err != nil {
		return nil, err
	}
	if len(g.spec.World.Setup) > 0 {
		setup := g.newRun(w, nil)
		setup.latency = 0
		// On the scenarios' stream, the setup's random ids would come up again and overwrite its items.
		setup.random = rand.New(rand.NewPCG(uint64(w.seed), 2))
		if err := setup.setUp(); err != nil {
			return nil, err
		}
		w.engine, w.setup = setup.engine, setup.requests
	}
	w.engine.Settle()
	w.engine.SetPlain(false)
	return w, nil
}

// setUp plays the world's setup. In an open design, a writer that fails there fails its own pattern only.
func (r *run) setUp() error {
	for _, step := range r.spec.World.Setup {
		err := r.steps([]labs.Step{step}, nil)
		if finding, isFault := asFinding(err); isFault && r.spec.Scorecard != nil && byAnswer(&step) && r.moduleWorks() {
			finding.Pattern, finding.Message = step.Call, "While the data was being loaded, "+finding.Message
			r.world.findings, r.stopped = append(r.world.findings, finding), nil
		} else if err != nil {
			return err
		}
	}
	return nil
}

// moduleWorks reports whether the answer's other functions could still be called after a fault.
func (r *run) moduleWorks() bool {
	if len(r.calls) == 0 || r.watch.HasFired() {
		return false
	}
	last := r.calls[len(r.calls)-1]
	return last.thrown == nil || !last.thrown.Fatal || last.unexported()
}
