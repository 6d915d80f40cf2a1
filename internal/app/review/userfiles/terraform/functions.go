package terraform

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
	"github.com/zclconf/go-cty/cty/function"
	"github.com/zclconf/go-cty/cty/function/stdlib"
)

// functions are those of Terraform's that depend on their arguments alone, and that tables are written with.
func functions() map[string]function.Function {
	anyType := cty.DynamicPseudoType
	return map[string]function.Function{
		"abs": stdlib.AbsoluteFunc, "ceil": stdlib.CeilFunc, "floor": stdlib.FloorFunc, "max": stdlib.MaxFunc, "min": stdlib.MinFunc,

		"chomp": stdlib.ChompFunc, "lower": stdlib.LowerFunc, "upper": stdlib.UpperFunc, "title": stdlib.TitleFunc,
		"split": stdlib.SplitFunc, "substr": stdlib.SubstrFunc, "trim": stdlib.TrimFunc, "trimspace": stdlib.TrimSpaceFunc,
		"trimprefix": stdlib.TrimPrefixFunc, "trimsuffix": stdlib.TrimSuffixFunc,
		"startswith": textTest(strings.HasPrefix), "endswith": textTest(strings.HasSuffix), "strcontains": textTest(strings.Contains),
		"format": guarded(stdlib.FormatFunc, isNarrow), "formatlist": guarded(stdlib.FormatListFunc, isNarrow),
		"regex": guarded(stdlib.RegexFunc, isSmallProduct), "regexall": guarded(stdlib.RegexAllFunc, isSmallProduct),
		"join": guarded(stdlib.JoinFunc, isSmallProduct), "replace": guarded(lenient(3, replace), isSmallProduct),
		"jsondecode": guarded(stdlib.JSONDecodeFunc, isShallow), "jsonencode": stdlib.JSONEncodeFunc,

		"coalescelist": stdlib.CoalesceListFunc, "compact": stdlib.CompactFunc, "concat": stdlib.ConcatFunc,
		"contains": stdlib.ContainsFunc, "distinct": stdlib.DistinctFunc, "element": stdlib.ElementFunc, "flatten": stdlib.FlattenFunc,
		"keys": stdlib.KeysFunc, "merge": stdlib.MergeFunc, "range": stdlib.RangeFunc, "reverse": stdlib.ReverseListFunc,
		"slice": stdlib.SliceFunc, "sort": stdlib.SortFunc, "values": stdlib.ValuesFunc, "zipmap": stdlib.ZipmapFunc,
		"setintersection": stdlib.SetIntersectionFunc, "setsubtract": stdlib.SetSubtractFunc, "setunion": stdlib.SetUnionFunc,
		"setproduct": guarded(stdlib.SetProductFunc, hasFewCombinations),
		"coalesce":   lenient(1, coalesce), "length": lenient(1, length), "lookup": lenient(2, lookup), "one": lenient(1, one),
		"alltrue": lenient(1, finding(cty.False)), "anytrue": lenient(1, finding(cty.True)),

		"tobool": stdlib.MakeToFunc(cty.Bool), "tonumber": stdlib.MakeToFunc(cty.Number), "tostring": stdlib.MakeToFunc(cty.String),
		"tolist": stdlib.MakeToFunc(cty.List(anyType)), "toset": stdlib.MakeToFunc(cty.Set(anyType)),
		"tomap": stdlib.MakeToFunc(cty.Map(anyType)),
	}
}

type implementation func(args []cty.Value) (cty.Value, error)

// lenient makes a function that takes arguments of any kind, and at least so many.
func lenient(least int, run implementation) function.Function {
	anything := function.Parameter{Name: "value", Type: cty.DynamicPseudoType, AllowNull: true, AllowUnknown: true, AllowDynamicType: true}
	return function.New(&function.Spec{
		Params:   slices.Repeat([]function.Parameter{anything}, least),
		VarParam: &anything,
		Type:     function.StaticReturnType(cty.DynamicPseudoType),
		Impl:     func(args []cty.Value, _ cty.Type) (cty.Value, error) { return run(args) },
	})
}

// guarded keeps a function from arguments that would make it use too much memory before its result can be measured.
// The result is then unknown, not an error, so that try does not take its fallback.
func guarded(f function.Function, isSafe func([]cty.Value) bool) function.Function {
	return function.New(&function.Spec{
		Params:   f.Params(),
		VarParam: f.VarParam(),
		Type:     function.StaticReturnType(cty.DynamicPseudoType),
		Impl: func(args []cty.Value, _ cty.Type) (cty.Value, error) {
			if !isSafe(args) {
				return cty.DynamicVal, nil
			}
			return f.Call(args)
		},
	})
}

func isSmallProduct(args []cty.Value) bool {
	product := 1
	for _, argument := range args {
		product = min(product*sizeOf(argument, 0), maxValueParts+1)
	}
	return product <= maxValueParts
}

func isNarrow(args []cty.Value) bool {
	size := sizeOf(cty.TupleVal(args[1:]), 0) * sizeOf(args[0], 0)
	return size <= maxValueParts && !regexp.MustCompile(`%[^a-zA-Z%]*\d{3}`).MatchString(args[0].AsString())
}

func isShallow(args []cty.Value) bool {
	const mostBrackets = 500
	return strings.Count(args[0].AsString(), "[")+strings.Count(args[0].AsString(), "{") <= mostBrackets
}

func hasFewCombinations(args []cty.Value) bool {
	product := 1
	for _, argument := range args {
		if argument.IsKnown() && argument.CanIterateElements() {
			product = min(product*argument.LengthInt(), maxElements+1)
		}
	}
	return product <= maxElements
}

func textTest(test func(s, part string) bool) function.Function {
	return function.New(&function.Spec{
		Params: []function.Parameter{{Name: "string", Type: cty.String}, {Name: "part", Type: cty.String}},
		Type:   function.StaticReturnType(cty.Bool),
		Impl: func(args []cty.Value, _ cty.Type) (cty.Value, error) {
			return cty.BoolVal(test(args[0].AsString(), args[1].AsString())), nil
		},
	})
}

// The rest are missing from cty, or differ there from Terraform's.

func replace(args []cty.Value) (_ cty.Value, err error) {
	texts := make([]cty.Value, len(args))
	for i, argument := range args {
		if texts[i], err = convert.Convert(argument, cty.String); err != nil {
			return cty.NilVal, err
		}
	}
	if texts[1].IsKnown() && !texts[1].IsNull() {
		if old := texts[1].AsString(); len(old) > 1 && old[0] == '/' && old[len(old)-1] == '/' {
			return stdlib.RegexReplace(texts[0], cty.StringVal(old[1:len(old)-1]), texts[2])
		}
	}
	return stdlib.ReplaceFunc.Call(texts)
}

func coalesce(args []cty.Value) (cty.Value, error) {
	for _, argument := range args {
		if !argument.IsNull() && !argument.RawEquals(cty.StringVal("")) {
			return argument, nil
		}
	}
	return cty.NilVal, errors.New("every argument is null or empty")
}

func length(args []cty.Value) (cty.Value, error) {
	switch of := args[0]; {
	case of.Type() == cty.String:
		return stdlib.Strlen(of)
	case of.Type().IsObjectType() && !of.IsNull():
		return cty.NumberIntVal(int64(len(of.Type().AttributeTypes()))), nil
	}
	return stdlib.Length(args[0])
}

func lookup(args []cty.Value) (cty.Value, error) {
	found, mistakes := hcl.Index(args[0], args[1], nil)
	switch {
	case !mistakes.HasErrors():
		return found, nil
	case len(args) > 2 && !args[0].IsNull():
		return args[2], nil
	}
	return cty.NilVal, errors.New("there is no such key")
}

func elementsOf(list cty.Value) ([]cty.Value, error) {
	if list.IsNull() || !list.CanIterateElements() {
		return nil, errors.New("the argument must be a list")
	}
	return list.AsValueSlice(), nil
}

func one(args []cty.Value) (cty.Value, error) {
	if !args[0].IsKnown() {
		return cty.DynamicVal, nil
	}
	elements, err := elementsOf(args[0])
	if len(elements) > 1 {
		return cty.NilVal, errors.New("the list has more than one element")
	}
	return append(elements, cty.NullVal(cty.DynamicPseudoType))[0], err
}

// finding gives the wanted truth value if any element has it, and else the other.
func finding(wanted cty.Value) implementation {
	return func(args []cty.Value) (cty.Value, error) {
		list, err := convert.Convert(args[0], cty.List(cty.Bool))
		if err != nil || !list.IsWhollyKnown() {
			return cty.UnknownVal(cty.Bool), err
		}
		elements, err := elementsOf(list)
		if slices.ContainsFunc(elements, func(e cty.Value) bool { return e.RawEquals(cty.True) == wanted.True() }) {
			return wanted, err
		}
		return wanted.Not(), err
	}
}
