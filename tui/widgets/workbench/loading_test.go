package workbench

import (
	"context"
	"testing"

	"ddblab/internal/app/playground"
	"ddblab/tui/views/theme"
)

func TestASlowLoadShowsProgressAndCanBeStopped(t *testing.T) {
	w := New(t.Context(), Config{Theme: theme.Default(), Loading: func() (int, int) { return 25, 2000 }})
	w.ticking = true // ticks are sent by hand
	load := w.Load(func(ctx context.Context) (*playground.Bench, error) { return nil, ctx.Err() })
	w.Update(tick{w})
	expectPicture(t, w, "25 of 2,000 items", "ctrl+c stops")
	if !w.Interrupt() {
		t.Fatal("there was nothing to stop")
	}
	done := load().(loaded)
	if w.Update(done); done.err == nil || w.Interrupt() {
		t.Errorf("the load went on: %v", done.err)
	}
}
