package review

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"

	"ddblab/internal/dynamo/engine/item"
)

// unread is a part of the file that may take several forms, and so is read by hand.
type unread struct{ ast.Node }

func (u *unread) UnmarshalYAML(node ast.Node) error {
	u.Node = node
	return nil
}

// field is an entry of a YAML mapping.
type field struct {
	name       string
	key, value ast.Node
}

// expectAt records a mistake at a node's line unless ok holds.
func (p *Patterns) expectAt(ok bool, node ast.Node, mistake string) bool {
	if !ok {
		p.file.Record(node.GetToken().Position.Line, mistake)
	}
	return ok
}

// follow goes past an anchor, or from an alias to what it stands for.
func (p *Patterns) follow(node ast.Node) ast.Node {
	if alias, ok := node.(*ast.AliasNode); ok {
		for _, anchor := range ast.Filter(ast.AnchorType, p.file.Root) {
			if anchor.(*ast.AnchorNode).Name.GetToken().Value == alias.Value.GetToken().Value {
				node = anchor
			}
		}
	}
	if anchor, ok := node.(*ast.AnchorNode); ok {
		return anchor.Value
	}
	return node
}

// fields lists a mapping's entries in the order of the file. It is nil for anything else.
func (p *Patterns) fields(node ast.Node) (all []field) {
	mapping, ok := p.follow(node).(ast.MapNode)
	if !ok {
		return nil
	}
	for entries := mapping.MapRange(); entries.Next(); {
		key := entries.Key()
		if p.expectAt(!key.IsMergeKey(), key, "`<<` does not work here; write the attributes out") {
			all = append(all, field{key.GetToken().Value, key, p.follow(entries.Value())})
		}
	}
	return all
}

// bareWord is a word without quotes in lower case, or "". NOW() counts as now, as it would in SQL.
func bareWord(node ast.Node) string {
	if node.GetToken().Type != token.StringType {
		return ""
	}
	return strings.ToLower(strings.TrimSuffix(node.GetToken().Value, "()"))
}

// constant reads one value. A key attribute decides the type, so that 007 stays 007 in a string.
func (p *Patterns) constant(node ast.Node, declared item.Kind) item.Value {
	typed, kind := node.GetToken().Value, item.Absent
	switch node.Type() {
	case ast.StringType:
		kind = item.S
	case ast.IntegerType, ast.FloatType:
		kind = item.N
	case ast.BoolType:
		if declared == item.Absent {
			return item.Boolean(strings.EqualFold(typed, "true"))
		}
		kind = item.S
	}
	if !p.expectAt(kind != item.Absent, node, "give one value here: text in quotes, a number, true or false") {
		return item.String("?")
	}
	if declared != item.Absent {
		kind = declared
	}
	value, err := slot{text: typed}.value(kind)
	p.expectAt(err == nil, node, typed+" is not a plain number, which this attribute needs")
	return value
}

// template is text in which {name} stands for the value of another attribute.
type template string

var reference = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{[\pL_][\pL\pN_.#-]*\}`) })

// templateIn returns a node's text if it has references, and "" otherwise.
func (p *Patterns) templateIn(node ast.Node) template {
	const longest = 1000
	typed := node.GetToken().Value
	if node.Type() != ast.StringType || !reference().MatchString(typed) {
		return ""
	}
	p.expectAt(len(typed) <= longest, node, fmt.Sprintf("text with {names} in it may have at most %d bytes", longest))
	return template(typed[:min(len(typed), longest)])
}

func (t template) names() (names []string) {
	for _, found := range reference().FindAllString(string(t), -1) {
		if name := strings.Trim(found, "{}"); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// fill gives Absent if an attribute that it needs is absent, or if the result could be in no item.
func (t template) fill(declared item.Kind, valueOf func(name string) item.Value) item.Value {
	whole, length := true, 0
	filled := reference().ReplaceAllStringFunc(string(t), func(found string) string {
		value := valueOf(strings.Trim(found, "{}"))
		part := value.Text()
		if value.Kind() == item.Bool {
			part = value.String()
		}
		length += len(part)
		if whole = whole && value.Kind() != item.Absent && length <= item.MaxSize; !whole {
			return ""
		}
		return part
	})
	value, err := slot{text: filled}.value(declared)
	if !whole || err != nil {
		return item.Value{}
	}
	return value
}
