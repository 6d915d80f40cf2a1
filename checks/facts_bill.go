package checks

import (
	"fmt"

	"github.com/go-json-experiment/json"

	"ddblab/internal/dynamo/prices"
)

// account works out the month of use that the scenario stands for, if it has a bill.
func (r *run) account() error {
	if r.scenario.Bill == "" {
		return nil
	}
	lines, err := r.oracle.All(r.ctx, r.scenario.Bill, r.world.records, r.scope(nil))
	if err == nil {
		r.usage, err = usagesOf(lines)
	}
	return err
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
