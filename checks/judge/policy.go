package judge

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"ddblab/checks/play/facts"
	"ddblab/checks/play/history"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/iam"
	"ddblab/labs"
)

// ungraded is an outcome that AWS does not document.
type ungraded struct{ error }

// policy asks the answer's IAM policy about each request that the calls made.
// An outcome that AWS does not document neither passes nor fails: it leaves the answer ungraded.
func (j Judge) policy(ctx context.Context, h *history.History, check *labs.Policy, calls []*history.Call) (evidence, error) {
	policy, err := j.readPolicy(check.File)
	if err != nil {
		return evidence{}, err
	}
	tags, err := j.Oracle.Texts(ctx, check.Tags, facts.Scope(h))
	if err != nil {
		return evidence{}, err
	}
	tables := map[string]iam.Table{}
	for _, table := range h.Tables.Tables() {
		tables[table.Name] = iam.Table{ARN: engine.TableARN(table.Name), PartitionKey: table.PartitionKey[0]}
	}
	var undecided error
	var needed []iam.Request
	for _, sent := range h.Requests {
		if !slices.Contains(calls, sent.Call) {
			continue
		}
		asked, err := iam.Describe(sent.Request, tables)
		if err != nil {
			return evidence{}, err
		}
		for i := range asked {
			asked[i].Tags = tags
		}
		needed = append(needed, asked...)
		request, decision := strictest(policy, asked)
		switch {
		case decision.Outcome == iam.Undocumented:
			const message = "%s cannot be graded: for %s, %s. Write the policy so that it does not depend on that"
			undecided = ungraded{fmt.Errorf(message, check.File, describeAccess(request), decision.Reason)}
		case decision.Outcome == iam.Allowed && check.Expect == labs.Deny:
			return said("%s allows %s: %s.", check.File, describeAccess(request), decision.Reason), nil
		case decision.Outcome == iam.Denied && check.Expect == labs.Allow:
			return said("%s refuses %s: %s.", check.File, describeAccess(request), decision.Reason), nil
		}
	}
	if check.Only {
		if surplus, statement, found := policy.Surplus(needed); found {
			surplus.Tags = nil
			return said("In %s, %s also grants %s.", check.File, statement, describeAccess(surplus)), nil
		}
	}
	return evidence{}, undecided
}

func (j Judge) readPolicy(file string) (*iam.Policy, error) {
	// Reading it as data first tells a missing file or broken JSON in the usual words.
	if _, err := j.Facts.File(file); err != nil {
		return nil, err
	}
	policy, err := iam.Parse([]byte(j.Facts.Answer[file]))
	if err != nil {
		return nil, history.Stopf("%s: %v.", file, err)
	}
	return policy, nil
}

// strictest decides a request that may name several tables, all of which must be allowed.
func strictest(policy *iam.Policy, asked []iam.Request) (request iam.Request, decision iam.Decision) {
	for i, part := range asked {
		if decided := policy.Decide(part); i == 0 || decision.Outcome == iam.Allowed || decided.Outcome == iam.Denied {
			request, decision = part, decided
		}
	}
	return request, decision
}

// describeAccess names a request by what a policy can see of it.
func describeAccess(request iam.Request) string {
	var details []string
	for _, key := range []string{iam.LeadingKeys, iam.Attributes, iam.Select, iam.ReturnValues} {
		if values := request.Context[key]; len(values) > 0 {
			details = append(details, strings.TrimPrefix(key, "dynamodb:")+" "+strings.Join(values, ", "))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(request.Tags)) {
		details = append(details, "caller's "+name+" "+request.Tags[name])
	}
	_, resource, _ := strings.Cut(request.Resource, ":table/")
	action := strings.TrimPrefix(request.Action, "dynamodb:")
	return strings.TrimSuffix(fmt.Sprintf("%s on %s (%s)", action, resource, strings.Join(details, "; ")), " ()")
}
