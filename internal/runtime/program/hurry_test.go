package program

import (
	"context"
	"slices"
	"testing"
	"time"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/test/must"
)

// building has an index that starts to copy after a minute, and is ready after eight.
type building struct{ now time.Duration }

func (b *building) Sleep(_ context.Context, pause time.Duration) error {
	b.now += pause
	return nil
}

func (b *building) Handle(_ context.Context, sent api.Request) (api.Reply, error) {
	if sent.Op != "DescribeTable" {
		return api.Reply{}, nil
	}
	index := api.GlobalSecondaryIndexDescription{IndexStatus: "CREATING", Backfilling: new(b.now >= time.Minute)}
	if b.now >= 8*time.Minute {
		index = api.GlobalSecondaryIndexDescription{IndexStatus: "ACTIVE"}
	}
	table := &api.TableDescription{GlobalSecondaryIndexes: []api.GlobalSecondaryIndexDescription{index}}
	return api.Reply{Output: &api.DescribeTableOutput{Table: table}}, nil
}

func TestAProgramThatPollsSeesEachStageOfABuildAtItsOwnPace(t *testing.T) {
	const pause = 25 * time.Second
	tables := &building{}
	h := &hurry{lab: tables}
	var seen []float64
	for _, op := range []string{"DescribeTable", "DescribeTable", "Query", "DescribeTable", "DescribeTable", "DescribeTable"} {
		must.Value(h.handle(t.Context(), api.Request{Op: op}, pause))
		seen = append(seen, tables.now.Seconds())
		tables.now += pause
	}
	if want := []float64{0, 75, 100, 125, 500, 525}; !slices.Equal(seen, want) {
		t.Errorf("the replies came at %v seconds, want %v", seen, want)
	}
}
