package history

import (
	"slices"

	"ddblab/checks/play/reads"
	"ddblab/internal/runtime/runner"
)

// Command is an aws command of a script, with the numbers of its requests.
type Command struct {
	runner.Command
	Seqs []int
}

// Look is a part of a script that only looked at the data, and gave none of its rows.
type Look struct {
	// Op is that of its first request.
	Op   string
	Cost Cost
	// Glance marks one that was cut short after a few items.
	Glance bool
}

// Looks lists what a script did beside the reads that are its answer. A script that writes has none, as its reads may guide its writes.
func (h *History) Looks(c *Call) []Look {
	if c.Reading == nil {
		return nil
	}
	var described Look
	for _, sent := range h.Requests {
		if sent.Call != c {
			continue
		}
		if sent.Writes() {
			return nil
		}
		if _, isRead := reads.PageOf(sent.Entry); !isRead {
			described.Op = sent.Request.Op
			described.Cost.Count(sent.Reply.Cost)
		}
	}
	var looks []Look
	if described.Cost.Requests > 0 {
		looks = append(looks, described)
	}
	for _, read := range c.Reading.Looks {
		look := Look{Op: h.Requests[read[0].Seq-1].Request.Op, Glance: read.IsCheapGlance()}
		for _, page := range read {
			look.Cost.Count(h.Requests[page.Seq-1].Reply.Cost)
		}
		looks = append(looks, look)
	}
	return looks
}

// Grades reports whether the checks judged what a command did. Where they judge rows, that leaves out the reads that gave none of them.
func (h *History) Grades(c *Call, command Command) bool {
	if c.Reading == nil || len(command.Seqs) == 0 || h.Requests[command.Seqs[0]-1].Writes() {
		return true
	}
	return slices.ContainsFunc(c.Reading.Graded, func(read reads.Read) bool {
		return slices.ContainsFunc(read, func(page reads.Page) bool { return slices.Contains(command.Seqs, page.Seq) })
	})
}
