package iam

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Request is one action on one resource, as IAM sees it.
type Request struct {
	// Action is such as dynamodb:Query, and Resource is an ARN.
	Action, Resource string
	// Context has the values of DynamoDB's condition keys.
	Context map[string][]string
	// Tags are the caller's principal tags.
	Tags map[string]string
	// Undocumented lists the keys whose value for this request AWS does not publish.
	Undocumented []string
}

// Outcome is what a policy makes of a request.
type Outcome int

// The outcomes.
const (
	Denied Outcome = iota
	Allowed
	// Undocumented means that the outcome turns on one of the request's undocumented keys.
	Undocumented
)

// Decision is an outcome, with a clause that explains it.
type Decision struct {
	Outcome Outcome
	Reason  string
}

// Decide applies IAM's order: an explicit Deny wins, then an Allow, and otherwise the request is denied.
func (p *Policy) Decide(request Request) Decision {
	var allows, mayAllow, mayDeny, nearest string
	for _, s := range p.statements {
		if !s.covers(request) {
			continue
		}
		failed, open := s.test(request)
		switch {
		case failed != "" && !s.deny:
			nearest = cmp.Or(nearest, fmt.Sprintf("%s covers it, but %s", s.name, failed))
		case failed != "":
		case open != "" && s.deny:
			mayDeny = s.name + " tests " + open
		case open != "":
			mayAllow = s.name + " tests " + open
		case s.deny:
			return Decision{Denied, s.name + " denies it"}
		default:
			allows = cmp.Or(allows, s.name+" allows it")
		}
	}
	switch {
	case allows != "" && mayDeny == "":
		return Decision{Allowed, allows}
	case allows != "" || mayAllow != "":
		return Decision{Undocumented, cmp.Or(mayDeny, mayAllow) + ", whose value for this request AWS does not document"}
	}
	return Decision{Denied, cmp.Or(nearest, "no statement allows "+request.Action+" on "+request.Resource)}
}

func (s statement) covers(request Request) bool {
	return slices.ContainsFunc(s.actions, func(action string) bool {
		return like(strings.ToLower(action), strings.ToLower(request.Action))
	}) && slices.ContainsFunc(s.resources, request.isOn)
}

// test describes the first condition that is false, and names a key that could not be tested.
func (s statement) test(request Request) (failed, open string) {
	for _, c := range s.conditions {
		if slices.Contains(request.Undocumented, c.key) {
			open = c.key
		} else if !c.holds(request) {
			found := cmp.Or(strings.Join(request.values(c.key), ", "), "absent")
			return fmt.Sprintf("its %s fails where %s is %s", c.written, c.key, found), ""
		}
	}
	return "", open
}

// isOn matches the request's ARN part by part. In the last part, a wildcard crosses slashes.
func (r Request) isOn(resource string) bool {
	if resource == "*" {
		return true
	}
	filled, resolved := r.fill(resource)
	return resolved && slices.EqualFunc(strings.SplitN(filled, ":", arnParts), strings.SplitN(r.Resource, ":", arnParts), like)
}

func (r Request) values(key string) []string {
	wanted, isTag := strings.CutPrefix(key, principalTag)
	if !isTag {
		return r.Context[key]
	}
	for name, value := range r.Tags {
		if strings.EqualFold(name, wanted) {
			return []string{value}
		}
	}
	return nil
}

// fill puts in the policy variables. A text with a variable that has no value matches nothing.
func (r Request) fill(text string) (filled string, resolved bool) {
	resolved = true
	filled = variable().ReplaceAllStringFunc(text, func(found string) string {
		values := r.values(strings.Trim(found, "${}"))
		resolved = resolved && values != nil
		return strings.Join(values, "")
	})
	return filled, resolved
}

// like matches a pattern in which * is any run of characters and ? is any one.
func like(pattern, value string) bool {
	expression := strings.NewReplacer(`\*`, ".*", `\?`, ".").Replace(regexp.QuoteMeta(pattern))
	matched, _ := regexp.MatchString("(?s)^"+expression+"$", value) // a quoted pattern always compiles
	return matched
}
