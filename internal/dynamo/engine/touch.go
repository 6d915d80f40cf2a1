package engine

import "ddblab/internal/dynamo/engine/traffic"

// Touch is what one request asked of one partition key value, served or not.
type Touch struct {
	// Table, Index and Key are as in KeyHeat. A local index counts as its table.
	Table, Index, Key string
	Write             bool
	Units             float64
	// Secondary says that a global or a local index was read or written.
	Secondary bool

	position string
	leaving  bool
	// pinned keys belong to a table with a local index.
	pinned bool
}

// Observe has the engine report each touch from now on; nil ends that. The
// observer must not call the engine. A clone has none.
func (e *Engine) Observe(observer func(Touch)) {
	e.enter()
	defer e.mu.Unlock()
	e.observer = observer
}

// AlsoObserve adds an observer to the one that the engine has.
func (e *Engine) AlsoObserve(observer func(Touch)) {
	e.enter()
	defer e.mu.Unlock()
	first := e.observer
	e.observer = func(t Touch) {
		if first != nil {
			first(t)
		}
		observer(t)
	}
}

func (e *Engine) touch(asked *index, d traffic.Demand) {
	if e.observer == nil || d.Partition == "" {
		return
	}
	ix := asked.payer()
	e.observer(Touch{
		Table: ix.table.Name, Index: ix.Name, Key: ix.partitionText(d.Example), Write: d.Access == traffic.Write, Units: d.Units,
		Secondary: asked.Name != "", position: d.Position, leaving: d.Leaving, pinned: !ix.global() && ix.table.collections != nil,
	})
}

// Splittable judges the touches of one key, oldest first, as KeyHeat.Splittable does.
func Splittable(touches []Touch) bool {
	demands := make([]traffic.Demand, len(touches))
	for i, t := range touches {
		if t.pinned {
			return false
		}
		demands[i] = traffic.Demand{Position: t.position, Leaving: t.leaving}
	}
	return traffic.Splittable(demands)
}
