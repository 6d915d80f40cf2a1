package play

import (
	"reflect"

	"ddblab/checks/play/history"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/faults"
)

// Limits on reading one page again and again. A large page takes so long to convert that maxCallRequests would come minutes late.
const (
	// maxRepeatedUnits is 20 full pages. A poll reads small ones, and so may go on for much longer.
	maxRepeatedUnits = 2_560
	// pausedShare is how much a repeat counts if it comes after a pause, as that of a poll does.
	pausedShare = 0.25
)

// repeats follows a call that asks for the same page each time, although the reply says that there is more.
type repeats struct {
	input, next any
	times       int
	units       float64
	timers      int
}

// noticeRepeat stops a paging loop that does not advance.
func (c *caller) noticeRepeat(made *call, sent api.Request, reply api.Reply) error {
	if reply.Err != nil {
		return nil
	}
	same, next := &made.repeats, faults.NextPage(reply).After
	// A stale page is worth asking for again, and a look at one item is how a poll works.
	if next == nil || reply.Stale || reply.Cost.Read <= 1 {
		*same = repeats{}
		return nil
	}
	if !reflect.DeepEqual(same.input, sent.Input) || !reflect.DeepEqual(same.next, next) {
		*same = repeats{input: sent.Input, next: next, timers: made.Timers}
	}
	units := reply.Cost.RCU()
	if made.Timers != same.timers {
		units *= pausedShare
	}
	same.times, same.units, same.timers = same.times+1, same.units+units, made.Timers
	if same.units < float64(maxRepeatedUnits*c.run.options.patience()) {
		return nil
	}
	return history.Stopf("%s sent the same %s %d times, and was stopped. %s", made.Title(), sent.Op, same.times, history.PagingAdvice)
}
