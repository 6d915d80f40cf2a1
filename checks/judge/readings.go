package judge

import (
	"context"
	"slices"

	"ddblab/checks/play/history"
	"ddblab/labs"
)

// settleReadings decides which reads of each script are its answer. The choice is made once, so that every check sees the same rows.
func (j Judge) settleReadings(ctx context.Context, h *history.History) {
	for _, c := range h.Calls {
		if len(c.Readings) == 0 {
			continue
		}
		for _, reading := range c.Readings {
			judged, fits := j.fits(ctx, h, c, reading.Rows)
			if !judged {
				break
			}
			c.Result, c.Reading = reading.Rows, &reading
			if fits {
				break
			}
		}
	}
}

// fits reports whether any `returns` check is about a call, and whether some rows satisfy all that are.
func (j Judge) fits(ctx context.Context, h *history.History, c *history.Call, rows []any) (judged, fits bool) {
	for _, point := range h.Checkpoints {
		if !slices.Contains(point.Calls, c) {
			continue
		}
		for _, check := range point.Checks {
			if check.Returns == nil {
				continue
			}
			if judged = true; !j.satisfies(ctx, point.SoFar, check.Returns, c, rows) {
				return true, false
			}
		}
	}
	return judged, true
}

// satisfies leaves an error of the lab's jq for the check itself to report.
func (j Judge) satisfies(ctx context.Context, h *history.History, match *labs.Match, c *history.Call, rows []any) bool {
	tried := *c
	tried.Result = rows
	m, err := j.compare(ctx, match, rows, c.Subject, callScope(h, &tried))
	return err == nil && m.difference == ""
}
