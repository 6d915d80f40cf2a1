package program

import (
	"context"
	"fmt"
	"time"

	"ddblab/internal/dynamo/engine/api"
)

const (
	// shortestPause keeps a loop with no sleep from being repeated thousands of times.
	shortestPause = 5 * time.Second
	// longestSkip ends the wait for a build that is held back.
	longestSkip = time.Hour
)

// lab is the tables and their clock.
type lab interface {
	api.Handler
	Sleep(context.Context, time.Duration) error
}

// hurry spares a program the wait for an index. When the program asks about a build again and would hear
// nothing new, the lab repeats the question on its own clock, at the program's pace, until the answer changes.
// So the program sees each stage of the build, and sees it as late as it would have.
type hurry struct {
	lab     lab
	skipped func(time.Duration)
	heard   string // the stage of the build in the last reply
}

// handle answers a request that came a pause after the last.
func (h *hurry) handle(ctx context.Context, sent api.Request, pause time.Duration) (api.Reply, error) {
	reply, err := h.lab.Handle(ctx, sent)
	pause = max(pause, shortestPause)
	var skipped time.Duration
	for ; err == nil && h.heard != "" && stageOfBuild(reply) == h.heard && skipped < longestSkip; skipped += pause {
		if err = h.lab.Sleep(ctx, pause); err == nil {
			reply, err = h.lab.Handle(ctx, sent)
		}
	}
	if h.heard = stageOfBuild(reply); skipped > 0 && h.skipped != nil {
		h.skipped(skipped)
	}
	return reply, err
}

// stageOfBuild sums up the statuses in a table's description. It is "" unless an index is being made or deleted.
func stageOfBuild(reply api.Reply) (stage string) {
	described, _ := reply.Output.(*api.DescribeTableOutput)
	if described == nil || described.Table == nil {
		return ""
	}
	table := described.Table
	for _, index := range table.GlobalSecondaryIndexes {
		if index.IndexStatus != "ACTIVE" {
			copying := index.Backfilling != nil && *index.Backfilling
			stage += fmt.Sprintln(table.TableName, table.TableStatus, index.IndexName, index.IndexStatus, copying)
		}
	}
	return stage
}
