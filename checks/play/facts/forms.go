package facts

import (
	"fmt"
	"maps"
	"math"
	"path"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/goccy/go-yaml"
	"golang.org/x/text/unicode/norm"

	"ddblab/checks/oracle"
	"ddblab/checks/play/history"
	"ddblab/internal/base/shortanswer"
	"ddblab/internal/dynamo/mistakes"
	"ddblab/labs"
)

// File reads one of the answer's JSON or YAML files as data.
func (s Source) File(name string) (any, error) {
	content, written := s.Answer[name]
	if !written {
		return nil, history.Stopf("There is no %s. `ddblab reset %s` writes the starter again.", name, s.ID)
	}
	var data any
	if path.Ext(name) == ".json" {
		if err := json.Unmarshal([]byte(content), &data); err != nil {
			return nil, history.Stopf("%s: %s.", name, JSONMistake(content, err))
		}
		return data, nil
	}
	if err := yaml.Unmarshal([]byte(content), &data); err != nil {
		mistake, _, _ := strings.Cut(yaml.FormatError(err, false, false), "\n")
		return nil, history.Stopf("%s is not valid YAML: %s.", name, mistake)
	}
	return untyped(data)
}

// JSONMistake says where content is not JSON.
func JSONMistake(content string, err error) string {
	line, tip := mistakes.JSON(content)
	if tip == "" {
		return err.Error()
	}
	return fmt.Sprintf("line %d is not valid JSON. %s", line, strings.TrimSuffix(tip, "."))
}

// LeavesBlank reports whether a field that is empty in one of the starter's forms is still empty in the answer.
func (s Source) LeavesBlank(starter labs.Files) bool {
	for name := range starter {
		if !slices.Contains([]string{".yaml", ".yml", ".json"}, path.Ext(name)) {
			continue
		}
		form, _ := Source{Answer: starter}.File(name)
		filled, err := s.File(name)
		fields, _ := form.(object)
		stated, _ := filled.(object)
		for field, given := range fields {
			if err == nil && given == nil && stated[field] == nil {
				return true
			}
		}
	}
	return false
}

// statedWithin leaves room for rounding in a figure that a learner works out.
const statedWithin = 0.02

// misstated compares a form that the learner filled in with the right values. It gives a
// sentence for each field that differs, and keeps the right value to itself.
func (s Source) misstated(args []any) (any, error) {
	form, err := s.File(oracle.Text(args[0]))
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
