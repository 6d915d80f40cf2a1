package iam

import (
	"slices"
	"strings"
)

// tableActions are what a wildcard is tried against: DynamoDB's chief actions on a table or an index,
// from the Service Authorization Reference. A transaction is authorised as the actions on its items.
const tableActions = `Scan DeleteItem BatchWriteItem PartiQLSelect PartiQLInsert PartiQLUpdate PartiQLDelete
	GetItem BatchGetItem Query PutItem UpdateItem ConditionCheckItem
	CreateTable DescribeTable UpdateTable DeleteTable DescribeTimeToLive UpdateTimeToLive
	CreateBackup DescribeContinuousBackups UpdateContinuousBackups RestoreTableFromBackup RestoreTableToPointInTime
	ExportTableToPointInTime ImportTable GetResourcePolicy PutResourcePolicy DeleteResourcePolicy
	EnableKinesisStreamingDestination DisableKinesisStreamingDestination
	DescribeContributorInsights UpdateContributorInsights ListTagsOfResource TagResource UntagResource`

// Surplus finds an action or a resource that the policy grants and that none of the needed requests uses.
// It reads the statements instead of trying requests, so denying some samples hides nothing: a grant counts
// whatever its conditions, unless a Deny without conditions takes it back.
func (p *Policy) Surplus(needed []Request) (surplus Request, statementName string, found bool) {
	if len(needed) == 0 {
		return Request{}, "", false
	}
	for _, s := range p.statements {
		for _, resource := range s.resourcesToTry(needed) {
			for _, action := range s.actionsToTry() {
				tried := Request{Action: action, Resource: resource, Tags: needed[0].Tags}
				wanted := slices.ContainsFunc(needed, func(r Request) bool { return strings.EqualFold(r.Action, action) }) &&
					slices.ContainsFunc(needed, func(r Request) bool { return r.Resource == resource })
				if !wanted && s.grants(tried) && !p.alwaysDenies(tried) {
					return tried, s.name, true
				}
			}
		}
	}
	return Request{}, "", false
}

// grants leaves out a Query of an index under LeadingKeys, since AWS does not document what that admits.
func (s statement) grants(request Request) bool {
	if strings.Contains(request.Resource, "/index/") {
		byKey := slices.ContainsFunc(s.conditions, func(c condition) bool { return c.key == LeadingKeys })
		if request.Action != "dynamodb:Scan" && (request.Action != "dynamodb:Query" || byKey) {
			return false
		}
	}
	return !s.deny && s.covers(request)
}

func (p *Policy) alwaysDenies(request Request) bool {
	return slices.ContainsFunc(p.statements, func(s statement) bool { return s.deny && s.conditions == nil && s.covers(request) })
}

func (s statement) actionsToTry() []string {
	var actions []string
	for name := range strings.FieldsSeq(tableActions) {
		actions = append(actions, "dynamodb:"+name)
	}
	for _, action := range s.actions {
		if !strings.ContainsAny(action, "*?") {
			actions = append(actions, action)
		}
	}
	return actions
}

// resourcesToTry gives the needed resources, and for each of the statement's own an example in their account.
func (s statement) resourcesToTry(needed []Request) []string {
	var resources []string
	for _, request := range needed {
		resources = append(resources, request.Resource)
	}
	account, _, _ := strings.Cut(needed[0].Resource, ":table/")
	resources = append(resources, account+":table/Other")
	for _, pattern := range s.resources {
		filled, _ := needed[0].fill(pattern)
		if _, name, isTable := strings.Cut(filled, ":table/"); isTable {
			resources = append(resources, account+":table/"+strings.NewReplacer("*", "Other", "?", "X").Replace(name))
		}
	}
	return resources
}
