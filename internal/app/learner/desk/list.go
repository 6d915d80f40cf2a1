package desk

import (
	"ddblab/labs"
)

// Listed is one element of `ddblab list --json`.
type Listed struct {
	ID     string    `json:"id"`
	Lab    string    `json:"lab"`
	Kind   labs.Kind `json:"kind"`
	Passed bool      `json:"passed"`
}

// List says which exercises of those labs have been passed.
func (d *Desk) List(shown []*labs.Lab) (rows []Listed) {
	for _, lab := range shown {
		for _, ex := range lab.Exercises {
			rows = append(rows, Listed{ex.ID, lab.ID, ex.Kind, d.Status(ex.ID).Passed})
		}
	}
	return rows
}
