package labs

import "slices"

// Core lists the exercises that finish a lab: those that are not stretch, or all of them if every one is.
func (l *Lab) Core() []*Exercise {
	if core := slices.DeleteFunc(slices.Clone(l.Exercises), func(e *Exercise) bool { return e.Stretch }); len(core) > 0 {
		return core
	}
	return l.Exercises
}

// LabsOn lists the labs of a path, in its order. For any other id it lists them all.
func (c *Course) LabsOn(pathID string) []*Lab {
	at := slices.IndexFunc(c.Paths, func(p Path) bool { return p.ID == pathID })
	if at < 0 || len(c.Paths[at].Labs) == 0 {
		return c.Labs
	}
	var list []*Lab
	for _, id := range c.Paths[at].Labs {
		list = append(list, c.Lab(id))
	}
	return list
}

// CoreOf lists the exercises that finish the labs.
func CoreOf(list []*Lab) (core []*Exercise) {
	for _, lab := range list {
		core = append(core, lab.Core()...)
	}
	return core
}
