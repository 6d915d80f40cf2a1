package userfiles

import (
	"math"
	"strconv"
	"strings"
)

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

// readScalingTarget reads a resource of Application Auto Scaling, whose ResourceId is table/NAME or table/NAME/index/NAME.
func (l *loader) readScalingTarget(s *source, r *resolver, id string, resource any) {
	properties := asObject(r.resolve(dig(resource, "Properties")))
	if properties["ServiceNamespace"] != "dynamodb" {
		return
	}
	if holds, err := r.condition(asText(dig(resource, "Condition"))); err == nil && !holds {
		return
	}
	name, index, _ := strings.Cut(strings.TrimPrefix(asText(properties["ResourceId"]), "table/"), "/index/")
	t := l.named(name)
	if t == nil {
		l.note(s, "the auto scaling in %s is not applied, since its table is not known here", id)
		return
	}
	what := Scalable{Index: index, Write: strings.HasSuffix(asText(properties["ScalableDimension"]), "WriteCapacityUnits")}
	l.noteScaling(s, t, map[Scalable]int64{what: asMaximum(properties["MaxCapacity"])})
}

// noteScaling records the maximums of a provisioned table, and says that the engine does not scale.
func (l *loader) noteScaling(s *source, t *Table, maximums map[Scalable]int64) {
	if t.OnDemand || len(maximums) == 0 {
		return
	}
	for what, most := range maximums {
		t.scales(what, most)
	}
	l.note(s, "%s keeps the capacity that it starts with, since auto scaling is not modelled", t.Name)
}

func asMaximum(v any) int64 {
	if units, err := strconv.ParseInt(asText(v), 10, 64); err == nil {
		return units
	}
	return UnknownMaximum
}
