package checks

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/iam"
	"ddblab/labs"
)

// judgePolicy asks the answer's IAM policy about each request that the calls made.
// An outcome that AWS does not document neither passes nor fails: it leaves the answer ungraded.
func (r *run) judgePolicy(check *labs.Policy, calls []*call) (evidence, error) {
	policy, err := r.policy(check.File)
	if err != nil {
		return evidence{}, err
	}
	tags, err := r.env(&labs.Step{Env: check.Tags}, nil)
	if err != nil {
		return evidence{}, err
	}
	tables := map[string]iam.Table{}
	for _, table := range r.engine.Tables() {
		tables[table.Name] = iam.Table{ARN: engine.TableARN(table.Name), PartitionKey: table.PartitionKey[0]}
	}
	var ungraded error
	var needed []iam.Request
	for _, sent := range r.requests {
		if !slices.Contains(calls, sent.call) {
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
			ungraded = fmt.Errorf("%s is neither passed nor failed: for %s, %s. Write the policy so that it does not depend on that", check.File, describeAccess(request), decision.Reason)
		case decision.Outcome == iam.Allowed && check.Expect == labs.Deny:
			return evidence{sentence: fmt.Sprintf("%s lets through %s: %s.", check.File, describeAccess(request), decision.Reason)}, nil
		case decision.Outcome == iam.Denied && check.Expect == labs.Allow:
			return evidence{sentence: fmt.Sprintf("%s refuses %s: %s.", check.File, describeAccess(request), decision.Reason)}, nil
		}
	}
	if check.Only {
		if surplus, statement, found := policy.Surplus(needed); found {
			surplus.Tags = nil
			return evidence{sentence: fmt.Sprintf("In %s, %s also grants %s.", check.File, statement, describeAccess(surplus))}, nil
		}
	}
	if len(r.findings) > 0 {
		return evidence{}, nil
	}
	return evidence{}, ungraded
}

func (g *grading) policy(file string) (*iam.Policy, error) {
	// Reading it as data first tells a missing file or broken JSON in the usual words.
	if _, err := g.answerFile([]any{file}); err != nil {
		return nil, err
	}
	policy, err := iam.Parse([]byte(g.answer[file]))
	if err != nil {
		return nil, faultf("%s: %v.", file, err)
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
	return strings.TrimSuffix(fmt.Sprintf("%s on %s (%s)", strings.TrimPrefix(request.Action, "dynamodb:"), resource, strings.Join(details, "; ")), " ()")
}
