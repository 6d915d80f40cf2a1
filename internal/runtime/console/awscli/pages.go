package awscli

import (
	"context"
	"encoding/base64"
	"fmt"
	"math"
	"strings"

	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/runtime/console/doc"
)

// paginator names the members that an operation pages by.
type paginator struct {
	start, next, limit string
	results            []string // the list, then counts that are added up
	firstOnly          string   // reported from the first page alone
}

func paginatorFor(op string) (paginator, bool) {
	switch op {
	case "Query", "Scan":
		merged := []string{"Items", "Count", "ScannedCount"}
		return paginator{"ExclusiveStartKey", "LastEvaluatedKey", "Limit", merged, "ConsumedCapacity"}, true
	case "ListTables":
		return paginator{"ExclusiveStartTableName", "LastEvaluatedTableName", "Limit", []string{"TableNames"}, ""}, true
	case "ListTagsOfResource":
		return paginator{"NextToken", "NextToken", "", []string{"Tags"}, ""}, true
	}
	return paginator{}, false
}

func (c *command) refusePagingFlags() *failure {
	var used []string
	for _, name := range []string{"--starting-token", "--page-size", "--max-items"} {
		if c.options.has(name) {
			used = append(used, name)
		}
	}
	if used == nil {
		return nil
	}
	return misused("Cannot specify --no-paginate along with pagination arguments: %s", strings.Join(used, ", ")).
		because("--limit and --exclusive-start-key turn automatic paging off, as --no-paginate does. Use those, or %s, not both.", used[0])
}

// position is what a NextToken holds: where a page starts, and how many of its
// items were shown already.
type position struct {
	start any
	skip  int
}

const skipKey = "boto_truncate_amount"

func (p paginator) token(at position, midPage bool) string {
	o := &doc.Object{}
	if o.Set(p.start, at.start); midPage {
		o.Set(skipKey, int64(at.skip))
	}
	return base64.StdEncoding.EncodeToString(doc.JSON(o, doc.Style{Spaced: true, ASCII: true}))
}

func (p paginator) position(token string) position {
	data, _ := base64.StdEncoding.DecodeString(token)
	v, err := doc.Parse(string(data))
	if o, ok := v.(*doc.Object); ok && err == nil {
		skip, _ := o.Get(skipKey).(int64)
		return position{o.Get(p.start), max(int(skip), 0)}
	}
	if token == "None" { // what --output text prints for no token
		return position{}
	}
	return position{start: token}
}

func (c *command) paginate(ctx context.Context, params *doc.Object, p paginator) *failure {
	c.result.Paged = true
	var at position
	if token, ok := c.options.value("--starting-token"); ok {
		at = p.position(token)
	}
	if at.start != nil {
		if params.Set(p.start, at.start); c.validate(params) != nil {
			const advice = "--starting-token takes the NextToken that --max-items printed. " +
				"A LastEvaluatedKey goes in --exclusive-start-key."
			return c.validate(params).because(advice)
		}
	}
	if size, ok := c.options.number("--page-size"); ok {
		params.Set(p.limit, int64(size))
	}
	room, ok := c.options.number("--max-items")
	if room = max(room, 0); !ok {
		room = math.MaxInt
	}

	merged, token := &doc.Object{}, ""
	for first := true; ; first = false {
		page, f := c.send(ctx, params)
		if f != nil {
			return f
		}
		next := page.Get(p.next)
		if all, ok := page.Get(p.results[0]).([]any); ok {
			unseen := all[min(at.skip, len(all)):]
			shown := unseen[:min(room, len(unseen))]
			page.Set(p.results[0], shown)
			room -= len(shown)
			c.result.Omitted += len(all) - len(shown)
			if len(shown) < len(unseen) {
				c.result.Cut = len(unseen) - len(shown)
				token = p.token(position{at.start, at.skip + len(shown)}, true)
			}
		}
		if token == "" && room == 0 && next != nil {
			token = p.token(position{start: next}, false)
		}
		if f := c.addPage(merged, page, p, first); f != nil {
			return f
		}
		if token != "" || next == nil {
			break
		}
		at = position{start: next}
		params.Set(p.start, next)
	}
	c.adviseOnPaging(merged, p)
	return c.finishPages(merged, token)
}

// addPage merges a page into the reply, or prints it if the format streams.
func (c *command) addPage(merged, page *doc.Object, p paginator, first bool) *failure {
	part := &doc.Object{}
	for _, key := range p.results {
		part.Set(key, page.Get(key))
		switch v := page.Get(key).(type) {
		case []any:
			if before, ok := merged.Get(key).([]any); ok && !c.format.Streams() {
				v = append(before, v...)
			}
			merged.Set(key, v)
		case int64:
			before, _ := merged.Get(key).(int64)
			merged.Set(key, before+v)
		}
	}
	if first && p.firstOnly != "" {
		merged.Set(p.firstOnly, page.Get(p.firstOnly))
		part.Set(p.firstOnly, page.Get(p.firstOnly))
	}
	switch c.format.Name {
	case "text":
		return c.show(part)
	case "yaml-stream":
		return c.show(page)
	}
	return nil
}

func (c *command) finishPages(merged *doc.Object, token string) *failure {
	switch {
	case !c.format.Streams():
		if token != "" {
			merged.Set("NextToken", token)
		}
		return c.show(merged)
	case c.format.Name == "text" && token != "":
		inner := &doc.Object{Members: []doc.Member{{Key: "NextToken", Value: token}}}
		return c.show(&doc.Object{Members: []doc.Member{{Key: "NextToken", Value: inner}}})
	}
	return nil
}

func (c *command) adviseOnPaging(merged *doc.Object, p paginator) {
	r := &c.result
	switch in := r.Request.Input.(type) { // a copy, since the handler may have kept the request
	case *api.QueryInput:
		asTyped := *in
		asTyped.Limit, r.Request.Input = nil, &asTyped
	case *api.ScanInput:
		asTyped := *in
		asTyped.Limit, r.Request.Input = nil, &asTyped
	default:
		return
	}
	switch {
	case r.Omitted > 0 && c.options.has("--max-items"):
		r.Advice = fmt.Sprintf("--max-items only trims what the CLI prints: DynamoDB read %s and charged for each. "+
			"To read fewer, use --limit (one page) or a smaller --page-size.",
			text.Plural(r.Reply.Cost.Read, "item"))
	case r.Pages > 1 && merged.Get(p.firstOnly) != nil:
		r.Advice = fmt.Sprintf("The CLI's ConsumedCapacity is for the first of %d pages. "+
			"All of them cost %s RCU.", r.Pages, text.Units(r.Reply.Cost.RCU()))
	case r.Pages > 1 && c.query != nil && c.format.Streams() && !strings.HasPrefix(c.options.text("--query"), "Items["):
		r.Advice = fmt.Sprintf("With --output %s, --query runs once on each of the %d pages. "+
			"Use --output json to query them as one.", c.format.Name, r.Pages)
	}
}
