// Package reads works out, from requests and their replies, the rows that a caller has read.
package reads

import (
	"maps"
	"slices"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/requestlog"
)

// Page is one read, with the cursors that link it to its neighbours.
type Page struct {
	items      []item.Item
	from, next string
	// segment is one more than a parallel scan's segment, and otherwise 0.
	segment int
	failed  bool
}

// PageOf reports what a request read, if it is a read.
func PageOf(entry requestlog.Entry) (p Page, isRead bool) {
	p.failed = entry.Reply.Err != nil
	switch input := entry.Request.Input.(type) {
	case *api.QueryInput:
		p.from = cursorText(input.ExclusiveStartKey)
	case *api.ScanInput:
		if p.from = cursorText(input.ExclusiveStartKey); input.Segment != nil {
			p.segment = *input.Segment + 1
		}
	case *api.ExecuteStatementInput:
		if p.from = input.NextToken; entry.Reply.Cost.WCU() > 0 {
			return p, false
		}
	case *api.GetItemInput, *api.BatchGetItemInput, *api.TransactGetItemsInput:
	default:
		return p, false
	}
	switch output := entry.Reply.Output.(type) {
	case *api.QueryOutput:
		p.items, p.next = output.Items, cursorText(output.LastEvaluatedKey)
	case *api.ScanOutput:
		p.items, p.next = output.Items, cursorText(output.LastEvaluatedKey)
	case *api.ExecuteStatementOutput:
		p.items, p.next = output.Items, output.NextToken
	case *api.GetItemOutput:
		p.items = []item.Item{output.Item}
	case *api.BatchGetItemOutput:
		for _, table := range slices.Sorted(maps.Keys(output.Responses)) {
			p.items = append(p.items, output.Responses[table]...)
		}
	case *api.TransactGetItemsOutput:
		for _, response := range output.Responses {
			p.items = append(p.items, response.Item)
		}
	}
	return p, true
}

func cursorText(key item.Item) string {
	if len(key) == 0 {
		return ""
	}
	return string(key.AppendJSON(nil))
}

// More reports whether the read stopped short of the end.
func (p Page) More() bool { return p.next != "" }

// AppendRows appends the page's items as plain values.
func (p Page) AppendRows(rows []any) []any {
	for _, found := range p.items {
		if found != nil {
			rows = append(rows, found.Untyped())
		}
	}
	return rows
}

// Result joins the pages of the last read, or of all the reads. It is nil if there is none, or if the last failed.
func Result(pages []Page, allReads bool) any {
	if len(pages) == 0 || pages[len(pages)-1].failed {
		return nil
	}
	if !allReads {
		pages = lastRead(pages)
	}
	rows := []any{}
	for _, p := range pages {
		rows = p.AppendRows(rows)
	}
	return rows
}

// lastRead follows cursors back from the last page: once, or once per segment of a parallel scan.
func lastRead(pages []Page) []Page {
	parallel := pages[len(pages)-1].segment > 0
	// wanted holds, by segment, the cursor that the page before must have ended on.
	wanted := map[int]string{}
	var read []Page
	for _, p := range slices.Backward(pages) {
		cursor, begun := wanted[p.segment]
		if p.failed || parallel != (p.segment > 0) || begun && (cursor == "" || p.next != cursor) {
			continue
		}
		wanted[p.segment] = p.from
		read = append(read, p)
	}
	slices.Reverse(read)
	return read
}
