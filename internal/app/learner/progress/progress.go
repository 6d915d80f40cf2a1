// Package progress is what a learner has done so far, and the files in their
// home folder that hold it. docs/commands.md describes those files.
package progress

import (
	"slices"
	"time"
)

// FormatVersion is the format of the progress and of the kept passes. Raise it
// with every new field, or an older build would drop the field when it saves.
const FormatVersion = 2

// maxFailedSeeds bounds the gradings that a pass costs.
const maxFailedSeeds = 3

// State is a learner's progress. Exercises are stored by id, so reordering a
// course is harmless, and those of other courses and versions are kept.
type State struct {
	// Current is the id of the exercise last opened.
	Current   string              `json:"current,omitzero"`
	Exercises map[string]Exercise `json:"exercises"`
	// BeforePython marks progress that began when JavaScript was the only language, so that its learner is not asked for one.
	BeforePython bool `json:"beforePython,omitzero"`
}

// Exercise is the progress on one exercise. The zero value is "not started".
type Exercise struct {
	// Passed stays true whatever later attempts do. Any guess passes a prediction; FirstGuess says how it came out.
	Passed bool `json:"passed,omitzero"`
	// Pass is the latest pass.
	Pass         Pass `json:"pass,omitzero"`
	Attempts     int  `json:"attempts,omitzero"`
	Hints        int  `json:"hints,omitzero"`
	SolutionSeen bool `json:"solutionSeen,omitzero"`
	// FailedCheck is the first check that the latest attempt failed; empty if it passed.
	FailedCheck string `json:"failedCheck,omitzero"`
	// FailedSeeds are the seeds that have failed since the latest pass, the latest first.
	FailedSeeds []int64 `json:"failedSeeds,omitempty"`
	FirstGuess  Guess   `json:"firstGuess,omitzero"`
	// First and Last are when the learner first and last did anything here.
	First time.Time `json:"first,omitzero"`
	Last  time.Time `json:"last,omitzero"`
}

func (e *Exercise) pass(pass Pass) {
	e.Attempts++
	e.Passed, e.Pass = true, pass
	e.FailedCheck, e.FailedSeeds = "", nil
}

// fail may forget the oldest seed. A new seed is tried only after all of these, so that one has just passed.
func (e *Exercise) fail(check string, seed int64) {
	e.Attempts++
	e.FailedCheck = check
	others := slices.DeleteFunc(slices.Clone(e.FailedSeeds), func(other int64) bool { return other == seed })
	e.FailedSeeds = append([]int64{seed}, others[:min(len(others), maxFailedSeeds-1)]...)
}

// Pass is what it takes to replay a passing verdict.
type Pass struct {
	At   time.Time `json:"at"`
	Seed int64     `json:"seed"`
	// Hash identifies the exercise as it was then.
	Hash string `json:"hash"`
}

// PassingAnswer is a pass together with the files that earned it. A wrong guess leaves no files.
type PassingAnswer struct {
	Pass  Pass              `json:"pass"`
	Files map[string]string `json:"files"`
	// FirstGuess is kept here too, so that it outlives a damaged progress file.
	FirstGuess Guess `json:"firstGuess,omitzero"`
}

// edit applies change to one exercise, and notes the time.
func (s *State) edit(id string, now time.Time, change func(*Exercise)) {
	exercise := s.Exercises[id]
	if exercise.First.IsZero() {
		exercise.First = now
	}
	exercise.Last = now
	change(&exercise)
	if s.Exercises == nil {
		s.Exercises = map[string]Exercise{}
	}
	s.Exercises[id] = exercise
}
