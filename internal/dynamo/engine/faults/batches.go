package faults

import (
	"context"
	"maps"
	"math/rand/v2"
	"slices"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
)

// Starvations is how many times running PartialBatches leaves a batch unfinished.
const Starvations = 12

// PartialBatches takes the first batch of reads and the first batch of writes that have several entries, and serves
// one entry of each, chosen by the seed. It does the same to each request that sends the rest again, Starvations
// times in all. The service never leaves a whole batch unprocessed, so a short one is finished sooner.
func PartialBatches(next api.Handler, seed int64) api.Handler {
	return &starver{next: next, random: rand.New(rand.NewPCG(uint64(seed), 0)), left: map[string][]Entry{}, times: map[string]int{}}
}

type starver struct {
	next   api.Handler
	random *rand.Rand
	// left and times are, by operation, what was last left unprocessed, and how often anything was.
	left  map[string][]Entry
	times map[string]int
}

func (s *starver) Handle(ctx context.Context, request api.Request) (api.Reply, error) {
	entries, op := Entries(request.Input), request.Op
	if len(entries) < 2 || s.times[op] == Starvations || s.times[op] > 0 && !Overlap(entries, s.left[op]) {
		return s.next.Handle(ctx, request)
	}
	// A batch that is not valid is refused whole.
	if _, refusal := api.Prepare(request); refusal != nil {
		return s.next.Handle(ctx, request)
	}
	at := s.random.IntN(len(entries))
	reply, err := s.next.Handle(ctx, Only(request, entries[at:at+1]))
	if err != nil || reply.Err != nil {
		return reply, err
	}
	s.left[op] = slices.Delete(entries, at, at+1)
	s.times[op]++
	switch rest := Only(request, s.left[op]).Input.(type) {
	case *api.BatchGetItemInput:
		output := reply.Output.(*api.BatchGetItemOutput)
		output.UnprocessedKeys = rest.RequestItems
		for table := range rest.RequestItems {
			output.Responses[table] = append([]item.Item{}, output.Responses[table]...)
		}
	case *api.BatchWriteItemInput:
		reply.Output.(*api.BatchWriteItemOutput).UnprocessedItems = rest.RequestItems
	}
	return reply, nil
}

// Entry is one key to read, or one write, of a batch.
type Entry struct {
	Table string
	Key   item.Item
	Write api.WriteRequest
}

// Entries lists what a batch's input asks for, or what its output leaves unprocessed. Anything else has none.
func Entries(body any) (entries []Entry) {
	var reads map[string]api.KeysAndAttributes
	var writes map[string][]api.WriteRequest
	switch body := body.(type) {
	case *api.BatchGetItemInput:
		reads = body.RequestItems
	case *api.BatchGetItemOutput:
		reads = body.UnprocessedKeys
	case *api.BatchWriteItemInput:
		writes = body.RequestItems
	case *api.BatchWriteItemOutput:
		writes = body.UnprocessedItems
	default:
		return nil
	}
	for _, table := range slices.Sorted(maps.Keys(reads)) {
		for _, key := range reads[table].Keys {
			entries = append(entries, Entry{Table: table, Key: key})
		}
	}
	for _, table := range slices.Sorted(maps.Keys(writes)) {
		for _, write := range writes[table] {
			entries = append(entries, Entry{Table: table, Write: write})
		}
	}
	return entries
}

// Overlap reports whether two lists have an entry in common.
func Overlap(some, others []Entry) bool {
	return slices.ContainsFunc(some, func(one Entry) bool { return slices.ContainsFunc(others, one.equal) })
}

func (e Entry) equal(other Entry) bool {
	return e.Table == other.Table && e.Subject().Equal(other.Subject())
}

// Subject is the item to put, or the key to read or delete.
func (e Entry) Subject() item.Item {
	switch {
	case e.Write.PutRequest != nil:
		return e.Write.PutRequest.Item
	case e.Write.DeleteRequest != nil:
		return e.Write.DeleteRequest.Key
	}
	return e.Key
}

// Only cuts a batch down to some of its entries.
func Only(batch api.Request, entries []Entry) api.Request {
	switch in := batch.Input.(type) {
	case *api.BatchGetItemInput:
		part := *in
		part.RequestItems, batch.Input = map[string]api.KeysAndAttributes{}, &part
		for _, entry := range entries {
			asked := in.RequestItems[entry.Table]
			asked.Keys = append(part.RequestItems[entry.Table].Keys, entry.Key)
			part.RequestItems[entry.Table] = asked
		}
	case *api.BatchWriteItemInput:
		part := *in
		part.RequestItems, batch.Input = map[string][]api.WriteRequest{}, &part
		for _, entry := range entries {
			part.RequestItems[entry.Table] = append(part.RequestItems[entry.Table], entry.Write)
		}
	}
	return batch
}
