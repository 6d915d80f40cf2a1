// Package reads works out, from requests and their replies, the rows that a caller has read.
package reads

import (
	"fmt"
	"maps"
	"slices"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/requestlog"
)

const selectCount = "COUNT"

// Page is one request that reads, with the cursors that link it to its neighbours.
type Page struct {
	// Seq is the number of its request.
	Seq int
	// Shown means that its reply went to the screen, and was not kept.
	Shown bool

	items      []item.Item
	from, next string
	// segment is one more than a parallel scan's segment, and otherwise 0.
	segment int
	failed  bool
	// touched counts the items that DynamoDB read for it.
	touched int
	// index is the one that it read, or "" for a table.
	index string
	// selection is the same for requests that choose the same items in the same order.
	selection string
	// byKey marks a request that names its items, counted one that asks for no items, and cut one whose end was hidden.
	byKey, counted, cut bool
}

// PageOf reports what a request read, if it is a read.
func PageOf(entry requestlog.Entry) (p Page, isRead bool) {
	p.Seq, p.failed, p.touched = entry.Seq, entry.Reply.Err != nil, entry.Reply.Cost.Read
	_, p.index = api.Target(entry.Request)
	switch input := entry.Request.Input.(type) {
	case *api.QueryInput:
		p.from, p.counted = cursorText(input.ExclusiveStartKey), input.Select == selectCount
		p.selection = fmt.Sprint(input.TableName, input.IndexName, input.KeyConditionExpression, input.FilterExpression,
			input.KeyConditions, input.QueryFilter, cursorText(input.ExpressionAttributeValues),
			input.ScanIndexForward == nil || *input.ScanIndexForward)
	case *api.ScanInput:
		p.counted = input.Select == selectCount
		p.selection = fmt.Sprint(input.TableName, input.IndexName, input.FilterExpression,
			input.ScanFilter, cursorText(input.ExpressionAttributeValues))
		if p.from = cursorText(input.ExclusiveStartKey); input.Segment != nil {
			p.segment = *input.Segment + 1
		}
	case *api.ExecuteStatementInput:
		p.selection = fmt.Sprint(input.Statement, input.Parameters)
		if p.from = input.NextToken; entry.Reply.Cost.WCU() > 0 {
			return p, false
		}
	case *api.GetItemInput, *api.BatchGetItemInput, *api.TransactGetItemsInput:
		p.byKey = true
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

// Hide drops the page's last items, which the caller never saw.
func (p *Page) Hide(items int) {
	p.items, p.cut = p.items[:max(0, len(p.items)-items)], items > 0
}

// Read is the pages of one Query, Scan or other read, however many commands fetched them.
type Read []Page

func (r Read) last() Page { return r[len(r)-1] }

func (r Read) counts() bool { return r.last().counted }

// glances reports whether the read was stopped after a few rows.
func (r Read) glances() bool { return (r.last().More() || r.last().cut) && len(r.items()) <= maxGlance }

// IsCheapGlance reports whether the read was stopped before DynamoDB had read more than a few items.
func (r Read) IsCheapGlance() bool {
	return len(r) == 1 && r.glances() && r.last().touched <= maxGlance
}

func (r Read) items() []item.Item {
	var all []item.Item
	for _, p := range r {
		all = append(all, p.items...)
	}
	return slices.DeleteFunc(all, func(found item.Item) bool { return found == nil })
}

func (r Read) rows() []any { return Page{items: r.items()}.AppendRows([]any{}) }

// split sorts the pages that succeeded into reads, in the order that those ended.
func split(pages []Page) []Read {
	pages = slices.DeleteFunc(slices.Clone(pages), func(p Page) bool { return p.failed })
	var all []Read
	for len(pages) > 0 {
		var read Read
		read, pages = takeLastRead(pages)
		all = append(all, read)
	}
	slices.Reverse(all)
	return all
}

// takeLastRead follows cursors back from the last page: once, or once per segment of a parallel scan. It reuses pages for the rest.
func takeLastRead(pages []Page) (read Read, rest []Page) {
	parallel := pages[len(pages)-1].segment > 0
	// wanted holds, by segment, the cursor that the page before must have ended on.
	wanted := map[int]string{}
	for at := len(pages) - 1; at >= 0; at-- {
		p := pages[at]
		cursor, begun := wanted[p.segment]
		if parallel != (p.segment > 0) || begun && (cursor == "" || p.next != cursor) {
			continue
		}
		wanted[p.segment] = p.from
		read, pages = append(read, p), slices.Delete(pages, at, at+1)
		if !parallel && p.from == "" {
			break
		}
	}
	slices.Reverse(read)
	return read, pages
}
