package facts

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/go-json-experiment/json"

	"ddblab/checks/oracle"
	"ddblab/checks/play/history"
	"ddblab/checks/scorecard"
	"ddblab/internal/dynamo/prices"
)

// Bill works out the month of use that a scenario stands for, if it has a bill.
func Bill(ctx context.Context, jq *oracle.Oracle, h *history.History) ([]prices.Usage, error) {
	if h.Scenario.Bill == "" {
		return nil, nil
	}
	lines, err := jq.All(ctx, h.Scenario.Bill, h.Records, Scope(h))
	if err != nil {
		return nil, err
	}
	return usagesOf(lines)
}

func usagesOf(lines any) (usages []prices.Usage, err error) {
	data, err := json.Marshal(lines)
	if err == nil {
		err = json.Unmarshal(data, &usages, json.RejectUnknownMembers(true))
	}
	if err != nil {
		return nil, fmt.Errorf("a bill needs a list of usages: %w", err)
	}
	return usages, nil
}

// dollars prices a list of usages. Grading uses the built-in list, so that no setting can change a verdict.
func dollars(args []any) (any, error) {
	usages, err := usagesOf(args[0])
	return prices.Builtin().Bill(usages).Total(), err
}

// month scales the run up to a month's usage of each table and index.
// Its arguments are the calls a month by function, caller or step, and how many times larger the real data is.
func month(h *history.History, args []any) (any, error) {
	counts, isObject := args[0].(map[string]any)
	scale, isNumber := oracle.Number(args[1])
	if !isObject || !isNumber {
		return nil, fmt.Errorf("month needs an object and a number, not %s", oracle.Show(args))
	}
	var work []scorecard.Work
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		count, isNumber := oracle.Number(counts[name])
		made := slices.DeleteFunc(slices.Clone(h.Calls), func(c *history.Call) bool { return !c.Is(name) })
		if !isNumber || len(made) == 0 {
			return nil, fmt.Errorf("month needs a number for %s, and a call of it to measure", name)
		}
		for _, c := range made {
			work = append(work, scorecard.Work{Charges: h.Charges(c), Times: count / float64(len(made))})
		}
	}
	return untyped(scorecard.Month(h.Tables.Tables(), work, scale))
}
