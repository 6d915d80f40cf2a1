// Package schedule decides what happens next in a run, and searches the other orders in which it could have happened.
package schedule

import (
	"math/rand/v2"
)

// Schedule decides each open question of a run: who goes next, and whether a caller dies here.
// It replays a list of decisions, and takes the first option from then on. Nil is the ordinary schedule.
type Schedule struct {
	decisions []int
	// options records how many options each question had.
	options []int
	killed  bool
}

// Choose picks one of so many options, counting from 0.
func (s *Schedule) Choose(options int) int {
	if s == nil || options < 2 {
		return 0
	}
	s.options = append(s.options, options)
	if at := len(s.options) - 1; at < len(s.decisions) {
		return s.decisions[at]
	}
	return 0
}

// Kills decides whether a caller dies now. One death a run is enough to show a mistake.
func (s *Schedule) Kills() bool {
	if s == nil || s.killed {
		return false
	}
	s.killed = s.Choose(2) == 1
	return s.killed
}

// departure is a schedule that follows its parent up to a question and answers that one otherwise.
type departure struct {
	parent     []int
	at, option int
}

func (d departure) schedule() *Schedule {
	decisions := make([]int, d.at+1)
	copy(decisions, d.parent)
	decisions[d.at] = d.option
	return &Schedule{decisions: decisions}
}

func (s *Schedule) departures() []departure {
	var all []departure
	for at := len(s.decisions); at < len(s.options); at++ {
		for option := 1; option < s.options[at]; option++ {
			all = append(all, departure{s.decisions, at, option})
		}
	}
	return all
}

// Search tries the schedules that depart once from one that has been played, then those that depart twice, and so on.
// It ends with the first level on which one fails, at an error, or after limit tries. A level that is too large is sampled.
func Search(played *Schedule, limit int, random *rand.Rand, try func(*Schedule) (failed bool, err error)) error {
	found := false
	for level := played.departures(); len(level) > 0 && limit > 0 && !found; {
		if len(level) > limit {
			random.Shuffle(len(level), func(i, j int) { level[i], level[j] = level[j], level[i] })
			level = level[:limit]
		}
		limit -= len(level)
		var next []departure
		for _, d := range level {
			tried := d.schedule()
			failed, err := try(tried)
			if err != nil {
				return err
			}
			found = found || failed
			next = append(next, tried.departures()...)
		}
		level = next
	}
	return nil
}
