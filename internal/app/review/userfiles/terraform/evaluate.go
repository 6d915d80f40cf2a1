package terraform

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"

	"ddblab/internal/base/lists"
	"ddblab/internal/base/text"
)

const mostCauses = 3

// value is the value of an expression, with the reasons why any part of it is unknown.
type value struct {
	cty.Value
	causes []string
}

func unknownf(at hcl.Range, format string, args ...any) value {
	return value{cty.DynamicVal, []string{fmt.Sprintf(format, args...) + " (" + placeOf(at) + ")"}}
}

// plain turns a value into one of arguments.
func (v value) plain() any {
	switch {
	case !v.IsKnown():
		return unknown{strings.Join(v.causes, "; ")}
	case v.IsNull():
		return nil
	case v.Type() == cty.String:
		return v.AsString()
	case v.Type() == cty.Number:
		return v.AsBigFloat().Text('f', -1)
	case v.Type() == cty.Bool:
		return fmt.Sprint(v.True())
	case v.Type().IsObjectType() || v.Type().IsMapType():
		members := arguments{}
		for name, member := range v.AsValueMap() {
			members[name] = value{member, v.causes}.plain()
		}
		return members
	}
	return lists.Map(v.AsValueSlice(), func(element cty.Value) any { return value{element, v.causes}.plain() })
}

// names are what each, count and the iterators of dynamic blocks stand for.
type names map[string]value

// evaluator works out expressions. HCL does the work, and the evaluator steps in at every node to hold it to
// the budget, to look up references only when they are needed, and to keep track of why a value is unknown.
type evaluator struct {
	budget
	functions map[string]function.Function
	current   *evaluation
}

// evaluation is the working out of one argument.
type evaluation struct {
	module *module
	names  names
	causes []string
}

func (e *evaluator) evaluate(expression hclsyntax.Expression, in *module, bound names) value {
	outer, this := e.current, &evaluation{module: in, names: bound}
	e.current = this
	defer func() { e.current = outer }()
	v, mistakes := e.watch(expression).Value(&hcl.EvalContext{Functions: e.functions})
	if mistakes.HasErrors() {
		return unknownf(*cmp.Or(mistakes[0].Subject, expression.Range().Ptr()), "%s", describe(mistakes[0]))
	}
	if !v.IsWhollyKnown() && len(this.causes) == 0 {
		return value{v, unknownf(expression.Range(), "it cannot be worked out").causes}
	}
	return value{v, this.causes}
}

func describe(mistake *hcl.Diagnostic) string {
	const longest = 240
	return text.Cut(text.Squeeze(strings.TrimRight(mistake.Summary+": "+mistake.Detail, ".: ")), longest)
}

// watched is an expression that is worked out through its evaluator.
type watched struct {
	hclsyntax.Expression
	*evaluator
}

func (e *evaluator) watch(expression hclsyntax.Expression) hclsyntax.Expression {
	if _, done := expression.(watched); done || expression == nil {
		return expression
	}
	return watched{expression, e}
}

// Value implements hcl.Expression.
func (w watched) Value(ctx *hcl.EvalContext) (cty.Value, hcl.Diagnostics) {
	if w.depth++; w.depth > maxDepth {
		w.stop(w.Range(), fmt.Errorf("expressions and the locals that they use are more than %d levels deep, which is the limit", maxDepth))
	}
	defer func() { w.depth-- }()
	if !w.spend(w.Range(), 1) {
		return cty.DynamicVal, nil
	}
	earlier := len(w.current.causes)
	v, mistakes := w.work(ctx)
	size := sizeOf(v, 0)
	w.spend(w.Range(), size)
	if size > maxValueParts {
		return w.use(unknownf(w.Range(), "%v", errTooLarge)), nil
	}
	if v.IsWhollyKnown() {
		w.current.causes = w.current.causes[:earlier]
	}
	return v, mistakes[:min(len(mistakes), 1)]
}

func (w watched) work(ctx *hcl.EvalContext) (cty.Value, hcl.Diagnostics) {
	for _, child := range childrenOf(w.Expression) {
		*child = w.watch(*child)
	}
	switch node := w.Expression.(type) {
	case *hclsyntax.ScopeTraversalExpr:
		if !isLoopVariable(ctx, node.Traversal.RootName()) {
			root, rest := w.current.module.resolve(node.Traversal, w.current.names)
			return rest.TraverseRel(w.use(root))
		}
	case *hclsyntax.FunctionCallExpr:
		if node.Name == "try" || node.Name == "can" {
			return try(node, ctx)
		}
		if _, has := w.functions[node.Name]; !has {
			return w.use(unknownf(node.Range(), "ddblab does not run the function %s", node.Name)), nil
		}
	}
	return w.Expression.Value(ctx)
}

// use takes a value into the current evaluation.
func (e *evaluator) use(v value) cty.Value {
	causes := lists.AppendNew(e.current.causes, v.causes...)
	e.current.causes = causes[:min(len(causes), mostCauses)]
	return v.Value
}

func isLoopVariable(ctx *hcl.EvalContext, name string) bool {
	for ; ctx != nil; ctx = ctx.Parent() {
		if _, has := ctx.Variables[name]; has {
			return true
		}
	}
	return false
}

// try works out try and can. HCL's own give up on a value with any unknown part, such as one tag.
func try(call *hclsyntax.FunctionCallExpr, ctx *hcl.EvalContext) (v cty.Value, mistakes hcl.Diagnostics) {
	v = cty.DynamicVal
	for _, argument := range call.Args {
		if v, mistakes = argument.Value(ctx); !mistakes.HasErrors() {
			break
		}
	}
	if call.Name == "can" && (mistakes.HasErrors() || v.IsKnown()) {
		return cty.BoolVal(!mistakes.HasErrors()), nil
	}
	return v, mistakes
}

func childrenOf(expression hclsyntax.Expression) (children []*hclsyntax.Expression) {
	add := func(more ...*hclsyntax.Expression) { children = append(children, more...) }
	addAll := func(list []hclsyntax.Expression) {
		for i := range list {
			add(&list[i])
		}
	}
	switch node := expression.(type) {
	case *hclsyntax.ParenthesesExpr:
		add(&node.Expression)
	case *hclsyntax.RelativeTraversalExpr:
		add(&node.Source)
	case *hclsyntax.FunctionCallExpr:
		addAll(node.Args)
	case *hclsyntax.ConditionalExpr:
		add(&node.Condition, &node.TrueResult, &node.FalseResult)
	case *hclsyntax.IndexExpr:
		add(&node.Collection, &node.Key)
	case *hclsyntax.TupleConsExpr:
		addAll(node.Exprs)
	case *hclsyntax.ObjectConsExpr:
		for i := range node.Items {
			add(&node.Items[i].KeyExpr, &node.Items[i].ValueExpr)
		}
	case *hclsyntax.ObjectConsKeyExpr:
		if _, isBare := node.Wrapped.(*hclsyntax.ScopeTraversalExpr); !isBare {
			add(&node.Wrapped)
		}
	case *hclsyntax.ForExpr:
		add(&node.CollExpr, &node.KeyExpr, &node.ValExpr, &node.CondExpr)
	case *hclsyntax.SplatExpr:
		add(&node.Source, &node.Each)
	case *hclsyntax.BinaryOpExpr:
		add(&node.LHS, &node.RHS)
	case *hclsyntax.UnaryOpExpr:
		add(&node.Val)
	case *hclsyntax.TemplateExpr:
		addAll(node.Parts)
	case *hclsyntax.TemplateJoinExpr:
		add(&node.Tuple)
	case *hclsyntax.TemplateWrapExpr:
		add(&node.Wrapped)
	}
	return children
}
