package query

import (
	"math"

	"ddblab/internal/runtime/console/doc"
)

// room is how many bytes a search may still make. Nothing can interrupt a
// search, and a few dozen [@, @] in a row would outgrow any machine.
type room int

// roomFor allows for several reshapings of the whole reply.
func roomFor(reply any) room {
	const spare, copies = 32 << 20, 8
	return room(spare + copies*size(reply, math.MaxInt))
}

// take charges for a value as if none of its parts were shared, and returns it.
func (r *room) take(v any) any {
	r.spend(size(v, int(*r)))
	return v
}

func (r *room) spend(bytes int) {
	if *r -= room(bytes); *r < 0 {
		fail("the result grows to many times the size of the reply; select less, or repeat less")
	}
}

// size stops counting once it is past limit.
func size(v any, limit int) int {
	total := 16 // the interface itself
	switch v := v.(type) {
	case string:
		total += len(v)
	case []any:
		for _, e := range v {
			if total += size(e, limit-total); total > limit {
				break
			}
		}
	case *doc.Object:
		for _, m := range v.Members {
			if total += len(m.Key) + size(m.Value, limit-total); total > limit {
				break
			}
		}
	}
	return total
}
