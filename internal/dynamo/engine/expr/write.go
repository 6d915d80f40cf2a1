package expr

import (
	"fmt"
	"strings"

	"ddblab/internal/base/lists"
	"ddblab/internal/dynamo/engine/item"
)

// Writer turns trees into the expressions of one request, and collects the
// placeholders that they need. The zero Writer is ready to use.
type Writer struct {
	names  map[string]string // placeholder to name
	taken  map[string]string // name to placeholder
	values []item.Attr
}

// Names returns the request's ExpressionAttributeNames, or nil if it needs none.
func (w *Writer) Names() map[string]string { return w.names }

// Values returns the request's ExpressionAttributeValues, or nil if it needs none.
func (w *Writer) Values() item.Item {
	if len(w.values) == 0 {
		return nil
	}
	return item.New(w.values...)
}

// Write returns the text of a condition, or of a Sequence of actions or
// attributes. It returns "" for a nil tree.
func (w *Writer) Write(n *Node) string {
	if n == nil {
		return ""
	}
	return w.text(n)
}

func (w *Writer) text(n *Node) string {
	switch n.Op {
	case Attribute:
		return w.path(n.Path)
	case Constant:
		placeholder := fmt.Sprintf(":v%d", len(w.values))
		w.values = append(w.values, item.Attr{Name: placeholder, Value: n.Value})
		return placeholder
	case Sequence:
		if n.Args[0].Op != Attribute {
			return w.update(n.Args)
		}
	}
	args := make([]string, len(n.Args))
	for i, arg := range n.Args {
		args[i] = w.text(arg)
		if needsParentheses(n.Op, arg.Op) {
			args[i] = "(" + args[i] + ")"
		}
	}
	switch n.Op {
	case Sequence:
		return strings.Join(args, ", ")
	case Set:
		return strings.Join(args, " = ")
	case Remove, Add, Delete:
		return strings.Join(args, " ")
	case Not:
		return "NOT " + args[0]
	case Between:
		return args[0] + " BETWEEN " + args[1] + " AND " + args[2]
	case In:
		return args[0] + " IN (" + strings.Join(args[1:], ", ") + ")"
	}
	if n.Op.isFunction() {
		return n.Op.String() + "(" + strings.Join(args, ", ") + ")"
	}
	return strings.Join(args, " "+n.Op.String()+" ")
}

func needsParentheses(outer, inner Op) bool {
	switch inner {
	case And, Or:
		return outer != inner && outer != Or
	case Plus, Minus:
		return outer != Set
	default:
		return false
	}
}

func (w *Writer) update(actions []*Node) string {
	var clauses []string
	for verb := Set; verb <= Delete; verb++ {
		var parts []string
		for _, action := range actions {
			if action.Op == verb {
				parts = append(parts, w.text(action))
			}
		}
		if len(parts) > 0 {
			clauses = append(clauses, verb.String()+" "+strings.Join(parts, ", "))
		}
	}
	return strings.Join(clauses, " ")
}

func (w *Writer) path(path Path) string {
	var text strings.Builder
	for i, step := range path {
		switch {
		case step.isIndex():
			fmt.Fprintf(&text, "[%d]", step.Index)
		case i > 0:
			text.WriteString("." + w.name(step.Name))
		default:
			text.WriteString(w.name(step.Name))
		}
	}
	return text.String()
}

func (w *Writer) name(name string) string {
	if w.names == nil {
		w.names, w.taken = map[string]string{}, map[string]string{}
	}
	placeholder, ok := w.taken[name]
	if !ok {
		placeholder = fmt.Sprintf("#n%d", len(w.names))
		w.names[placeholder], w.taken[name] = name, placeholder
	}
	return placeholder
}

// Tree returns the key condition as a Writer takes it.
func (k KeyCondition) Tree() *Node {
	return Join(And, lists.Map(k, func(term KeyTerm) *Node {
		return Call(term.Op, append([]*Node{Attr(Step{Name: term.Name})}, lists.Map(term.Values, Const)...)...)
	})...)
}

// Tree returns the update as a Writer takes it.
func (u *Update) Tree() *Node {
	if u == nil {
		return nil
	}
	return u.root
}

// Tree returns the projection as a Writer takes it.
func (p *Projection) Tree() *Node {
	if p == nil {
		return nil
	}
	return p.root
}
