package checks

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"ddblab/checks/play/history"
)

func TestWaitingForAnEndpointIsNotTheAnswersTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancelCause(t.Context())
		defer stop(nil)
		l := &link{}
		go l.limit(ctx, time.Second, stop)

		answered := l.wait()
		time.Sleep(time.Minute)
		answered()
		if ctx.Err() != nil {
			t.Fatal("a slow endpoint stopped the answer")
		}
		time.Sleep(2 * time.Second)
		if history.AsStop(context.Cause(ctx)) == nil {
			t.Errorf("a slow answer ended with %v", context.Cause(ctx))
		}
	})
}
