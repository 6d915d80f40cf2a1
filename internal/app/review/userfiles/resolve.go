package userfiles

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"ddblab/internal/base/lists"
)

// Limits on what a template's functions and variables may expand to.
const (
	maxSteps      = 500_000
	bytesPerStep  = 8
	maxResolution = 100 // levels
	maxTextLength = 8 << 10
)

var errNotAnObject = errors.New("its Properties are not a mapping")

// unknown stands in a document for a value that only a deployment would know.
type unknown struct{ error }

func unknownf(format string, args ...any) any { return unknown{fmt.Errorf(format, args...)} }

// firstUnknown says why a resolved value is incomplete, or returns nil.
func firstUnknown(v any) error {
	switch v := v.(type) {
	case unknown:
		return v.error
	case object:
		for _, name := range slices.Sorted(maps.Keys(v)) {
			if err := firstUnknown(v[name]); err != nil {
				return err
			}
		}
	case []any:
		for _, element := range v {
			if err := firstUnknown(element); err != nil {
				return err
			}
		}
	}
	return nil
}

// resolver works out a template's values from its parameters' defaults.
type resolver struct {
	template object
	// serverless is the whole serverless.yml, or nil.
	serverless object
	// included marks a file that uses the variables of a serverless.yml, which may not be at hand.
	included bool
	// tables has the name of each table made so far, by its logical ID.
	tables       map[string]string
	steps, depth int
}

// resolve returns a copy of v with its functions and variables replaced. AWS::NoValue becomes nothing.
func (r *resolver) resolve(v any) any {
	r.steps, r.depth = r.steps+1, r.depth+1
	defer func() { r.depth-- }()
	if r.steps > maxSteps || r.depth > maxResolution {
		return unknownf("it refers to itself, or is nested too deeply")
	}
	switch v := v.(type) {
	case string:
		r.steps += len(v) / bytesPerStep
		if strings.Contains(v, "{{resolve:") {
			return unknownf("%s is looked up at deployment", v)
		}
		if r.serverless != nil || r.included {
			return substitute(v, r.variable)
		}
	case []any:
		elements := []any{}
		for _, element := range v {
			if element = r.resolve(element); element != nil {
				elements = append(elements, element)
			}
		}
		return elements
	case object:
		members := object{}
		for _, name := range slices.Sorted(maps.Keys(v)) {
			if name == "Ref" || name == "Condition" && len(v) == 1 || strings.HasPrefix(name, "Fn::") {
				return r.call(name, v[name])
			}
			if member := r.resolve(v[name]); member != nil {
				members[name] = member
			}
		}
		return members
	}
	return v
}

func (r *resolver) condition(name string) (bool, error) {
	definition := dig(r.template, "Conditions", name)
	if definition == nil {
		return false, fmt.Errorf("there is no condition %s", name)
	}
	value := r.resolve(definition)
	return value == "true", firstUnknown(value)
}

func (r *resolver) ref(name string) any {
	parameter := dig(r.template, "Parameters", name)
	kind, fallback := asText(dig(parameter, "Type")), dig(parameter, "Default")
	switch {
	case name == "AWS::NoValue":
		return nil
	case r.tables[name] != "":
		return r.tables[name]
	case parameter == nil || strings.HasPrefix(kind, "AWS::SSM::Parameter::Value"):
		return unknownf("%s is set at deployment", name)
	case fallback == nil:
		return unknownf("the parameter %s has no default", name)
	case kind == "CommaDelimitedList" || strings.HasPrefix(kind, "List<"):
		return split(strings.ReplaceAll(asText(fallback), ", ", ","), ",")
	}
	return r.resolve(fallback)
}

func (r *resolver) call(function string, argument any) any {
	if written := asList(argument); function == "Fn::If" && len(written) == 3 {
		holds, err := r.condition(asText(written[0]))
		if err != nil {
			return unknown{err}
		} else if holds {
			return r.resolve(written[1])
		}
		return r.resolve(written[2])
	}
	argument = r.resolve(argument)
	if err := firstUnknown(argument); err != nil {
		return unknown{err}
	}
	args := append(slices.Clone(asList(argument)), nil, nil, nil, nil)
	switch function {
	case "Ref":
		return r.ref(asText(argument))
	case "Condition":
		holds, err := r.condition(asText(argument))
		if err != nil {
			return unknown{err}
		}
		return strconv.FormatBool(holds)
	case "Fn::Sub":
		return substitute(asText(argument)+asText(args[0]), func(name string) any {
			if value := dig(args[1], name); value != nil {
				return value
			}
			return r.ref(name)
		})
	case "Fn::Join":
		if parts := asList(args[1]); len(parts)*len(asText(args[0])) <= maxTextLength {
			return bounded(strings.Join(lists.Map(parts, asText), asText(args[0])))
		}
	case "Fn::Split":
		return split(asText(args[1]), asText(args[0]))
	case "Fn::Select":
		if i, err := strconv.Atoi(asText(args[0])); err == nil && i >= 0 && i < len(asList(args[1])) {
			return asList(args[1])[i]
		}
	case "Fn::FindInMap":
		if value := dig(r.template, "Mappings", asText(args[0]), asText(args[1]), asText(args[2])); value != nil {
			return r.resolve(value)
		} else if value := dig(args[3], "DefaultValue"); value != nil {
			return value
		}
	case "Fn::Equals":
		return strconv.FormatBool(asText(args[0]) == asText(args[1]))
	case "Fn::Not":
		return strconv.FormatBool(args[0] != "true")
	case "Fn::And":
		return strconv.FormatBool(!slices.Contains(lists.Map(args, asText), "false"))
	case "Fn::Or":
		return strconv.FormatBool(slices.Contains(lists.Map(args, asText), "true"))
	}
	return unknownf("%s has no value without a deployment", strings.TrimSpace(function+" "+asText(argument)))
}

func split(whole, separator string) any {
	if len(whole) > maxTextLength {
		return bounded(whole)
	}
	var parts []any
	for part := range strings.SplitSeq(whole, separator) {
		parts = append(parts, part)
	}
	return parts
}

func bounded(s string) any {
	if len(s) > maxTextLength {
		return unknownf("it expands to more than %d KB", maxTextLength>>10)
	}
	return s
}

// substitute replaces each outermost ${...}. A text that is one variable takes its value, of whatever kind.
func substitute(s string, lookUp func(name string) any) any {
	var done strings.Builder
	for done.Len() <= maxTextLength {
		before, rest, _ := strings.Cut(s, "${")
		end := indexOutside(rest, '}')
		if end < 0 {
			break
		}
		value := lookUp(rest[:end])
		if s = rest[end+1:]; done.Len() == 0 && before == "" && s == "" {
			return value
		}
		if err := firstUnknown(value); err != nil {
			return unknown{err}
		}
		done.WriteString(before + asText(value))
	}
	return bounded(done.String() + s)
}

// indexOutside finds a character that is not within braces.
func indexOutside(s string, wanted rune) int {
	depth := 0
	for i, c := range s {
		switch {
		case c == wanted && depth == 0:
			return i
		case c == '{':
			depth++
		case c == '}':
			depth--
		}
	}
	return -1
}
