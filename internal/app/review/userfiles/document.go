package userfiles

import (
	"bytes"
	plainjson "encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"

	"ddblab/internal/base/text"
	"ddblab/internal/base/yamlguard"
)

// A document holds objects, []any, strings and nil. Every scalar is text, as
// CloudFormation has it, so that YAML's 007 and N stay as they were written.
type object = map[string]any

func asObject(v any) object { o, _ := v.(object); return o }
func asList(v any) []any    { l, _ := v.([]any); return l }
func asText(v any) string   { s, _ := v.(string); return s }

// dig follows names down through objects, and returns nil where one is missing.
func dig(v any, names ...string) any {
	for _, name := range names {
		v = asObject(v)[name]
	}
	return v
}

func scalarsAsText(v any) any {
	switch v := v.(type) {
	case object:
		for name, member := range v {
			v[name] = scalarsAsText(member)
		}
	case []any:
		for i, element := range v {
			v[i] = scalarsAsText(element)
		}
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64)
	case bool:
		return strconv.FormatBool(v)
	}
	return v
}

func (l *loader) readYAML(s *source) (any, error) {
	data, err := io.ReadAll(io.LimitReader(s, maxYAMLBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxYAMLBytes {
		return nil, fmt.Errorf("it is over the limit of %d MB for YAML; keep only the tables", maxYAMLBytes>>20)
	}
	content, err := text.Decode(data)
	if err != nil {
		return nil, err
	}
	root, mistake := yamlguard.Parse(content, yamlguard.Limits{Tokens: 60_000, KeyLength: 256, ExpandedMB: 8, Repeats: true})
	if mistake != nil {
		lines := strings.Split(content, "\n")
		if mistake.Line > 0 && mistake.Line <= len(lines) && strings.ContainsRune(lines[mistake.Line-1], '\u00a0') {
			mistake.Message = "the line has a no-break space, as text copied from a web page does; type a plain one"
		}
		return nil, atLine(mistake.Line, "cannot read the YAML: %s", mistake.Message)
	}
	c := &converter{anchors: map[string]any{}}
	document := c.convert(root)
	if c.repeated != nil {
		l.noteRepeat(s, fmt.Sprintf("%s at line %d", c.repeated.Value, c.repeated.Position.Line))
	}
	return document, nil
}

// parseJSON reads one valid value as a document.
func (l *loader) parseJSON(s *source, raw jsontext.Value) (any, error) {
	if twice, ok := errors.AsType[*jsontext.SyntacticError](jsontext.NewDecoder(bytes.NewReader(raw)).SkipValue()); ok {
		l.noteRepeat(s, string(twice.JSONPointer))
	}
	var document any
	err := plainjson.Unmarshal(raw, &document) // which keeps the last of two members, where the newer package merges them
	return scalarsAsText(document), err
}

func (l *loader) noteRepeat(s *source, first string) {
	l.note(s, "where a name is set twice, the last value was taken, as CloudFormation does. The first such name is %s", first)
}

// converter turns YAML's nodes into a document.
type converter struct {
	anchors map[string]any
	// repeated is the first key that its mapping already had.
	repeated *token.Token
}

func (c *converter) convert(node ast.Node) any {
	switch node := node.(type) {
	case nil, *ast.NullNode:
		return nil
	case *ast.MappingNode:
		return c.mapping(node.Values...)
	case *ast.MappingValueNode:
		return c.mapping(node)
	case *ast.MappingKeyNode:
		return c.convert(node.Value)
	case *ast.SequenceNode:
		elements := make([]any, len(node.Values))
		for i, element := range node.Values {
			elements[i] = c.convert(element)
		}
		return elements
	case *ast.AnchorNode:
		value := c.convert(node.Value)
		c.anchors[node.Name.GetToken().Value] = value
		return value
	case *ast.AliasNode:
		return c.anchors[node.Value.GetToken().Value]
	case *ast.TagNode:
		return longForm(strings.TrimPrefix(node.Start.Value, "!"), c.convert(node.Value))
	case *ast.LiteralNode:
		return node.Value.Value
	case *ast.BoolNode:
		return strconv.FormatBool(node.Value)
	}
	return node.GetToken().Value
}

func (c *converter) mapping(pairs ...*ast.MappingValueNode) object {
	written, merged := object{}, object{}
	for _, pair := range pairs {
		value := c.convert(pair.Value)
		if pair.Key.IsMergeKey() {
			for _, other := range slices.Backward(append(asList(value), value)) { // of several, the first wins
				maps.Copy(merged, asObject(other))
			}
			continue
		}
		name := asText(c.convert(pair.Key))
		if _, twice := written[name]; twice && c.repeated == nil {
			c.repeated = pair.Key.GetToken()
		}
		written[name] = value
	}
	maps.Copy(merged, written)
	return merged
}

// longForm writes a short-form tag such as !Ref as CloudFormation's JSON does.
func longForm(tag string, value any) any {
	switch {
	case strings.HasPrefix(tag, "!"): // one of YAML's own
		return value
	case tag == "Ref" || tag == "Condition":
		return object{tag: value}
	}
	return object{"Fn::" + tag: value}
}
