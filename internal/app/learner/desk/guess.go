package desk

import (
	"fmt"

	"ddblab/internal/app/learner/progress"
	"ddblab/labs"
)

// Guesses counts the first guesses at the predictions among the exercises.
func (d *Desk) Guesses(exercises []*labs.Exercise) progress.Tally {
	var tally progress.Tally
	for _, ex := range exercises {
		tally.Add(d.Status(ex.ID).FirstGuess.Outcome)
	}
	return tally
}

// guessNotes says what a guess counted for, unless it was a right first one.
func guessNotes(first progress.Guess, repeated bool) []string {
	switch {
	case repeated && first.Text != "":
		return []string{fmt.Sprintf("Only your first guess, `%s`, counts. The record stays: %s.", first.Text, first.Outcome.Words())}
	case repeated:
		return []string{fmt.Sprintf("Only your first guess counts. The record stays: %s.", first.Outcome.Words())}
	case first.Outcome == progress.GuessAfterSolution:
		return []string{"This exercise is done. You saw the solution first, so it does not count as a right guess."}
	case first.Outcome == progress.GuessWrong:
		return []string{"This exercise is done, and you need not guess again. Read the explanation, then go on."}
	}
	return nil
}
