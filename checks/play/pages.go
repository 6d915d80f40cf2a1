package play

import (
	"cmp"
	"fmt"
	"slices"

	"ddblab/checks/oracle"
	"ddblab/checks/play/history"
	"ddblab/checks/play/schedule"
	"ddblab/internal/base/text"
	"ddblab/labs"
)

const maxPages = 400

// walk fetches the page at a cursor, and the pages after it. Each page goes to a new
// instance of the module, as each request to a fleet of servers might.
func (c *caller) walk(whole *history.Call, cursor any, then func()) {
	r, paging := c.run, *c.step.Pages
	if whole.ByAnswer {
		paging.Size = cmp.Or(r.options.PageSize, paging.Size)
	}
	mostPages := maxPages * r.options.patience()
	page := &history.Call{
		Function: whole.Function, Caller: c.name, Step: whole.Step, N: whole.N,
		ByAnswer: whole.ByAnswer, Subject: whole.Subject, Env: c.env, Started: c.Now(), Language: whole.Language,
	}
	page.Args = append(slices.Clone(whole.Args), paging.Size)
	if cursor != nil {
		page.Args = append(page.Args, cursor)
	}
	whole.Pages = append(whole.Pages, page)
	instance := c.start()
	if whole.ByAnswer && c.step.Meanwhile == nil && slices.Contains(r.options.Overlap, whole.Function) {
		c.twin(instance, page)
		defer c.twin(instance, page)
	}
	c.invoke(instance, page, func() {
		whole.Cost.Add(page.Cost)
		whole.Thrown, whole.Ended = page.Thrown, c.Now()
		if page.Thrown != nil {
			then()
			return
		}
		rows, next, broken := readPage(page, paging)
		joined, _ := whole.Result.([]any)
		joined = append(joined, rows...)
		whole.Result = append([]any{}, joined...)
		switch {
		case broken == "" && next != nil && len(whole.Pages) == mostPages:
			broken = fmt.Sprintf("still returned a cursor on page %d. The last page must return none", mostPages)
		case broken == "" && next != nil && oracle.Equal(next, cursor):
			broken = "returned the cursor that it was given, so the walk would never end. The cursor must move past the rows returned"
		}
		page.BrokenPage = broken
		if enough := paging.Stop > 0 && len(joined) >= paging.Stop; enough {
			whole.Result, next = joined[:paging.Stop], nil
		}
		if broken != "" || next == nil {
			then()
			return
		}
		c.queue.After(0, schedule.Step, func() {
			if err := r.steps(paging.Between, rows); err != nil {
				r.stop(err)
				return
			}
			c.walk(whole, next, then)
		})
	})
}

// readPage takes a page apart, or says how it breaks the contract.
func readPage(page *history.Call, paging labs.Pages) (rows []any, cursor any, broken string) {
	result, _ := page.Result.(map[string]any)
	rows, ok := result[paging.Rows].([]any)
	if !ok {
		const shape = `returned %s. A page is {{js:an object { %s, cursor }|py:a dict with the keys "%s" and "cursor"}}, ` +
			`with a list in %[2]s`
		return nil, nil, page.Sayf(shape, oracle.Show(page.Result), paging.Rows)
	}
	if len(rows) > paging.Size {
		const oversized = "returned %s on one page. Return at most the %d asked for, and a cursor for the rest"
		broken = fmt.Sprintf(oversized, text.Plural(len(rows), "row"), paging.Size)
	}
	if cursor = result["cursor"]; cursor == "" || cursor == false {
		cursor = nil
	}
	return rows, cursor, broken
}
