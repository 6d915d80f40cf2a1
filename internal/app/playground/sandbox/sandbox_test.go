package sandbox

import (
	"slices"
	"strings"
	"testing"
	"time"

	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/clock"
	"ddblab/internal/dynamo/engine/item"
)

func TestLoadThrottlesTheHotIndexAndLeavesEveryItem(t *testing.T) {
	for rate, throttles := range map[string]bool{"500": false, "3000": true} {
		now := clock.NewVirtual(clock.Epoch)
		e, err := Shop(t.Context(), engine.Config{Clock: now, Lag: time.Second})
		if err != nil {
			t.Fatal(err)
		}
		mistyped := item.New(item.Attr{Name: "orderId", Value: item.String("odd")}, item.Attr{Name: "status", Value: item.Int(1)})
		more, _ := e.Import("Orders")
		if _, err := more.Add(mistyped); err != nil {
			t.Fatal(err)
		}
		more.Finish()
		before := slices.Collect(e.Items("Orders", ""))
		var out strings.Builder
		if err := New(e, now).burst(t.Context(), []string{rate, "4s"}, &out); err != nil {
			t.Fatal(err)
		}
		if strings.Contains(out.String(), ", 0 throttled") == throttles {
			t.Errorf("at %s a second: %s", rate, &out)
		}
		isHot := func(h engine.KeyHeat) bool { return h.Index == "byStatus" && h.Key == "DELIVERED" && h.Throttled > 0 }
		hot := slices.ContainsFunc(e.Heat(1), isHot)
		if hot != throttles {
			t.Errorf("at %s a second, the heat is %+v", rate, e.Heat(1))
		}
		if !slices.EqualFunc(before, slices.Collect(e.Items("Orders", "")), item.Item.Equal) {
			t.Errorf("at %s a second, the load changed the items", rate)
		}
	}
}
