package review

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"ddblab/internal/base/lists"
	"ddblab/internal/dynamo/engine/expr"
	"ddblab/internal/dynamo/engine/item"
)

const maxWildcards = 20

// wildcard is text in which each * stands for any characters.
type wildcard struct {
	// whole matches a value, and start the beginning of one.
	whole, start *regexp.Regexp
	// stem matches a beginning as far as the first character after the last *, and rest is what follows that.
	stem *regexp.Regexp
	rest string
}

// parseWildcard returns the text without its wildcards, and nil if it has none. \* is a plain star.
func parseWildcard(written string) (plain string, w *wildcard) {
	parts := []string{""}
	for i, piece := range strings.Split(written, "*") {
		last := &parts[len(parts)-1]
		if before, escaped := strings.CutSuffix(*last, `\`); i == 0 {
			*last = piece
		} else if escaped {
			*last = before + "*" + piece
		} else {
			parts = append(parts, piece)
		}
	}
	if len(parts) == 1 {
		return parts[0], nil
	}
	tail := parts[len(parts)-1]
	_, width := utf8.DecodeRuneInString(tail)
	head := "(?s)^" + strings.Join(lists.Map(parts[:len(parts)-1], quote), ".*?")
	if tail == "" {
		all := regexp.MustCompile(head + ".*")
		return strings.Join(parts, ""), &wildcard{whole: all, start: all, stem: all}
	}
	upTo := func(end string) *regexp.Regexp { return regexp.MustCompile(head + ".*?" + end) }
	return strings.Join(parts, ""), &wildcard{upTo(quote(tail) + "$"), upTo(quote(tail)), upTo(quote(tail[:width])), tail[width:]}
}

func (w *wildcard) endsOpen() bool { return w.whole == w.stem }

func quote(s string) string { return regexp.QuoteMeta(strings.ToValidUTF8(s, "\uFFFD")) }

// fill makes an operator's value from an item's, which may not fit. The end of a range need not be in any item.
func (w *wildcard) fill(op expr.Op, own item.Value) (filled item.Value, fits bool) {
	if op == expr.Eq || own.Kind() != item.S {
		return own, own.Kind().IsKey() && w.whole.MatchString(own.Text())
	}
	if op == expr.BeginsWith {
		return item.String(w.start.FindString(own.Text())), w.start.MatchString(own.Text())
	}
	return item.String(w.stem.FindString(own.Text()) + w.rest), w.stem.MatchString(own.Text())
}

// holds evaluates a write's `where`, which may be nil. DynamoDB never sees it, so it can have wildcards.
func (c *condition) holds(it item.Item) bool { return c == nil || c.eval(c.filter, it) }

func (c *condition) eval(n *expr.Node, it item.Item) bool {
	switch n.Op {
	case expr.And:
		return c.eval(n.Args[0], it) && c.eval(n.Args[1], it)
	case expr.Or:
		return c.eval(n.Args[0], it) || c.eval(n.Args[1], it)
	case expr.Not:
		return !c.eval(n.Args[0], it)
	case expr.Eq, expr.Ne, expr.BeginsWith, expr.In:
		if n.Args[0].Op != expr.Attribute {
			break
		}
		op := map[bool]expr.Op{true: expr.BeginsWith, false: expr.Eq}[n.Op == expr.BeginsWith]
		for _, value := range n.Args[1:] {
			if w := c.wildcards[value.Value.Text()]; w != nil {
				if _, fits := w.fill(op, n.Args[0].Path.Get(it)); fits {
					return n.Op != expr.Ne
				}
			}
		}
	}
	return n.Eval(it)
}

// pins lists the attributes to which a `where` allows only the values that it names.
func (c *condition) pins() []string {
	if c == nil {
		return nil
	}
	var walk func(n *expr.Node) []string
	walk = func(n *expr.Node) []string {
		if n.Op == expr.And {
			return append(walk(n.Args[0]), walk(n.Args[1])...)
		}
		if n.Op != expr.Eq && n.Op != expr.In || n.Args[0].Op != expr.Attribute {
			return nil
		}
		for _, value := range n.Args[1:] {
			if value.Op != expr.Constant || c.wildcards[value.Value.Text()] != nil {
				return nil
			}
		}
		return []string{n.Args[0].Path[0].Name}
	}
	return walk(c.filter)
}
