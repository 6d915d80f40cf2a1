package endpoint

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"ddblab/internal/base/lists"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
)

const writeBatch, readBatch = 25, 100

// inBatches does the work on a few batches at a time.
func inBatches[T any](ctx context.Context, all []T, size int, work func(context.Context, []T) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(parallelBatches)
	for batch := range slices.Chunk(all, size) {
		group.Go(func() error { return work(ctx, batch) })
	}
	return group.Wait()
}

// flush sends every change that the endpoint has yet to hear of.
func (m *Mirror) flush(ctx context.Context) error {
	for _, t := range m.tables {
		if err := m.push(ctx, t, func(int, int) {}); err != nil {
			return err
		}
	}
	return nil
}

func (m *Mirror) push(ctx context.Context, t *table, report func(done, total int)) error {
	if len(t.unsent) == 0 {
		return nil
	}
	writes := lists.Map(slices.Collect(maps.Values(t.unsent)), func(c change) api.WriteRequest {
		if c.after == nil {
			return api.WriteRequest{DeleteRequest: &api.DeleteRequest{Key: c.key}}
		}
		return api.WriteRequest{PutRequest: &api.PutRequest{Item: c.after}}
	})
	var mu sync.Mutex
	done := 0
	defer report(0, 0)
	err := inBatches(ctx, writes, writeBatch, func(ctx context.Context, batch []api.WriteRequest) error {
		return m.session.until(ctx, "take a batch of writes", func() (bool, error) {
			in := &api.BatchWriteItemInput{RequestItems: map[string][]api.WriteRequest{t.remote: batch}}
			out, err := call[api.BatchWriteItemOutput](ctx, m.session.client, in)
			if err != nil {
				return false, err
			}
			mu.Lock()
			defer mu.Unlock()
			left := out.UnprocessedItems[t.remote]
			done, batch = done+len(batch)-len(left), left
			report(done, len(writes))
			return len(left) == 0, nil
		})
	})
	if err == nil {
		t.sent()
	}
	return err
}

// fetch reads items from the endpoint by key, and reports whether any was not as expected.
func (m *Mirror) fetch(ctx context.Context, t *table, keys map[string]item.Item) (differed bool, err error) {
	var mu sync.Mutex
	found := map[string]item.Item{}
	err = inBatches(ctx, slices.Collect(maps.Values(keys)), readBatch, func(ctx context.Context, batch []item.Item) error {
		return m.session.until(ctx, "answer a batch of reads", func() (bool, error) {
			out, err := call[api.BatchGetItemOutput](ctx, m.session.client, &api.BatchGetItemInput{
				RequestItems: map[string]api.KeysAndAttributes{t.remote: {Keys: batch, ConsistentRead: true}},
			})
			if err != nil {
				return false, err
			}
			mu.Lock()
			defer mu.Unlock()
			for _, it := range out.Responses[t.remote] {
				found[t.id(it)] = it
			}
			batch = out.UnprocessedKeys[t.remote].Keys
			return len(batch) == 0, nil
		})
	})
	if err != nil {
		return false, err
	}
	return m.accept(t, keys, found)
}

// fetchAll is fetch for a whole table, and so also finds items that were added.
func (m *Mirror) fetchAll(ctx context.Context, t *table) (differed bool, err error) {
	all, err := scanToEnd(api.ScanInput{TableName: t.remote, ConsistentRead: true}, func(in *api.ScanInput) (any, error) {
		return m.session.send(ctx, in, nil)
	})
	if err != nil {
		return false, err
	}
	found := make(map[string]item.Item, len(all.rows))
	for _, it := range all.rows {
		found[t.id(it)] = it
	}
	either := maps.Clone(t.items)
	maps.Copy(either, found)
	if differed, err = m.accept(t, either, found); err == nil {
		clear(t.unchecked)
	}
	return differed, err
}

// accept takes the endpoint's word on the items with the given ids, or fails if the mirror is strict.
func (m *Mirror) accept(t *table, keyed, found map[string]item.Item) (differed bool, err error) {
	name := t.definition.Name
	for id, like := range keyed {
		delete(t.unchecked, id)
		theirs := found[id]
		switch {
		case theirs.Equal(t.items[id]):
			continue
		case m.Strict:
			return true, fmt.Errorf("the endpoint %s does not hold what was written to the table %s: the item %v should be %s and is %s. "+
				"It lost a write, or something else changed the table, so nothing was graded. Try again, %s",
				m.session.url, name, t.key(like), shown(t.items[id]), shown(theirs), wayOut)
		case theirs == nil:
			err = m.model.Unload(name, t.key(like))
		default:
			err = m.model.Load(name, []item.Item{theirs})
		}
		if err != nil {
			return true, fmt.Errorf("the endpoint %s holds an item that DynamoDB would refuse (%v). "+
				"Delete it there, or open the exercise again", m.session.url, err)
		}
		t.set(id, theirs)
		differed = true
	}
	return differed, nil
}

func shown(it item.Item) string {
	if it == nil {
		return "absent"
	}
	return fmt.Sprintf("%.300s", it.String())
}
