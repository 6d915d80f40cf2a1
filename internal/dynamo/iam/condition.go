package iam

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// The condition keys that DynamoDB supplies.
const (
	LeadingKeys  = "dynamodb:LeadingKeys"
	Attributes   = "dynamodb:Attributes"
	Select       = "dynamodb:Select"
	ReturnValues = "dynamodb:ReturnValues"
)

// UserID is a policy variable. Whoever knows the caller puts its value in a request's Context.
const UserID = "aws:userid"

const (
	principalTag = "aws:PrincipalTag/"
	forAll       = "ForAllValues"
	forAny       = "ForAnyValue"
	null         = "Null"
)

// condition is one key under one operator.
type condition struct {
	// written is the operator as the policy spells it.
	written, key  string
	set, operator string
	ifExists      bool
	values        []string
}

func parseConditions(block any) ([]condition, error) {
	operators, isObject := block.(map[string]any)
	if !isObject {
		return nil, errors.New(`its Condition must look like {"OPERATOR": {"KEY": "VALUE"}}`)
	}
	var conditions []condition
	for _, written := range slices.Sorted(maps.Keys(operators)) {
		c, err := parseOperator(written)
		if err != nil {
			return nil, err
		}
		keys, isObject := operators[written].(map[string]any)
		if !isObject {
			return nil, fmt.Errorf(`%s must be followed by {"KEY": "VALUE"}`, written)
		}
		for _, c.key = range slices.Sorted(maps.Keys(keys)) {
			if err := c.checkKey(); err != nil {
				return nil, err
			}
			if c.values, err = texts(c.key, keys[c.key], c.checkValue); err != nil {
				return nil, err
			}
			conditions = append(conditions, c)
		}
	}
	return conditions, nil
}

func parseOperator(written string) (condition, error) {
	c := condition{written: written, operator: written}
	if set, rest, found := strings.Cut(written, ":"); found && (set == forAll || set == forAny) {
		c.set, c.operator = set, rest
	}
	c.operator, c.ifExists = strings.CutSuffix(c.operator, "IfExists")
	if written != null && !slices.Contains([]string{"StringEquals", "StringNotEquals", "StringLike", "StringNotLike"}, c.operator) {
		return c, outside(fmt.Sprintf("the operator %q", written), "use StringEquals, StringLike, their Not forms, or Null")
	}
	return c, nil
}

func (c condition) checkKey() error {
	multivalued := c.key == LeadingKeys || c.key == Attributes
	switch {
	case !multivalued && c.key != Select && c.key != ReturnValues && !strings.HasPrefix(c.key, principalTag):
		known := strings.Join([]string{LeadingKeys, Attributes, Select, ReturnValues}, ", ") + " or " + principalTag + "KEY"
		return outside(fmt.Sprintf("the condition key %q", c.key), "use "+known)
	case multivalued && c.set == "" && c.operator != null:
		return outside(c.written+" on "+c.key, "that key holds a set of values, so write "+forAll+":"+c.written)
	case !multivalued && c.set != "":
		return outside(c.written+" on "+c.key, "that key holds one value, so leave out "+c.set)
	}
	return nil
}

func (c condition) checkValue(value string) error {
	if c.operator == null && value != "true" && value != "false" {
		return fmt.Errorf(`under Null, %s must be "true" or "false"`, c.key)
	}
	return checkVariables(value)
}

// holds tests the values that the request has for the key. None means that the key is absent.
func (c condition) holds(request Request) bool {
	given := request.values(c.key)
	if c.operator == null {
		return slices.Contains(c.values, fmt.Sprint(len(given) == 0))
	}
	negated := strings.Contains(c.operator, "Not")
	if len(given) == 0 {
		return c.ifExists || c.set == forAll || c.set == "" && negated
	}
	passes := func(value string) bool {
		return negated != slices.ContainsFunc(c.values, func(pattern string) bool {
			filled, resolved := request.fill(pattern)
			return resolved && (filled == value || strings.HasSuffix(c.operator, "Like") && like(filled, value))
		})
	}
	if c.set == forAll {
		return !slices.ContainsFunc(given, func(value string) bool { return !passes(value) })
	}
	return slices.ContainsFunc(given, passes)
}
