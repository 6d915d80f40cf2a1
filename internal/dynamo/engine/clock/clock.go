// Package clock gives the engine and its callers a time that tests and labs control.
package clock

import (
	"context"
	"sync"
	"time"
)

// Epoch is "now" in every lab.
var Epoch = time.Date(2027, 4, 15, 9, 0, 0, 0, time.UTC)

// Clock tells the time and waits. Every clock here is safe for concurrent use.
type Clock interface {
	Now() time.Time
	// Sleep returns when the clock has moved on by the duration, or with the
	// context's error.
	Sleep(context.Context, time.Duration) error
}

// Virtual is a clock that moves only when it is told to.
type Virtual struct {
	mu  sync.Mutex
	now time.Time
}

// NewVirtual returns a clock that stands at start.
func NewVirtual(start time.Time) *Virtual { return &Virtual{now: start} }

// Now returns the time that the clock stands at.
func (v *Virtual) Now() time.Time {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.now
}

// Advance moves the clock on by d; a negative d leaves it alone.
func (v *Virtual) Advance(d time.Duration) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.now = v.now.Add(max(d, 0))
}

// Set moves the clock to t.
func (v *Virtual) Set(t time.Time) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.now = t
}

// Sleep advances the clock and returns at once.
func (v *Virtual) Sleep(ctx context.Context, d time.Duration) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	v.Advance(d)
	return nil
}

// Real returns the machine's clock.
func Real() Clock { return wall{} }

type wall struct{}

func (wall) Now() time.Time { return time.Now() }

func (wall) Sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
		return nil
	}
}

// Running returns a clock that begins at start and follows real time, except
// that Sleep jumps ahead at once.
func Running(start time.Time) Clock { return running{NewVirtual(start), time.Now()} }

type running struct {
	*Virtual
	began time.Time
}

func (r running) Now() time.Time { return r.Virtual.Now().Add(time.Since(r.began)) }
