package checks

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"ddblab/internal/dynamo/prices"
	"ddblab/labs"
)

func TestMonthScalesWhatWasMeasured(t *testing.T) {
	g, err := newGrading(t.Context(), find(t, "sparse-index/price-of-membership"), labs.Files{})
	if err != nil {
		t.Fatal(err)
	}
	start, err := g.build(dataset{seed: 1, size: 30})
	if err != nil {
		t.Fatal(err)
	}
	// The script writes the table three times and the index twice.
	scenario := g.spec.Scenarios[0]
	scenario.Bill = "month({lab: 1000}; pow(2; 30))[]"
	r := g.newRun(start, nil)
	if err := r.play(scenario); err != nil {
		t.Fatal(err)
	}
	table := r.engine.Tables()[0]
	index := table.Indexes[0]
	want := []prices.Usage{
		{Name: "Orders", Writes: 3000, GB: float64(table.Bytes) + 30*100},
		{Name: "escalated", Writes: 2000, GB: float64(index.Bytes) + float64(index.Items)*100},
	}
	if diff := cmp.Diff(want, r.usage); diff != "" {
		t.Error(diff)
	}
	if _, err := r.month([]any{map[string]any{"nobody": 1}, 1}); err == nil {
		t.Error("a caller that never ran was given a price")
	}
}
