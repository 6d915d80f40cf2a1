package scorecard

import (
	"cmp"
	"slices"

	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/prices"
)

// Work is something that is done so many times a month, and what it costs each time.
type Work struct {
	Charges []api.Charge
	Times   float64
}

// Month is a month's usage on demand of each table, followed by that of its indexes.
// Scale is how many times as much data production holds as the tables do.
func Month(tables []engine.TableInfo, work []Work, scale float64) []prices.Usage {
	var usages []prices.Usage
	add := func(table, index string, items int, bytes int64) {
		usage := prices.Usage{Name: cmp.Or(index, table), GB: scale * prices.BilledGB(items, bytes)}
		for _, done := range work {
			charge, _ := chargeTo(done.Charges, table, index)
			usage.Reads += done.Times * charge.RCU
			usage.Writes += done.Times * charge.WCU
		}
		usages = append(usages, usage)
	}
	for _, table := range tables {
		add(table.Name, "", table.Items, table.Bytes)
		for _, index := range table.Indexes {
			add(table.Name, index.Name, index.Items, index.Bytes)
		}
	}
	return usages
}

func chargeTo(charges []api.Charge, table, index string) (api.Charge, bool) {
	at := slices.IndexFunc(charges, func(c api.Charge) bool { return c.Table == table && c.Index == index })
	if at < 0 {
		return api.Charge{}, false
	}
	return charges[at], true
}
