package userfiles

import "math"

// UnknownMaximum stands for a limit of auto scaling that the files do not settle.
const UnknownMaximum = math.MaxInt64

// Scalable names the reads, or the writes, of a table or of one of its GSIs.
type Scalable struct {
	Index string // "" for the table
	Write bool
}

// scales records that auto scaling may raise a provisioned capacity to so many units.
func (t *Table) scales(what Scalable, most int64) {
	if t.Scaling == nil {
		t.Scaling = map[Scalable]int64{}
	}
	t.Scaling[what] = most
}
