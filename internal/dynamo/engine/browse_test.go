package engine_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"ddblab/internal/app/playground/sandbox"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/item"
)

func TestBrowsingAgreesWithAWholePass(t *testing.T) {
	e, err := sandbox.Shop(t.Context(), engine.Config{})
	if err != nil {
		t.Fatal(err)
	}
	for index, key := range map[string]string{"": "orderId", "byStatus": "status", "escalated": "team"} {
		all, total := e.Window("Orders", index, 0, 1e6)
		if want := len(slices.Collect(e.Items("Orders", index))); total != want || len(all) != want {
			t.Fatalf("index %q: a window of %d out of %d, want %d", index, len(all), total, want)
		}
		for at, entry := range all {
			value, _ := entry.Get(key)
			other := func(at int) bool {
				if at < 0 || at == total {
					return true
				}
				v, _ := all[at].Get(key)
				return !item.Equal(v, value)
			}
			first, end := e.Collection("Orders", index, value)
			if at < first || at >= end || other(first) || other(end-1) || !other(first-1) || !other(end) {
				t.Fatalf("index %q: entry %d is said to be in %d to %d", index, at, first, end)
			}
			if got := e.Peek("Orders", index, entry); !got.Equal(entry) {
				t.Fatalf("index %q: peeked %v, want %v", index, got, entry)
			}
		}
	}
}

func TestImportStoresWhatLoadStores(t *testing.T) {
	loaded, err := sandbox.Shop(t.Context(), engine.Config{})
	if err != nil {
		t.Fatal(err)
	}
	imported := loaded.Clone(nil)
	more, _ := imported.Import("Orders")
	for i, it := range slices.Collect(loaded.Items("Orders", "")) {
		if i%3 > 0 {
			err = errors.Join(err, imported.Unload("Orders", it.Pick([]string{"orderId"})))
		}
		_, stale := more.Add(it.With("status", item.String("STALE")))
		done, fresh := more.Add(it)
		if err = errors.Join(err, stale, fresh); err != nil || done.Replaced == nil {
			t.Fatalf("%v replaced %v: %v", it, done.Replaced, err)
		}
	}
	more.Finish()
	if diff := cmp.Diff(loaded.Tables(), imported.Tables()); diff != "" {
		t.Error(diff)
	}
	for _, index := range []string{"", "byCustomer", "byStatus", "escalated"} {
		want, _ := loaded.Window("Orders", index, 0, 1e6)
		if got, _ := imported.Window("Orders", index, 0, 1e6); !slices.EqualFunc(got, want, item.Item.Equal) {
			t.Errorf("index %q differs", index)
		}
	}
}
