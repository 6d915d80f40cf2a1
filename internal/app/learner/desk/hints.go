package desk

import "ddblab/labs"

// skippedHint stands in for a hint about something that is already right, so that the others keep their numbers.
const skippedHint = "Skipped. Your answer already has this part right."

// Hints returns the hints reached so far, and how many the exercise has.
func (d *Desk) Hints(ex *labs.Exercise) (shown []string, total int, err error) {
	hints, err := d.hintsFor(ex)
	return d.shownOf(ex, hints), len(hints), err
}

// NextHint goes on to the next hint that can help, if there is one, and returns all reached so far.
func (d *Desk) NextHint(ex *labs.Exercise) ([]string, error) {
	hints, err := d.hintsFor(ex)
	if err != nil {
		return nil, err
	}
	var unsaved error
	for range hints {
		unsaved = d.progress.UseHint(ex.ID, len(hints))
		if shown := d.shownOf(ex, hints); len(shown) == 0 || shown[len(shown)-1] != skippedHint {
			break
		}
	}
	if unsaved != nil {
		d.Notify("this hint was not recorded: " + unsaved.Error())
	}
	return d.shownOf(ex, hints), nil
}

func (d *Desk) hintsFor(ex *labs.Exercise) ([]string, error) {
	spec, err := ex.Spec()
	if err != nil {
		return nil, err
	}
	hints, err := d.lesson(ex).Hints()
	failed := d.progress.Latest(ex.ID).FailedCheck
	for i := range min(len(hints), len(spec.Hints)) {
		if spec.PassedBefore(spec.Hints[i].Check, failed) {
			hints[i] = skippedHint
		}
	}
	return hints, err
}

func (d *Desk) shownOf(ex *labs.Exercise, hints []string) []string {
	return hints[:max(0, min(d.Status(ex.ID).Hints, len(hints)))]
}
