package schedule

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"ddblab/internal/dynamo/engine/clock"
	"ddblab/internal/test/must"
)

// play has callers A and B each send two requests, B's after a long sleep, and returns the order in which they land.
func play(schedule *Schedule, drive func(*Scheduler, []*Queue)) string {
	s := &Scheduler{Clock: clock.NewVirtual(clock.Epoch), Schedule: schedule, Halted: func() bool { return false }}
	order := ""
	caller := func(name string, sleep time.Duration) *Queue {
		q := s.NewQueue()
		second := func() { order += name; q.Finished = true }
		first := func() { order += name; q.After(time.Millisecond, Request, second) }
		q.After(sleep, Step, func() { q.After(time.Millisecond, Request, first) })
		return q
	}
	drive(s, []*Queue{caller("A", 0), caller("B", time.Hour)})
	return order
}

func search(t *testing.T, limit int, fails func(order string) bool) (tried []string) {
	first := &Schedule{}
	tried = append(tried, play(first, (*Scheduler).Race))
	must.Succeed(t, Search(first, limit, rand.New(rand.NewPCG(1, 1)), func(s *Schedule) (bool, error) {
		tried = append(tried, play(s, (*Scheduler).Race))
		return fails(tried[len(tried)-1]), nil
	}))
	return tried
}

func never(string) bool { return false }

func TestTogetherFollowsTheClock(t *testing.T) {
	if got := play(&Schedule{decisions: []int{1, 1}}, (*Scheduler).Together); got != "AABB" {
		t.Errorf("got %s", got)
	}
}

func TestASearchFindsEveryOrderOnceWhateverTheCallersSleep(t *testing.T) {
	got := slices.Sorted(slices.Values(search(t, 100, never)))
	if want := []string{"AABB", "ABAB", "ABBA", "BAAB", "BABA", "BBAA"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestASearchEndsWithTheLevelThatFailsOrAtItsLimit(t *testing.T) {
	got := search(t, 100, func(order string) bool { return order == "BBAA" })
	if want := []string{"AABB", "BBAA", "ABBA"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := search(t, 3, never); len(got) != 4 {
		t.Errorf("a limit of 3 tried %v", got[1:])
	}
}

func TestOnlyOneCallerDiesInARun(t *testing.T) {
	s := &Schedule{decisions: []int{0, 1, 1}}
	if got := []bool{s.Kills(), s.Kills(), s.Kills()}; !slices.Equal(got, []bool{false, true, false}) {
		t.Errorf("got %v", got)
	}
}

func TestAFinishedCallersRequestsLandButItsTimersDoNotFire(t *testing.T) {
	s := &Scheduler{Clock: clock.NewVirtual(clock.Epoch), Halted: func() bool { return false }}
	q, fired := s.NewQueue(), ""
	q.After(time.Second, Timer, func() { fired += "cancelled " })()
	q.After(2*time.Second, Request, func() { fired += "request " })
	q.After(3*time.Second, Timer, func() { fired += "timer " })
	q.Finished = true
	s.Together([]*Queue{q})
	if elapsed := s.Clock.Now().Sub(clock.Epoch); fired != "request " || elapsed != 2*time.Second {
		t.Errorf("fired %q in %s", fired, elapsed)
	}
}
