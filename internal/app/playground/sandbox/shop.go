package sandbox

import (
	"context"
	_ "embed"

	"ddblab/fixtures"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/labs"
)

const shopOrders = 2000

//go:embed shop.json
var shopTable []byte

// Shop returns an engine with the course's orders, under an index that spreads
// well, one with a hot key and a sparse one.
func Shop(ctx context.Context, config engine.Config) (*engine.Engine, error) {
	config.Plain = true
	e := engine.New(config)
	create, refusal := api.Decode("CreateTable", shopTable)
	if refusal != nil {
		return nil, refusal
	}
	if reply, _ := e.Handle(ctx, create); reply.Err != nil {
		return nil, reply.Err
	}
	e.SetPlain(false)
	records, err := fixtures.Generate("shop", labs.ExploreSeed, shopOrders, "orders")
	if err != nil {
		return nil, err
	}
	orders, err := item.FromUntyped(records["orders"])
	if err != nil {
		return nil, err
	}
	var items []item.Item
	for _, record := range orders.Elems() {
		order := record.Fields()
		if escalation, ok := order.Get("escalation"); ok {
			at, _ := escalation.Fields().Get("at")
			order = order.With("team", item.String("SUPPORT")).With("escalatedAt", at)
		}
		items = append(items, order)
	}
	return e, e.Load("Orders", items)
}
