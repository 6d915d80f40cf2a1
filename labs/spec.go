package labs

import (
	"slices"
	"time"

	"ddblab/internal/dynamo/endpoint"
)

// JQ is a jq expression. Oracles are written in it so that authors need no Go.
type JQ string

// Spec is an exercise.yaml: the world, the scenarios played in it, and what is checked.
type Spec struct {
	Version int `yaml:"version"`
	// WorldFile is the file that describes the tables and their data.
	WorldFile string `yaml:"world"`
	World     World  `yaml:"-"`
	// Needs lists the features that an endpoint must have to grade this exercise.
	Needs []endpoint.Feature `yaml:"needs"`
	// Defs holds jq definitions that every expression of the exercise may use.
	Defs JQ `yaml:"defs"`
	// Figures fill the {{name}} marks in the exercise's text, from the world being explored.
	Figures   map[string]JQ `yaml:"figures"`
	Explore   Explore       `yaml:"explore"`
	Hints     []Hint        `yaml:"hints"`
	Predict   *Prediction   `yaml:"predict"`
	Scorecard *Scorecard    `yaml:"scorecard"`
	Scenarios []Scenario    `yaml:"scenarios"`
	// OpenAt is some text in the starter's table.json, which cannot hold a TODO. The editor opens just after it.
	OpenAt string `yaml:"openAt"`
	// Waive gives, for each of the Rules that does not apply here, the reason.
	Waive map[string]string `yaml:"waive"`
	// Expects names the errors that the task has the answer turn into a result. The rule on errors leaves them out.
	Expects []string `yaml:"expects"`
	// Equivalent gives, for each mutant that may pass, the reason why it is right too. A * in its name matches anything.
	Equivalent map[string]string `yaml:"equivalent"`
	// Wrong maps each answer under wrong/ to the check that must catch it.
	Wrong map[string]string `yaml:"wrong"`

	// Task and Debrief are task.md and debrief.md.
	Task    string `yaml:"-"`
	Debrief string `yaml:"-"`

	file, worldFile *source
	language        Language
}

// World is the state that every scenario of an exercise starts from.
type World struct {
	Version int `yaml:"version"`
	// Story picks the fixture, and Records the collections of it that are needed.
	Story   string   `yaml:"story"`
	Records []string `yaml:"records"`
	Sizes   Sizes    `yaml:"sizes"`
	Defs    JQ       `yaml:"defs"`
	Tables  []Table  `yaml:"tables"`
	// Setup runs after the tables are filled, with no lag or throttling, and costs nothing.
	Setup []Step `yaml:"setup"`
	// Backfill is how long a new index takes to build.
	Backfill time.Duration `yaml:"backfill"`
	// CollectionLimit scales down the 10 GB limit on an item collection, in bytes.
	CollectionLimit int64 `yaml:"collectionLimit"`
}

// DependsOnAnswer reports whether the answer makes or fills the tables.
func (w World) DependsOnAnswer() bool {
	answerMakes := slices.ContainsFunc(w.Tables, func(t Table) bool { return t.Create == FromAnswer })
	return answerMakes || Scenario{Steps: w.Setup}.Has((*Step).ByAnswer)
}

// Sizes are the fixture sizes for exploring and for grading.
type Sizes struct {
	Explore int `yaml:"explore"`
	Small   int `yaml:"small"`
	Large   int `yaml:"large"`
}

// FromAnswer stands where a file name would, and means the learner's own file.
const FromAnswer = "answer"

// Table creates a table and fills it.
type Table struct {
	// Create is a file of CreateTable input, or FromAnswer for the learner's table.json.
	Create string `yaml:"create"`
	// Items yields the table's items, as plain JSON, from the records.
	Items JQ `yaml:"items"`
}

// Explore sets up the world that the console opens on.
type Explore struct {
	Hold []Copy        `yaml:"hold"`
	Lag  time.Duration `yaml:"lag"`
	// Steps run before the console opens, so that there are requests and metrics to look at.
	Steps []Step `yaml:"steps"`
}

// Copy is a copy of a table's data that can be held stale.
type Copy string

// The copies.
const (
	Indexes  Copy = "indexes"
	Replicas Copy = "replicas"
)

// Prediction is the question of a predict exercise. The run decides the right answer.
type Prediction struct {
	Question string `yaml:"question"`
	Unit     string `yaml:"unit"`
	// Measure reads the right answer off the run: a number, or the value of a choice.
	Measure JQ `yaml:"measure"`
	// Within is how far off a number may be, as a share of the right one.
	Within float64 `yaml:"within"`
	// Reference works the answer out without the run, as a learner would.
	Reference JQ       `yaml:"reference"`
	Choices   []Choice `yaml:"choices"`
	// Mistakes are the wrong numbers that common misconceptions lead to.
	Mistakes []Mistake `yaml:"mistakes"`
}

// Choice is one option of a prediction.
type Choice struct {
	Value string `yaml:"value"`
	Text  string `yaml:"text"`
	// Why tells a learner who picked this option wrongly what they overlooked.
	Why string `yaml:"why"`
}

// Mistake is a wrong number and the misconception behind it.
type Mistake struct {
	Value JQ     `yaml:"value"`
	Why   string `yaml:"why"`
}
