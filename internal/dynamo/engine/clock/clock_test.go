package clock

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

func TestClocks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for name, c := range map[string]struct {
			make          func() Clock
			moved, waited time.Duration
		}{
			"virtual": {func() Clock { return NewVirtual(Epoch) }, time.Hour, time.Minute},
			"running": {func() Clock { return Running(Epoch) }, time.Hour + time.Minute, time.Minute},
			"real":    {Real, time.Hour + time.Minute, time.Hour + time.Minute},
		} {
			clock := c.make()
			start, realStart := clock.Now(), time.Now()
			time.Sleep(time.Minute)
			if err := clock.Sleep(t.Context(), time.Hour); err != nil {
				t.Fatal(err)
			}
			if moved, waited := clock.Now().Sub(start), time.Since(realStart); moved != c.moved || waited != c.waited {
				t.Errorf("%s moved %v in %v, want %v in %v", name, moved, waited, c.moved, c.waited)
			}
			cancelled, cancel := context.WithCancel(t.Context())
			cancel()
			if err := clock.Sleep(cancelled, time.Hour); !errors.Is(err, context.Canceled) {
				t.Errorf("%s slept through a cancellation: %v", name, err)
			}
		}
	})
}
