package rehearsal

import (
	"fmt"
	"hash/maphash"

	"ddblab/internal/app/review"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/faults"
)

// pageWatch looks for first pages whose cursor is never sent back.
type pageWatch struct {
	// cursors counts how often each was handed out and not followed.
	cursors ledger[cursor, int]
}

type cursor struct {
	shape *Shape
	hash  uint64
}

func (x *exchange) cursor(at faults.Paging) cursor {
	return cursor{x.shape, maphash.Bytes(hashSeed, at.After.AppendJSON([]byte(at.Token)))}
}

func (w *pageWatch) watch(x *exchange) {
	next, cost := faults.NextPage(x.reply), x.reply.Cost
	switch {
	case x.paging.Continues():
		w.follow(x)
	case !next.Continues():
	case x.paging.Limit != nil && cost.Read >= *x.paging.Limit:
		if cost.Returned < cost.Read {
			x.shape.filteredShort++
		}
	default:
		if at := x.cursor(next); w.cursors.put(at, w.cursors.open[at]+1) {
			if x.shape.firstPages++; x.shape.firstPages == x.shape.followed+1 {
				x.shape.pageExample = x.example()
			}
		}
	}
}

func (w *pageWatch) follow(x *exchange) {
	x.shape.continued++
	at := x.cursor(x.paging)
	if w.cursors.open[at] == 0 {
		return
	}
	x.shape.followed++
	if w.cursors.open[at]--; w.cursors.open[at] == 0 {
		delete(w.cursors.open, at)
	}
}

func (r *Report) unreadPages(s *Shape) {
	found := review.Finding{Rule: "unread-pages", Level: review.Warning, Lab: "pagination"}
	member, parameter := "LastEvaluatedKey", "ExclusiveStartKey"
	if s.Op == "ExecuteStatement" {
		member, parameter = "NextToken", "NextToken"
	}
	loop := fmt.Sprintf("Send each reply's %s back as %s", member, parameter)
	switch unread := s.firstPages - s.followed; {
	case unread > 0:
		found.Evidence = fmt.Sprintf("%s came with a %s, and the program never asked for the next page. "+
			"DynamoDB ends a page at 1 MB, and the fault short-pages ends one far sooner. One such call: %s.",
			text.Plural(unread, "first page"), member, s.pageExample)
		found.Remedy = fmt.Sprintf("%s until a reply has none, or use the SDK's paginator. "+
			"If you want only the first few items, say so with a Limit of %d or less.", loop, faults.SmallLimit)
		if s.followed > unread {
			found.Level = review.Note
			found.Evidence += fmt.Sprintf(" It did go on from %s, so it may have stopped on purpose.", text.Plural(s.followed, "other"))
		}
	case s.filteredShort > 0 && s.continued == 0:
		found.Level = review.Note
		found.Evidence = fmt.Sprintf("%s returned fewer items than its Limit, and the program never asked for the next page. "+
			"Limit counts the items that are read, before the filter.", text.Plural(s.filteredShort, "page"))
		found.Remedy = loop + " until you have enough matches, or a reply has none."
	default:
		return
	}
	r.find(s, found)
}
