package mistakes

import (
	"cmp"
	"fmt"
	"strings"

	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
)

// Notice explains a reply that succeeded but is probably not what its caller
// expected, or returns "".
func Notice(r api.Request, reply api.Reply) string {
	if p, ok := pageOf(r, reply); ok && !reply.Stale {
		return cmp.Or(p.shortPage(), NoticeAllPages(r, reply))
	}
	return NoticeAllPages(r, reply)
}

// NoticeAllPages is Notice for a caller that follows pages, and so needs no
// word about where one ends. The reply is the last, with the cost of all.
func NoticeAllPages(r api.Request, reply api.Reply) string {
	if reply.Err != nil {
		return ""
	}
	if reply.Stale {
		return stale(r)
	}
	switch out := reply.Output.(type) {
	case *api.GetItemOutput:
		if out.Item == nil {
			return "No item has that key, so the reply is empty."
		}
	case *api.BatchWriteItemOutput:
		if len(out.UnprocessedItems) > 0 {
			return "The batch succeeded, but the writes under UnprocessedItems were not made. " +
				"Send those again after a pause: nothing does it for you."
		}
	case *api.BatchGetItemOutput:
		if len(out.UnprocessedKeys) > 0 {
			return "The batch succeeded, but the keys under UnprocessedKeys were not read. " +
				"Ask for those again after a pause: nothing does it for you."
		}
	}
	if p, ok := pageOf(r, reply); ok {
		return cmp.Or(p.unprojected(), p.unpadded(), p.emptyShard())
	}
	return ""
}

func stale(r api.Request) string {
	if _, index := api.Target(r); index != "" {
		return fmt.Sprintf("Index %s has not caught up with the table. "+
			"The delay has no upper limit, so waiting is not safe. Only the table itself is sure to have the latest data.", index)
	}
	return "This eventually consistent read missed a recent write. ConsistentRead (--consistent-read) sees it, for twice the RCU."
}

// page is a Query or Scan with its reply.
type page struct {
	index, filter, projection string
	names                     map[string]string
	values                    item.Item
	limit                     *int
	sorted, descending        bool
	items                     []item.Item
	more                      bool
	cost                      api.Cost
}

func pageOf(r api.Request, reply api.Reply) (p page, ok bool) {
	switch in := r.Input.(type) {
	case *api.QueryInput:
		p = page{
			index: in.IndexName, filter: in.FilterExpression, projection: in.ProjectionExpression, names: in.ExpressionAttributeNames,
			values: in.ExpressionAttributeValues, limit: in.Limit,
			sorted: true, descending: in.ScanIndexForward != nil && !*in.ScanIndexForward,
		}
	case *api.ScanInput:
		p = page{
			index: in.IndexName, filter: in.FilterExpression, projection: in.ProjectionExpression, names: in.ExpressionAttributeNames,
			limit: in.Limit,
		}
	}
	switch out := reply.Output.(type) {
	case *api.QueryOutput:
		p.items, p.more, ok = out.Items, out.LastEvaluatedKey != nil, true
	case *api.ScanOutput:
		p.items, p.more, ok = out.Items, out.LastEvaluatedKey != nil, true
	}
	p.cost = reply.Cost
	return p, ok
}

func (p page) shortPage() string {
	switch {
	case !p.more:
	case p.limit == nil || p.cost.Read < *p.limit:
		return "This is one page: a request reads at most 1 MB. Pass LastEvaluatedKey back as ExclusiveStartKey until a reply has none."
	case p.cost.Returned < p.cost.Read:
		return fmt.Sprintf("Limit counts items read, before the filter: %s read, %s matched. "+
			"More matches may follow, so go on from LastEvaluatedKey until a reply has none.",
			text.Count(p.cost.Read), text.Count(p.cost.Returned))
	}
	return ""
}

// unprojected notices an attribute that an index was asked for and did not have.
func (p page) unprojected() string {
	if p.index == "" {
		return ""
	}
	if p.filter != "" && p.cost.Read > 0 && p.cost.Returned == 0 && !p.more {
		return fmt.Sprintf("The filter matched nothing. "+
			"If %s is a global index, a filter sees only the attributes that it projects: check its Projection in DescribeTable.", p.index)
	}
	if p.projection == "" || len(p.items) == 0 {
		return ""
	}
	seen := map[string]bool{}
	for _, it := range p.items {
		for _, attr := range it {
			seen[attr.Name] = true
		}
	}
	for path := range strings.SplitSeq(p.projection, ",") {
		name := strings.TrimSpace(path)
		if name = cmp.Or(p.names[name], name); !seen[name] && !strings.ContainsAny(path, ".[") {
			return fmt.Sprintf("No item came back with %s. "+
				"A global index returns only what it projects: "+
				"check the Projection of %s, and read anything else from the table.", name, p.index)
		}
	}
	return ""
}

// unpadded notices numbers inside a string that the items are sorted by.
func (p page) unpadded() string {
	const enough = 4 // with fewer items, any attribute may be in order by chance
	if !p.sorted || len(p.items) < enough {
		return ""
	}
	for _, attr := range p.items[0] {
		if low, high := p.misplaced(attr.Name); low != "" {
			return fmt.Sprintf("%q sorts before %q, since strings compare character by character. "+
				"To sort %s by its number, pad that with zeros to a fixed width.", low, high, attr.Name)
		}
	}
	return ""
}

// misplaced returns two neighbours whose numbers are out of order, if all the
// items are in the order of the attribute's text.
func (p page) misplaced(name string) (low, high string) {
	for i := 1; i < len(p.items); i++ {
		a, _ := p.items[i-1].Get(name)
		b, _ := p.items[i].Get(name)
		if p.descending {
			a, b = b, a
		}
		if a.Kind() != item.S || b.Kind() != item.S || a.Text() >= b.Text() {
			return "", ""
		}
		if x, y := firstDifferentNumbers(a.Text(), b.Text()); y != "" && len(x) > len(y) && x[0] != '0' {
			low, high = a.Text(), b.Text()
		}
	}
	return low, high
}

// firstDifferentNumbers returns the numbers at the place where two keys part,
// if each is a whole field of its key and not a run of digits in an id.
func firstDifferentNumbers(a, b string) (x, y string) {
	separator := func(r rune) bool { return strings.ContainsRune("#-_|:/ ", r) }
	as, bs := strings.FieldsFunc(a, separator), strings.FieldsFunc(b, separator)
	for i := range min(len(as), len(bs)) {
		if as[i] == bs[i] {
			continue
		}
		x, y = strings.TrimPrefix(as[i], "v"), strings.TrimPrefix(bs[i], "v")
		if strings.Trim(x+y, "0123456789") == "" {
			return x, y
		}
		break
	}
	return "", ""
}

func (p page) emptyShard() string {
	for _, v := range p.values {
		if p.cost.Read == 0 && v.Value.Kind() == item.S && strings.HasSuffix(v.Value.Text(), "#0") {
			return fmt.Sprintf("Nothing was found under %s. "+
				"If that is a shard, check that the writer also counts from 0: "+
				"a reader that misses a shard loses its items with no error.", v.Value.Text())
		}
	}
	return ""
}
