package desk

import (
	"slices"

	"ddblab/labs"
)

// Finished reports whether every exercise of a lab that is not stretch has been passed.
func (d *Desk) Finished(lab *labs.Lab) bool { return d.Passed(lab.Core()) == len(lab.Core()) }

func (d *Desk) toDo(ex *labs.Exercise) bool { return !d.Status(ex.ID).Passed }

func (d *Desk) begun(lab *labs.Lab) bool { return d.Passed(lab.Exercises) > 0 }

// ChoosePath remembers the learner's path, or the whole course for "".
func (d *Desk) ChoosePath(id string) error { return d.progress.ChoosePath(id) }

// Path is the id of the path that the learner chose, or else of the one that their passes follow. It is "" for the whole course.
func (d *Desk) Path() string {
	choice, err := d.progress.Path()
	if err != nil {
		d.Notify(err.Error())
	}
	for _, path := range d.Course().Paths {
		if choice.Made && path.ID == choice.ID || !choice.Made && d.follows(d.Course().LabsOn(path.ID)) {
			return path.ID
		}
	}
	return ""
}

// follows reports whether the labs begun are neighbours on a route, and are not neighbours in the course.
func (d *Desk) follows(route []*labs.Lab) bool {
	begun := slices.DeleteFunc(slices.Clone(d.Course().Labs), func(lab *labs.Lab) bool { return !d.begun(lab) })
	together := func(list []*labs.Lab) bool {
		rest := d.fromFirstBegun(list)
		return len(rest) >= len(begun) && d.countBegun(rest[:len(begun)]) == len(begun)
	}
	return together(route) && !together(d.Course().Labs)
}

func (d *Desk) countBegun(list []*labs.Lab) (count int) {
	for _, lab := range list {
		if d.begun(lab) {
			count++
		}
	}
	return count
}

// fromFirstBegun leaves out the labs that the learner started after.
func (d *Desk) fromFirstBegun(list []*labs.Lab) []*labs.Lab {
	return list[max(0, slices.IndexFunc(list, d.begun)):]
}

// Current is the exercise last worked on, or else the next one to do. It is nil only when the course is empty.
func (d *Desk) Current() *labs.Exercise {
	if ex, err := d.Course().Find(d.progress.State().Current); err == nil {
		return ex
	}
	return d.FirstToDo(slices.Concat(labs.CoreOf(d.fromFirstBegun(d.Course().LabsOn(d.Path()))), d.Course().Exercises()))
}

// Next is ex if it is not passed. After that come the rest of its lab, of the learner's path and of the course.
// Labs that the learner started after come late, and stretch exercises last. It is nil when the whole course is passed.
func (d *Desk) Next(ex *labs.Exercise) *labs.Exercise {
	if ex == nil || d.toDo(ex) {
		return ex
	}
	course, path := d.Course().Labs, d.Course().LabsOn(d.Path())
	if !slices.Contains(path, ex.Lab) {
		path = course
	}
	core := ex.Lab.Core()
	candidates := slices.Concat(
		core[max(0, slices.Index(core, ex)):],
		labs.CoreOf(path[max(0, slices.Index(path, ex.Lab)):]),
		labs.CoreOf(d.fromFirstBegun(path)),
		labs.CoreOf(d.fromFirstBegun(course)),
		labs.CoreOf(course),
		d.Course().Exercises(),
	)
	if at := slices.IndexFunc(candidates, d.toDo); at >= 0 {
		return candidates[at]
	}
	return nil
}

// FirstToDo picks the first exercise not passed, preferring one that is not stretch, or else the very first.
func (d *Desk) FirstToDo(exercises []*labs.Exercise) *labs.Exercise {
	if len(exercises) == 0 {
		return nil
	}
	if at := slices.IndexFunc(exercises, func(ex *labs.Exercise) bool { return d.toDo(ex) && !ex.Stretch }); at >= 0 {
		return exercises[at]
	}
	return exercises[max(0, slices.IndexFunc(exercises, d.toDo))]
}
