package desk

import "ddblab/labs"

// Comparison is the solution beside the learner's answer.
type Comparison struct {
	Solution labs.Files
	// Answer is nil where there is nothing to compare: for a prediction, or when the answer cannot be read.
	Answer labs.Files
	// Reasoning is Markdown.
	Reasoning string
}

// Compare is Solution, together with the learner's answer as it was last saved.
func (d *Desk) Compare(ex *labs.Exercise) (Comparison, error) {
	files, reasoning, err := d.Solution(ex)
	comparison := Comparison{Solution: files, Reasoning: reasoning}
	if err == nil && ex.Kind != labs.Predict {
		comparison.Answer, _ = d.readAnswer(d.In(ex), d.Dir(ex)) // the solution is worth seeing alone
		if own := comparison.Answer.Module(); own != "" {
			comparison.Answer[files.Module()] = comparison.Answer[own] // answer.ts is compared with answer.mjs
		}
	}
	return comparison, err
}
