package desk

import (
	"slices"

	"ddblab/internal/app/learner/progress"
	"ddblab/internal/base/lists"
	"ddblab/labs"
)

// Recap is what a learner did in a lab, and what they might do next.
type Recap struct {
	Lab      *labs.Lab
	Finished bool
	// Passed and StretchLeft are exercises of the lab.
	Passed, StretchLeft []*labs.Exercise
	Guesses             progress.Tally
	// Terms names what the passed exercises defined, and no earlier lab that was begun did.
	Terms []string
	// EndedPath is the title of the learner's path, if all of it is finished and this lab is on it.
	EndedPath string
	// Next is nil when only stretch exercises are left in the course.
	Next *labs.Exercise
}

// Recap sums a lab up. After an error it lacks only the terms.
func (d *Desk) Recap(lab *labs.Lab) (Recap, error) {
	r := Recap{Lab: lab, Finished: d.Finished(lab), Guesses: d.Guesses(lab.Exercises), EndedPath: d.endedPath(lab)}
	for _, ex := range lab.Exercises {
		if !d.toDo(ex) {
			r.Passed = append(r.Passed, ex)
		} else if ex.Stretch {
			r.StretchLeft = append(r.StretchLeft, ex)
		}
	}
	if next := d.Next(lab.Core()[0]); next != nil && !d.Finished(next.Lab) {
		r.Next = next
	}
	glossary, err := d.Course().Glossary()
	if err != nil {
		return r, err
	}
	lessons := glossary.Lessons(lists.Map(slices.DeleteFunc(d.Course().Exercises(), d.toDo), d.In))
	for _, ex := range r.Passed {
		for _, term := range glossary.DefinedBy(d.In(ex)) {
			if lesson := lessons[term]; lesson != nil && lesson.ID == ex.ID {
				r.Terms = append(r.Terms, term.Name)
			}
		}
	}
	return r, nil
}

func (d *Desk) endedPath(last *labs.Lab) string {
	id := d.Path()
	route := d.Course().LabsOn(id)
	if core := labs.CoreOf(route); d.Passed(core) < len(core) || !slices.Contains(route, last) {
		return ""
	}
	for _, path := range d.Course().Paths {
		if path.ID == id {
			return path.Title
		}
	}
	return ""
}
