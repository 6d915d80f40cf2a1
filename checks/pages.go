package checks

import (
	"fmt"
	"slices"

	"ddblab/checks/oracle"
	"ddblab/internal/base/text"
	"ddblab/labs"
)

const maxPages = 400

// walk fetches the page at a cursor, and the pages after it. Each page goes to a new
// instance of the module, as each request to a fleet of servers might.
func (c *caller) walk(whole *call, cursor any, then func()) {
	r, paging := c.run, c.step.Pages
	page := &call{function: whole.function, caller: c.name, byAnswer: whole.byAnswer, n: whole.n, subject: whole.subject, started: c.Now()}
	page.args = append(slices.Clone(whole.args), paging.Size)
	if cursor != nil {
		page.args = append(page.args, cursor)
	}
	whole.pages = append(whole.pages, page)
	c.current = page
	c.invoke(c.start(), page, func() {
		whole.cost.add(page.cost)
		whole.thrown, whole.ended = page.thrown, c.Now()
		if page.thrown != nil {
			then()
			return
		}
		rows, next, broken := readPage(page, paging)
		joined, _ := whole.result.([]any)
		joined = append(joined, rows...)
		whole.result = append([]any{}, joined...)
		switch {
		case broken == "" && next != nil && len(whole.pages) == maxPages:
			broken = fmt.Sprintf("still returned a cursor on page %d. The last page must return none", maxPages)
		case broken == "" && next != nil && oracle.Equal(next, cursor):
			broken = "returned the cursor that it was given, so the walk would never end. The cursor must move past the rows returned"
		}
		if broken != "" {
			r.fail(labs.CheckPaging, fmt.Sprintf("%s %s.", page.title(), broken), page)
		}
		if enough := paging.Stop > 0 && len(joined) >= paging.Stop; enough {
			whole.result, next = joined[:paging.Stop], nil
		}
		if broken != "" || next == nil {
			then()
			return
		}
		c.after(0, stepEvent, func() {
			if err := r.steps(paging.Between, rows); err != nil {
				r.stop(err)
				return
			}
			c.walk(whole, next, then)
		})
	})
}

// readPage takes a page apart, or says how it breaks the contract.
func readPage(page *call, paging *labs.Pages) (rows []any, cursor any, broken string) {
	result, _ := page.result.(map[string]any)
	rows, ok := result[paging.Rows].([]any)
	if !ok {
		return nil, nil, fmt.Sprintf("returned %s. A page is an object { %s, cursor }, with a list in %[2]s", oracle.Show(page.result), paging.Rows)
	}
	if len(rows) > paging.Size {
		broken = fmt.Sprintf("returned %s on one page. Return at most the %d asked for, and a cursor for the rest", text.Plural(len(rows), "row"), paging.Size)
	}
	if cursor = result["cursor"]; cursor == "" || cursor == false {
		cursor = nil
	}
	return rows, cursor, broken
}
