package review

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/goccy/go-yaml/ast"

	"ddblab/internal/dynamo/engine/item"
)

// The words that stand for a new value.
const (
	wordNow   = "now"
	wordOther = "other"
)

// change is an attribute that a write sets. With no value, template or now, it takes another item's value.
type change struct {
	name     string
	node     ast.Node // nil for a name in a list
	value    item.Value
	template template
	now      bool
}

// readChanges takes `set` as a list of names, or as a mapping from each name to its new value.
func (p *Patterns) readChanges(one *pattern) {
	if one.Changes.Node == nil {
		return
	}
	list, isList := p.follow(one.Changes.Node).(*ast.SequenceNode)
	if isList {
		for _, name := range list.Values {
			one.changes = append(one.changes, change{name: p.constant(p.follow(name), item.S).Text()})
		}
	}
	for _, f := range p.fields(one.Changes.Node) {
		one.changes = append(one.changes, change{name: f.name, node: f.value})
	}
	p.expectAt(isList || one.changes != nil, one.Changes.Node, "write `set: [status]`, or give new values: `set: {status: DONE, at: now}`")
	for _, c := range one.changes {
		one.Set = append(one.Set, c.name)
	}
}

// typeChanges reads the new values, which need the table's types.
func (p *Patterns) typeChanges(e tables, one *plan) {
	for i := range one.changes {
		c := &one.changes[i]
		if c.node == nil || bareWord(c.node) == wordOther {
			continue
		}
		c.now, c.template = bareWord(c.node) == wordNow, p.templateIn(c.node)
		if !c.now && c.template == "" {
			c.value = p.constant(c.node, kindIn(one.table.Attributes, c.name))
			p.expectAt(!arithmetic(c), c.node, "a review does no arithmetic; write `other` for a value that changes at each call")
		}
		for _, name := range c.template.names() {
			kinds := e.kinds(one.table.Name)
			known := name == wordNow || len(kinds) == 0 || kinds[name] != nil || slices.Contains(one.Set, name)
			p.expectAt(known, c.node, fmt.Sprintf("no item of %s has the attribute %s", one.table.Name, name))
		}
	}
}

// copied names the attributes whose new values are not given.
func (p *pattern) copied() (names []string) {
	for _, c := range p.changes {
		if c.value.Kind() == item.Absent && c.template == "" && !c.now {
			names = append(names, c.name)
		}
	}
	return names
}

// arithmetic spots SQL's `qty = qty + 1`, which would otherwise be taken for text.
func arithmetic(c *change) bool {
	rest, own := strings.CutPrefix(bareWord(c.node), strings.ToLower(c.name))
	return own && (strings.HasPrefix(rest, " +") || strings.HasPrefix(rest, " -") || strings.HasPrefix(rest, "+"))
}

// alters reports whether the write would change the item. One that has its new values already costs no index anything.
func (p *plan) alters(it item.Item) bool {
	constants := slices.DeleteFunc(slices.Clone(p.changes), func(c change) bool { return c.value.Kind() == item.Absent })
	return len(constants) == 0 || slices.ContainsFunc(constants, func(c change) bool { return !c.value.Equal(valueOf(it, c.name)) })
}

// newValues gives what the nth call sets on an item. Templates come last, and see the other new values.
func (p *plan) newValues(it item.Item, donors map[string][]item.Item, n int) (values item.Item) {
	now := callsBegin().Add(time.Duration(n) * time.Second)
	for _, c := range p.changes {
		value, declared := c.value, kindIn(p.table.Attributes, c.name)
		switch like := valueOf(it, c.name); {
		case c.now && like.Kind() == item.Absent && len(donors[c.name]) > 0:
			value = stamp(valueOf(donors[c.name][0], c.name), declared, now)
		case c.now:
			value = stamp(like, declared, now)
		case c.template != "":
			continue
		case value.Kind() == item.Absent:
			value = otherValue(it, c.name, donors[c.name], n)
		}
		values = values.With(c.name, orStandIn(value, declared))
	}
	latest := func(name string) item.Value {
		if value, ok := values.Get(name); ok {
			return value
		} else if name == wordNow {
			return stamp(item.Value{}, item.S, now)
		}
		return valueOf(it, name)
	}
	for _, c := range p.changes {
		if declared := kindIn(p.table.Attributes, c.name); c.template != "" {
			values = values.With(c.name, orStandIn(c.template.fill(declared, latest), declared))
		}
	}
	return values
}

func orStandIn(value item.Value, declared item.Kind) item.Value {
	if value.Kind() == item.Absent {
		return standIn(declared, "")
	}
	return value
}

// callsBegin is later than the times in people's items, and the same in every run.
func callsBegin() time.Time { return time.Date(2040, 1, 1, 0, 0, 0, 0, time.UTC) }

const isoMillis = "2006-01-02T15:04:05.000Z"

var writtenTime = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\d{4}-[01]\d(?:-[0-3]\d(?:[T ]\d\d(?::\d\d){0,2})?|\b)|\b1\d{9}(?:\d{3})?\b`)
})

// stamp replaces the first time in a value, and keeps its format and the text around it.
func stamp(like item.Value, declared item.Kind, now time.Time) item.Value {
	kind, old := like.Kind(), like.Text()
	if !kind.IsKey() {
		kind, old = declared, ""
	}
	written := now.Format(isoMillis)
	if kind == item.N {
		written = strconv.FormatInt(now.Unix(), 10)
	}
	if at := writtenTime().FindStringIndex(old); at != nil {
		found := old[at[0]:at[1]]
		written = strconv.FormatInt(now.UnixMilli(), 10)
		if strings.Contains(found, " ") {
			written = now.Format(time.DateTime)
		} else if strings.Contains(found, "-") {
			written = now.Format(isoMillis)
		}
		written = old[:at[0]] + written[:len(found)] + old[at[1]:]
	}
	value, _ := slot{text: written}.value(kind)
	return value
}
