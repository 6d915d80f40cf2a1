package verify

import (
	"testing"

	"ddblab/checks"
	"ddblab/internal/test/testrig"
	"ddblab/labs"
)

func TestMain(m *testing.M) { testrig.MainOrWorker(m, checks.WorkerCommand, checks.Work) }

// `ddblab verify` tests the whole course on more seeds; this keeps the core labs within reach of `go test`.
func TestTheCoreLabsVerify(t *testing.T) {
	if testing.Short() {
		t.Skip("it grades four labs")
	}
	course, err := labs.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	options := Options{Seeds: 1, FirstSeed: 1, Only: []string{"query-vs-scan", "stale-index", "sparse-index", "sharded-status"}}
	verified := 0
	err = Course(t.Context(), course, options, func(result Result) {
		verified++
		for _, problem := range result.Problems {
			t.Errorf("%s: %s", result.ID, problem)
		}
	})
	if err != nil || verified < 20 {
		t.Errorf("verified %d exercises: %v", verified, err)
	}
}
