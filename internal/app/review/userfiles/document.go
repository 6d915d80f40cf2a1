package userfiles

import (
	"fmt"
	"io"
	"maps"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml/ast"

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

func readYAML(s *source) (any, error) {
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
	root, mistake := yamlguard.Parse(content, yamlguard.Limits{Tokens: 60_000, KeyLength: 256, ExpandedMB: 8})
	if mistake != nil {
		lines := strings.Split(content, "\n")
		if mistake.Line > 0 && mistake.Line <= len(lines) && strings.ContainsRune(lines[mistake.Line-1], '\u00a0') {
			mistake.Message = "the line has a no-break space, as text copied from a web page does; type a plain one"
		}
		return nil, atLine(mistake.Line, "cannot read the YAML: %s", mistake.Message)
	}
	return anchors{}.convert(root), nil
}

type anchors map[string]any

func (a anchors) convert(node ast.Node) any {
	switch node := node.(type) {
	case nil, *ast.NullNode:
		return nil
	case *ast.MappingNode:
		members := object{}
		for _, pair := range node.Values {
			a.addMember(members, pair)
		}
		return members
	case *ast.MappingValueNode:
		members := object{}
		a.addMember(members, node)
		return members
	case *ast.MappingKeyNode:
		return a.convert(node.Value)
	case *ast.SequenceNode:
		elements := make([]any, len(node.Values))
		for i, element := range node.Values {
			elements[i] = a.convert(element)
		}
		return elements
	case *ast.AnchorNode:
		value := a.convert(node.Value)
		a[node.Name.GetToken().Value] = value
		return value
	case *ast.AliasNode:
		return a[node.Value.GetToken().Value]
	case *ast.TagNode:
		return longForm(strings.TrimPrefix(node.Start.Value, "!"), a.convert(node.Value))
	case *ast.LiteralNode:
		return node.Value.Value
	case *ast.BoolNode:
		return strconv.FormatBool(node.Value)
	}
	return node.GetToken().Value
}

func (a anchors) addMember(members object, pair *ast.MappingValueNode) {
	value := a.convert(pair.Value)
	if !pair.Key.IsMergeKey() {
		members[asText(a.convert(pair.Key))] = value
		return
	}
	for _, merged := range append(asList(value), value) {
		earlier := maps.Clone(members)
		maps.Copy(members, asObject(merged))
		maps.Copy(members, earlier)
	}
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
