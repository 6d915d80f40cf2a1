package terraform

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/ext/typeexpr"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
)

// inputs are the values given for a module's variables. Each is worked out when it is first needed.
type inputs map[string]func() value

// resolve returns what the start of a reference stands for, and the rest of the reference.
func (m *module) resolve(reference hcl.Traversal, bound names) (value, hcl.Traversal) {
	root, at := reference.RootName(), reference.SourceRange()
	if v, has := bound[root]; has {
		return v, reference[1:]
	}
	name := stepName(reference, 1)
	if name == "" {
		return unknownf(at, "%s is not defined", root), nil
	}
	address := root + "." + name
	if v, has := m.values[address]; has {
		return v, reference[2:]
	}
	switch root {
	case "var", "local":
		m.values[address] = unknownf(at, "%s depends on itself", address)
		if root == "var" {
			m.values[address] = m.variable(name, at)
		} else {
			m.values[address] = m.local(name, at)
		}
		return m.values[address], reference[2:]
	case "data":
		address += "." + stepName(reference, 2)
	}
	return unknownf(at, "%s has a value only when Terraform runs", address), nil
}

func stepName(reference hcl.Traversal, step int) string {
	if step < len(reference) {
		switch step := reference[step].(type) {
		case hcl.TraverseAttr:
			return step.Name
		case hcl.TraverseIndex:
			if step.Key.Type() == cty.String {
				return step.Key.AsString()
			}
		}
	}
	return ""
}

func (m *module) local(name string, at hcl.Range) value {
	if local := m.locals[name]; local != nil {
		return m.evaluate(local.Expr, m, nil)
	}
	return unknownf(at, "local.%s is not defined in the files that were given", name)
}

func (m *module) variable(name string, at hcl.Range) value {
	declaration, given := m.variables[name], m.inputs[name]
	switch {
	case declaration == nil && given == nil:
		return unknownf(at, "var.%s is not declared in the files that were given", name)
	case declaration == nil:
		return given()
	}
	fallback := declaration.Body.Attributes["default"]
	var v value
	if given != nil {
		v = given()
	}
	if given == nil || v.IsNull() && fallback != nil && m.argument(declaration, "nullable", nil) == "false" {
		if fallback == nil {
			return unknownf(declaration.Range(), "var.%s has no default, and no .tfvars file sets it", name)
		}
		v = m.evaluate(fallback.Expr, m, nil)
	}
	return m.typed(v, declaration)
}

// typed converts a variable's value to its type, and fills in the defaults of optional attributes.
func (m *module) typed(v value, declaration *hclsyntax.Block) value {
	constraint := declaration.Body.Attributes["type"]
	if constraint == nil {
		return v
	}
	// HCL works out the defaults by itself, so they must be watched first.
	_ = hclsyntax.VisitAll(constraint.Expr, func(node hclsyntax.Node) hcl.Diagnostics {
		if call, ok := node.(*hclsyntax.FunctionCallExpr); ok && call.Name == "optional" && len(call.Args) == 2 {
			call.Args[1] = m.watch(call.Args[1])
		}
		return nil
	})
	kind, defaults, mistakes := typeexpr.TypeConstraintWithDefaults(constraint.Expr)
	if mistakes.HasErrors() { // such as the "list" of Terraform 0.11
		return v
	}
	const partsPerStep = 32
	largest := sizeOf(v.Value, 0) * sizeOfType(kind, 0) // every part of the value may grow by the whole type
	if largest > maxSteps || !m.spend(declaration.Range(), largest/partsPerStep) {
		return unknownf(declaration.Range(), "%v", errTooLarge)
	}
	if defaults != nil && !v.IsNull() {
		v.Value = defaults.Apply(v.Value)
	}
	if sizeOf(v.Value, 0) > maxValueParts {
		return unknownf(declaration.Range(), "%v", errTooLarge)
	}
	converted, err := convert.Convert(v.Value, kind)
	if err != nil {
		return unknownf(declaration.Range(), "the value of var.%s does not fit its type: %v", declaration.Labels[0], err)
	}
	return value{converted, v.causes}
}
