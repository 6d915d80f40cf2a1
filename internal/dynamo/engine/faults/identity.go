package faults

import (
	"hash/maphash"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/schema"
)

// ID stands for a request or an item, in eight bytes whatever its size. It holds within one process.
type ID uint64

var idSeed = maphash.MakeSeed()

// IDOf is the same for values that have the same JSON.
func IDOf(value any) ID {
	data, _ := json.Marshal(value, json.Deterministic(true), jsontext.AllowInvalidUTF8(true)) // requests are made of JSON
	return ID(maphash.Bytes(idSeed, data))
}

// Definitions finds a table's schema, or nil. Engine.Definition is one.
type Definitions func(table string) *schema.Table

// ItemID is the same for everything that has one item's key, and 0 if there is no such table.
func (d Definitions) ItemID(table string, keyed item.Item) ID {
	definition := d(api.TableName(table))
	if definition == nil {
		return 0
	}
	return ID(maphash.Bytes(idSeed, keyed.Pick(definition.Names()).AppendJSON([]byte(definition.Name))))
}

// mostSpared bounds what a fault remembers.
const mostSpared = 1 << 14

// spared is what has met a fault lately, and will not meet it again.
type spared struct{ newer, older map[ID]bool }

func (s *spared) has(id ID) bool { return s.newer[id] || s.older[id] }

// add reports whether the id is new.
func (s *spared) add(id ID) bool {
	if s.has(id) {
		return false
	}
	if s.newer == nil || len(s.newer) == mostSpared {
		s.newer, s.older = map[ID]bool{}, s.newer
	}
	s.newer[id] = true
	return true
}

// remove reports whether the id was there.
func (s *spared) remove(id ID) bool {
	had := s.has(id)
	delete(s.newer, id)
	delete(s.older, id)
	return had
}
