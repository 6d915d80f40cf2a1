package engine_test

import (
	"context"
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
)

const itemsPerKey = 50

// order is a 300-byte item that shares no text with any other.
func order(n int) item.Item {
	text := func(name, value string) item.Attr { return item.Attr{Name: name, Value: item.String(value)} }
	return padded(item.New(
		text("pk", serial(n/itemsPerKey)), text("sk", serial(n)), text("grp", serial(n%997)),
		text("note", strings.Repeat("n", 40)), item.Attr{Name: "total", Value: item.Int(int64(n))},
	), 300)
}

func loaded(b *testing.B, config engine.Config, count int) *lab {
	l := newLab(b, config)
	l.must(onDemand("pk/sk", "gsi byGroup grp/sk ALL"))
	items := make([]item.Item, count)
	for n := range items {
		items[n] = order(n)
	}
	if err := l.Load(testTable, items); err != nil {
		b.Fatal(err)
	}
	return l
}

// repeat sends the requests in turn, a virtual millisecond apart.
func repeat(b *testing.B, l *lab, count int, input func(n int) any) {
	requests := make([]api.Request, count)
	for n := range requests {
		requests[n] = api.NewRequest(input(n))
	}
	b.ReportAllocs()
	for n := 0; b.Loop(); n++ {
		l.clock.Advance(time.Millisecond)
		if reply, _ := l.Handle(context.Background(), requests[n%count]); reply.Err != nil {
			b.Fatal(reply.Err)
		}
	}
}

func BenchmarkPutWithOneIndex(b *testing.B) {
	for _, lag := range []time.Duration{0, time.Second} {
		b.Run(fmt.Sprint("lag=", lag), func(b *testing.B) {
			// Each item comes in two versions, so that every put changes the index.
			repeat(b, loaded(b, engine.Config{Lag: lag}, 5000), 10_000, func(n int) any {
				return put(order(n%5000).With("total", item.Int(int64(-n))))
			})
		})
	}
}

func BenchmarkGetItem(b *testing.B) {
	repeat(b, loaded(b, engine.Config{}, 5000), 5000, func(n int) any {
		return &api.GetItemInput{TableName: testTable, Key: order(n).Pick([]string{"pk", "sk"})}
	})
}

// BenchmarkQuery reads 50 items from tables of growing size, and reports the
// heap that each table takes.
func BenchmarkQuery(b *testing.B) {
	for _, count := range []int{10_000, 100_000, 1_000_000} {
		b.Run(fmt.Sprint("items=", count), func(b *testing.B) {
			l := loaded(b, engine.Config{}, count)
			var memory runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&memory)
			const keys = 200
			repeat(b, l, keys, func(n int) any { return queryOn("", "pk", serial(n*count/itemsPerKey/keys)) })
			b.ReportMetric(float64(memory.HeapAlloc)/1e6, "heap-MB")
		})
	}
}

func BenchmarkCloneAndWrite(b *testing.B) {
	l, in := loaded(b, engine.Config{}, 100_000), put(order(100_000))
	b.ReportAllocs()
	for b.Loop() {
		l.clone().must(in)
	}
}
