package checks

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"ddblab/checks/oracle"
	"ddblab/internal/base/shortanswer"
)

// statedWithin leaves room for rounding in a figure that a learner works out.
const statedWithin = 0.02

// misstated compares a form that the learner filled in with the right values. It gives a
// sentence for each field that differs, and keeps the right value to itself.
func (g *grading) misstated(args []any) (any, error) {
	form, err := g.answerFile(args[:1])
	if err != nil {
		return nil, err
	}
	stated, _ := form.(map[string]any)
	right, _ := args[1].(map[string]any)
	unit := ""
	if len(args) > 2 {
		unit = oracle.Text(args[2])
	}
	sentences := []any{}
	for _, field := range slices.Sorted(maps.Keys(right)) {
		g.leftBlank = g.leftBlank || stated[field] == nil
		if fault := misstatement(stated[field], right[field], unit); fault != "" {
			sentences = append(sentences, fmt.Sprintf("In %s, %s %s", oracle.Text(args[0]), field, fault))
		}
	}
	return sentences, nil
}

func misstatement(stated, right any, unit string) string {
	if stated == nil {
		return "has no value"
	}
	agrees := slices.Equal(wordSet(stated), wordSet(right))
	if flag, isFlag := right.(bool); isFlag && !agrees {
		agrees = slices.Equal(wordSet(stated), []string{map[bool]string{true: "yes", false: "no"}[flag]})
	}
	if target, isNumber := oracle.Number(right); isNumber {
		number, isNumber := oracle.Number(stated)
		if !isNumber {
			var err error
			if number, err = shortanswer.Number(strings.TrimPrefix(oracle.Text(stated), "$"), unit); err != nil {
				return fmt.Sprintf("is not a clear number: %v", err)
			}
		}
		agrees = math.Abs(number-target) <= statedWithin*math.Abs(target)
	}
	if agrees {
		return ""
	}
	return fmt.Sprintf("is %s, which is not right", oracle.Show(stated))
}

// wordSet reads a word or a list of words, whatever their case and order, and with or without brackets.
func wordSet(value any) []string {
	members, isList := value.([]any)
	if !isList {
		members = []any{value}
	}
	var words []string
	for _, member := range members {
		folded := strings.ToLower(norm.NFKC.String(oracle.Text(member)))
		words = append(words, strings.Fields(strings.ReplaceAll(strings.TrimSuffix(folded, "."), ",", " "))...)
	}
	slices.Sort(words)
	return slices.Compact(words)
}
