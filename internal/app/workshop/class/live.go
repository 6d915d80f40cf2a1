package class

import (
	"context"
	"sync/atomic"
	"time"

	"ddblab/internal/app/learner/progress"
)

// Live keeps a class up to date for as long as the TUI is open. No method but Run uses the network.
type Live struct {
	member   *Member
	progress func() map[string]progress.Exercise
	state    atomic.Pointer[Membership]
}

// NewLive starts from a membership that has just been read.
func NewLive(member *Member, state Membership, progress func() map[string]progress.Exercise) *Live {
	l := &Live{member: member, progress: progress}
	l.state.Store(&state)
	return l
}

// State is the membership as of the last second or so. It does not touch the disk.
func (l *Live) State() Membership { return *l.state.Load() }

// Active reports whether the learner is still in a running class.
func (l *Live) Active() bool { return l.State().Active(l.member.now()) }

// SetHand raises or lowers the hand.
func (l *Live) SetHand(up bool) error { return l.keep(l.member.SetHand(up)) }

func (l *Live) keep(state Membership, err error) error {
	if err == nil {
		l.state.Store(&state)
	}
	return err
}

// Run queues and sends until ctx ends.
func (l *Live) Run(ctx context.Context) {
	tick := time.NewTicker(time.Second)
	defer tick.Stop()
	var due time.Time
	for failures := 0; ; {
		// What cannot be queued now is still ahead of what was told, so it is tried again.
		_ = l.keep(l.member.Record(l.progress(), nil))
		if !l.member.now().Before(due) || failures == 0 && len(l.State().Queue) > 0 {
			if err := l.keep(l.member.Sync(ctx)); err != nil {
				due = l.member.now().Add(Backoff(failures))
				failures++
			} else {
				due, failures = l.member.now().Add(ListenEvery), 0
			}
		}
		select {
		case <-ctx.Done():
			return
		case <-tick.C:
		}
	}
}
