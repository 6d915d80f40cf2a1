package checks

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"ddblab/checks/oracle"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/prices"
)

// month scales the run up to a month's usage of each table and index.
// Its arguments are the calls a month by function or caller, and how many times larger the real data is.
func (r *run) month(args []any) (any, error) {
	counts, isObject := args[0].(map[string]any)
	scale, isNumber := oracle.Number(args[1])
	if !isObject || !isNumber {
		return nil, fmt.Errorf("month needs an object and a number, not %s", oracle.Show(args))
	}
	var charges []api.Charge
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		count, isNumber := oracle.Number(counts[name])
		made := slices.DeleteFunc(slices.Clone(r.calls), func(c *call) bool { return c.function != name && c.caller != name })
		if !isNumber || len(made) == 0 {
			return nil, fmt.Errorf("month needs a number for %s, and a call of it to measure", name)
		}
		weight := count / float64(len(made))
		for _, c := range made {
			for _, charge := range r.charges(c) {
				charge.RCU, charge.WCU = charge.RCU*weight, charge.WCU*weight
				charges = append(charges, charge)
			}
		}
	}
	var usages []prices.Usage
	add := func(table, index string, items int, bytes int64) {
		usage := prices.Usage{Name: cmp.Or(index, table), GB: scale * prices.BilledGB(items, bytes)}
		for _, charge := range charges {
			if charge.Table == table && charge.Index == index {
				usage.Reads, usage.Writes = usage.Reads+charge.RCU, usage.Writes+charge.WCU
			}
		}
		usages = append(usages, usage)
	}
	for _, table := range r.engine.Tables() {
		add(table.Name, "", table.Items, table.Bytes)
		for _, index := range table.Indexes {
			add(table.Name, index.Name, index.Items, index.Bytes)
		}
	}
	return plain(usages)
}
