// Package iam evaluates a small subset of AWS identity-based policies against DynamoDB requests.
//
// It follows "Policy evaluation logic" and "Single-valued vs. multivalued context keys" in the IAM
// User Guide, and "Using IAM policy conditions for fine-grained access control" in the DynamoDB
// Developer Guide. Parse refuses anything outside the subset by name, and Decide answers
// Undocumented where those pages do not settle the outcome. docs/iam.md lists the subset.
package iam

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/go-json-experiment/json"
)

// ErrOutsideSubset marks a part of a policy or a request that this package does not evaluate, though AWS may.
var ErrOutsideSubset = errors.New("is outside the subset of IAM that ddblab evaluates")

func outside(what, instead string) error {
	return fmt.Errorf("%s %w; %s", what, ErrOutsideSubset, instead)
}

const (
	languageVersion = "2012-10-17"
	arnParts        = 6
	// maxPolicySize is far above IAM's own limits, which do not count white space.
	maxPolicySize = 64 << 10
)

// Policy is a parsed policy document.
type Policy struct{ statements []statement }

type statement struct {
	name               string
	deny               bool
	actions, resources []string
	conditions         []condition
}

// Parse reads a policy document.
func Parse(document []byte) (*Policy, error) {
	if len(document) > maxPolicySize {
		return nil, fmt.Errorf("the policy is larger than %d KB; shorten it", maxPolicySize>>10)
	}
	var decoded any
	if err := json.Unmarshal(document, &decoded); err != nil {
		return nil, err
	}
	fields, err := elements(decoded, "Version", "Id", "Statement")
	if err != nil {
		return nil, err
	}
	if fields["Version"] != languageVersion {
		return nil, outside("a policy without Version "+languageVersion, "add that Version, which policy variables need")
	}
	listed := oneOrMany(fields["Statement"])
	if len(listed) == 0 {
		return nil, errors.New("the policy has no Statement; add one")
	}
	policy := &Policy{}
	for i, value := range listed {
		s := statement{name: fmt.Sprintf("statement %d", i+1)}
		if err := s.parse(value); err != nil {
			return nil, fmt.Errorf("%s: %w", s.name, err)
		}
		policy.statements = append(policy.statements, s)
	}
	return policy, nil
}

func (s *statement) parse(value any) error {
	fields, err := elements(value, "Sid", "Effect", "Action", "Resource", "Condition")
	if err != nil {
		return err
	}
	if s.deny = fields["Effect"] == "Deny"; !s.deny && fields["Effect"] != "Allow" {
		return errors.New(`its Effect must be "Allow" or "Deny"`)
	}
	if s.actions, err = texts("Action", fields["Action"], checkAction); err != nil {
		return err
	}
	if s.resources, err = texts("Resource", fields["Resource"], checkResource); err != nil {
		return err
	}
	if block, present := fields["Condition"]; present {
		s.conditions, err = parseConditions(block)
	}
	return err
}

// elements reads an object that may have only the known fields.
func elements(value any, known ...string) (map[string]any, error) {
	fields, isObject := value.(map[string]any)
	if !isObject {
		return nil, fmt.Errorf("expected an object in braces, with %s", strings.Join(known, ", "))
	}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if !slices.Contains(known, name) {
			return nil, outside(fmt.Sprintf("the element %q", name), "use "+strings.Join(known, ", "))
		}
	}
	return fields, nil
}

func oneOrMany(value any) []any {
	if list, isList := value.([]any); isList || value == nil {
		return list
	}
	return []any{value}
}

// texts reads a string or a list of them, and checks each.
func texts(name string, value any, check func(string) error) ([]string, error) {
	var all []string
	for _, member := range oneOrMany(value) {
		if truth, isBool := member.(bool); isBool {
			member = fmt.Sprint(truth)
		}
		text, isText := member.(string)
		if !isText {
			return nil, fmt.Errorf("%s has %v; write a string in double quotes", name, member)
		}
		if err := check(text); err != nil {
			return nil, err
		}
		all = append(all, text)
	}
	if all == nil {
		return nil, fmt.Errorf("%s needs a string, or a list of at least one", name)
	}
	return all, nil
}

func checkAction(action string) error {
	if action != "*" && !strings.HasPrefix(strings.ToLower(action), "dynamodb:") {
		return outside(fmt.Sprintf("the action %q", action), "name an action such as dynamodb:Query")
	}
	return nil
}

func checkResource(resource string) error {
	if resource == "*" {
		return nil
	}
	parts := strings.SplitN(resource, ":", arnParts)
	ofDynamoDB := len(parts) == arnParts && parts[0] == "arn" && parts[2] == "dynamodb"
	if !ofDynamoDB || strings.Contains(strings.Join(parts[:arnParts-1], ":"), "${") {
		const instead = "write arn:aws:dynamodb:REGION:ACCOUNT:table/TABLE, with /index/INDEX after it for an index"
		return outside(fmt.Sprintf("the resource %q", resource), instead)
	}
	return checkVariables(resource)
}

var (
	variable    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\$\{[^}]*\}?`) })
	tagVariable = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\$\{aws:PrincipalTag/[\w.:/=+@-]+\}$`) })
)

func checkVariables(text string) error {
	for _, found := range variable().FindAllString(text, -1) {
		if found != "${"+UserID+"}" && !tagVariable().MatchString(found) {
			return outside(fmt.Sprintf("the variable %q", found), "use ${aws:PrincipalTag/KEY}")
		}
	}
	return nil
}
