package lesson

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"ddblab/checks/oracle"
	"ddblab/labs"
)

const seedMark = "# seed:"

// Predicted is what the learner typed as a prediction: the lines that are not comments.
func Predicted(answer labs.Files) string {
	var words []string
	for line := range strings.Lines(answer[labs.PredictionFile]) {
		before, _, _ := strings.Cut(line, "#")
		words = append(words, strings.Fields(before)...)
	}
	return strings.Join(words, " ")
}

// PredictionAnswer puts a prediction in place of any earlier one, under the file's comments.
func PredictionAnswer(answer labs.Files, prediction string) labs.Files {
	var file strings.Builder
	for line := range strings.Lines(answer[labs.PredictionFile]) {
		if strings.HasPrefix(line, "#") {
			file.WriteString(strings.TrimSuffix(line, "\n") + "\n")
		}
	}
	return labs.Files{labs.PredictionFile: file.String() + strings.TrimSpace(prediction) + "\n"}
}

// SeedOf is the seed that a prediction was made for.
func SeedOf(answer labs.Files) int64 {
	for line := range strings.Lines(answer[labs.PredictionFile]) {
		if rest, found := strings.CutPrefix(line, seedMark); found {
			if seed, err := strconv.ParseInt(strings.TrimSpace(rest), 10, 64); err == nil {
				return seed
			}
		}
	}
	return labs.ExploreSeed
}

// ChoiceIndex finds the choice that a value stands for.
func ChoiceIndex(question *labs.Prediction, value any) (int, error) {
	at := slices.IndexFunc(question.Choices, func(c labs.Choice) bool { return c.Value == oracle.Text(value) })
	if at < 0 {
		return 0, fmt.Errorf("the lab's prediction came out as %s, which is the value of no choice", oracle.Show(value))
	}
	return at, nil
}
