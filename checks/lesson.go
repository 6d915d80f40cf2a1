package checks

import (
	"context"
	"fmt"
	"strings"

	"ddblab/checks/watchdog"
	"ddblab/internal/base/shortanswer"
	"ddblab/labs"
)

// Task is the lesson and the task, as Markdown. A prediction's question comes from Question.
func Task(exercise *labs.Exercise, seed int64) (string, error) {
	words, err := wordsOf(exercise, seed, taskPart)
	return words.Markdown, err
}

// Hints are the exercise's three hints.
func Hints(exercise *labs.Exercise, seed int64) ([]string, error) {
	words, err := wordsOf(exercise, seed, hintsPart)
	return words.Hints, err
}

// Question is what a predict exercise asks.
func Question(exercise *labs.Exercise, seed int64) (Ask, error) {
	words, err := wordsOf(exercise, seed, questionPart)
	return words.Ask, err
}

// Starter is the answer that a learner begins with.
func Starter(exercise *labs.Exercise, seed int64) (labs.Files, error) {
	if exercise.Kind != labs.Predict {
		return exercise.Starter()
	}
	ask, err := Question(exercise, seed)
	lines, how := strings.Split(ask.Text, "\n"), "a number"
	for i, choice := range ask.Choices {
		lines, how = append(lines, fmt.Sprintf("  %s) %s", shortanswer.Letter(i), choice)), "a letter"
	}
	lines = append(lines, "Write "+how+" below the last line.")
	return labs.Files{labs.PredictionFile: fmt.Sprintf("# %s\n%s %d\n", strings.Join(lines, "\n# "), seedMark, seed)}, err
}

// Solution is the reference answer, and the reasoning behind it as Markdown.
func Solution(exercise *labs.Exercise, seed int64) (labs.Files, string, error) {
	words, err := wordsOf(exercise, seed, solutionPart)
	if err != nil {
		return nil, "", err
	}
	if exercise.Kind != labs.Predict {
		files, err := exercise.Reference()
		return files, words.Markdown, err
	}
	starter, err := Starter(exercise, seed)
	return PredictionAnswer(starter, words.Right), words.Markdown, err
}

// wordsOf works out a pack's figures in a child process, since they are a stranger's code.
func wordsOf(exercise *labs.Exercise, seed int64, which part) (Words, error) {
	wanted := order{Job: Job{Pack: exercise.PackDir(), ID: exercise.ID, Seed: seed}, Words: which}
	var done outcome
	var err error
	if wanted.Job.Pack == "" {
		done, err = carryOut(context.Background(), exercise, wanted, &watchdog.Watchdog{}, func(Progress) {})
	} else {
		done, err = Grader{}.send(context.Background(), wanted, nil)
		err = blameLab(exercise, "its figures could not be worked out", err)
	}
	return done.Words, err
}

// blameLab rewords a fault in work that no learner's answer took part in.
func blameLab(exercise *labs.Exercise, what string, err error) error {
	if finding, ok := asFinding(err); ok {
		return fmt.Errorf("%s: %s. %s", exercise.Path("exercise.yaml"), what, strings.Replace(finding.Message, "Your answer", "The lab's own code", 1))
	}
	return err
}
