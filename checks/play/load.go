package play

import (
	"math"
	"time"

	"ddblab/checks/play/history"
	"ddblab/checks/play/schedule"
	"ddblab/internal/runtime/runner"
)

const (
	// loadInstances is how many servers share a load, each with its own instance of the module.
	loadInstances = 8
	// WatchedKeys is how many keys of each table and index a frame holds.
	WatchedKeys = 48
)

// startLoad makes calls at the step's rates whether or not earlier ones have returned.
func (c *caller) startLoad() {
	if len(c.subjects) == 0 {
		c.queue.Finished = true
		return
	}
	instances := make([]runner.Instance, loadInstances)
	for i := range instances {
		instances[i] = c.start()
	}
	r, open := c.run, 1
	closeOne := func() { open--; c.queue.Finished = open == 0 }
	var arrive func(phase int, began time.Time, inPhase, n int)
	arrive = func(phase int, began time.Time, inPhase, n int) {
		current := c.step.Load[phase]
		if made := c.prepare(n); made != nil {
			open++
			c.invoke(instances[r.Random.IntN(loadInstances)], made, closeOne)
		}
		inPhase++
		offset := time.Duration(inPhase) * time.Second / time.Duration(current.Rate)
		if offset >= current.For {
			phase, began, inPhase, offset = phase+1, began.Add(current.For), 0, 0
		}
		c.queue.After(began.Add(offset).Sub(c.Now()), schedule.Step, func() {
			if phase < len(c.step.Load) {
				arrive(phase, began, inPhase, n+1)
			} else {
				r.frame()
				closeOne()
			}
		})
	}
	var total time.Duration
	for _, phase := range c.step.Load {
		total += phase.For
	}
	// A long, slow load needs no more frames than a short one.
	interval := max(history.FrameInterval, total/100)
	for at := interval; at < total; at += interval {
		c.queue.After(at, schedule.Step, r.frame)
	}
	c.queue.After(0, schedule.Step, func() { arrive(0, c.Now(), 0, 0) })
}

// subject is the nth call's: the next in turn or, under skew, one drawn at random.
func (c *caller) subject(n int) any {
	skew, among := c.step.Skew, c.subjects
	if skew == nil {
		return among[n%len(among)]
	}
	hot := max(1, int(math.Round(skew.Keys*float64(len(among)))))
	if c.run.Random.Float64() < skew.Traffic || hot == len(among) {
		among = among[:hot]
	} else {
		among = among[hot:]
	}
	return among[c.run.Random.IntN(len(among))]
}

// frame takes a picture of the heat, once for loads that run side by side.
func (r *run) frame() {
	now := history.Millis(r.Clock.Now())
	if r.options.CostOnly || len(r.Frames) > 0 && r.Frames[len(r.Frames)-1].Millis == now {
		return
	}
	frame := history.Frame{Millis: now, Heat: r.Tables.Heat(WatchedKeys), Requests: len(r.Requests), Throttled: r.throttled}
	r.Frames = append(r.Frames, frame)
	if r.stage.OnFrame != nil {
		r.stage.OnFrame(frame)
	}
}
