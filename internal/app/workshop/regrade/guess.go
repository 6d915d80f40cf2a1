package regrade

import (
	"fmt"

	"ddblab/checks/lesson"
	"ddblab/internal/app/learner/progress"
	"ddblab/internal/app/workshop/report"
	"ddblab/labs"
)

// firstGuess is the guess that counts. One that was written down but never checked has no outcome yet.
func firstGuess(work report.Work) progress.Guess {
	guess, answers := work.Guess(), work.Answers()
	if guess.Made() || len(answers) == 0 {
		return guess
	}
	guess.Text = lesson.Predicted(answers[0])
	if work.SolutionSeen {
		guess.Outcome = progress.GuessAfterSolution
	}
	return guess
}

// settled is the mark of a guess that the report itself does not call right, or else nil.
func settled(guess progress.Guess) *Mark {
	switch guess.Outcome {
	case "", progress.GuessRight:
		return nil
	case progress.GuessWrong:
		mark := &Mark{Check: labs.CheckPrediction, Reason: guess.Outcome.Words()}
		if guess.Text != "" {
			mark.Reason += fmt.Sprintf(" (%.40s)", guess.Text)
		}
		return mark
	}
	return &Mark{Uncounted: guess.Outcome, Reason: guess.Outcome.Words()}
}

// guessAlone leaves out the comments of the answer's file, in which a report could name a seed.
func guessAlone(guess progress.Guess) []labs.Files {
	typed := lesson.Predicted(labs.Files{labs.PredictionFile: guess.Text})
	if typed == "" {
		return nil
	}
	return []labs.Files{{labs.PredictionFile: typed}}
}
