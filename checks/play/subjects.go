package play

import (
	"maps"
	"math/rand/v2"
	"time"

	"ddblab/labs"
)

// Subjects remembers what the `each` of steps gave. A scenario is played many times, and working out
// its subjects can take as long as calling the answer. Stages of one exercise may share it.
type Subjects map[occasion]evaluated

// occasion is all that an expression can depend on without asking about the run.
type occasion struct {
	expression labs.JQ
	data       Dataset
	chance     rand.PCG
	now        time.Time
}

type evaluated struct {
	subjects []any
	// chance is the random stream as the expression left it.
	chance rand.PCG
}

// KeepOnly forgets the subjects of every dataset but that of one seed.
func (s Subjects) KeepOnly(seed int64) {
	maps.DeleteFunc(s, func(key occasion, _ evaluated) bool { return key.data.Seed != seed })
}

func (r *run) subjects(each labs.JQ, rows []any) ([]any, error) {
	key := occasion{each, r.data, r.chance, r.Clock.Now()}
	if earlier, known := r.stage.Subjects[key]; known && rows == nil {
		r.chance = earlier.chance
		return earlier.subjects, nil
	}
	before := r.stage.Oracle.Lookups
	subjects, err := r.stage.Oracle.All(r.ctx, each, r.Records, r.scope(rows))
	if err == nil && rows == nil && r.stage.Oracle.Lookups == before {
		r.stage.Subjects[key] = evaluated{subjects, r.chance}
	}
	return subjects, err
}
