package output

import (
	"bytes"
	"strings"

	"go.yaml.in/yaml/v3"

	"ddblab/internal/runtime/console/doc"
)

// renderYAML uses a second YAML library because this one descends from libyaml,
// and so quotes and indents as the CLI does.
func renderYAML(v any) ([]byte, error) {
	if doc.IsScalar(v) {
		return append(doc.JSON(v, doc.Style{}), '\n'), nil
	}
	var b bytes.Buffer
	e := yaml.NewEncoder(&b)
	e.SetIndent(2)
	e.CompactSeqIndent()
	if err := e.Encode(yamlNode(v)); err != nil {
		return nil, err
	}
	err := e.Close()
	return b.Bytes(), err
}

// yamlNode sorts keys and picks quotes as the CLI does.
func yamlNode(v any) *yaml.Node {
	n := &yaml.Node{Kind: yaml.ScalarNode}
	switch v := v.(type) {
	case *doc.Object:
		n.Kind = yaml.MappingNode
		for _, m := range v.Sorted() {
			n.Content = append(n.Content, yamlNode(m.Key), yamlNode(m.Value))
		}
	case []any:
		n.Kind = yaml.SequenceNode
		for _, e := range v {
			n.Content = append(n.Content, yamlNode(e))
		}
	case string:
		n.Value = v
		if strings.Contains(v, "\n") {
			n.Style = yaml.DoubleQuotedStyle
		} else if n.ShortTag() != "!!str" {
			n.Style = yaml.SingleQuotedStyle
		}
	default:
		n.Value = string(doc.JSON(v, doc.Style{}))
	}
	return n
}
