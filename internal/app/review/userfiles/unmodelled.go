package userfiles

import (
	"cmp"
	"slices"
	"strings"
)

// noteUnmodelled says what a table has that changes its items or its cost on AWS, and not here.
func (l *loader) noteUnmodelled(s *source, table string, all object) {
	for _, index := range asList(all["VectorIndexes"]) {
		l.note(s, "the vector index %s of %s is not modelled, so its storage and its writes are not counted",
			cmp.Or(asText(dig(index, "IndexName")), "(unnamed)"), table)
	}
	if firstUnknown(all["VectorIndexes"]) != nil && asList(all["VectorIndexes"]) == nil {
		l.note(s, "any vector index of %s is not modelled", table)
	}
	if expiry := all["TimeToLiveSpecification"]; expiry != nil && dig(expiry, "Enabled") != "false" {
		l.note(s, "the time to live of %s is not applied, so no item expires", table)
	}
	if all["ImportSourceSpecification"] != nil {
		l.note(s, "the items that %s imports from S3 were not read; download them and name those files too", table)
	}
	if all["KinesisStreamSpecification"] != nil {
		l.note(s, "the Kinesis stream of %s is not modelled", table)
	}
	// A template lists the table's own region among the replicas, and a description need not.
	if replicas := len(asList(all["Replicas"])); replicas > 1 || replicas == 1 && all["TableArn"] != nil {
		l.note(s, "the replicas of %s are not modelled, so its figures are those of one region", table)
	}
}

// leaveOutReplica reports whether a definition takes its keys from a table elsewhere.
func (l *loader) leaveOutReplica(s *source, table string, all object) bool {
	if all["GlobalTableSourceArn"] == nil || all["KeySchema"] != nil {
		return false
	}
	l.leftOut++
	l.note(s, "%s is left out, since it is a replica and takes its keys from its GlobalTableSourceArn; give that table's definition", table)
	return true
}

// noteOtherResource says where a resource that is no table may hold one, or change one.
func (l *loader) noteOtherResource(s *source, id string, resource any) {
	switch kind := asText(dig(resource, "Type")); {
	case strings.HasPrefix(id, "Fn::") || asText(resource) != "" || strings.HasSuffix(kind, "::MODULE"):
		l.note(s, "%s was not expanded, so any table in it is missing", id)
	case slices.Contains([]string{"AWS::CloudFormation::Stack", "AWS::CloudFormation::StackSet", "AWS::Serverless::Application"}, kind):
		where := cmp.Or(asText(dig(resource, "Metadata", "aws:asset:path")), asText(dig(resource, "Properties", "TemplateURL")),
			asText(dig(resource, "Properties", "Location")), "its template")
		if !l.isGiven(s, where) {
			l.note(s, "the nested stack %s was not followed; if it has tables, name %s too", id, where)
		} else if dig(resource, "Properties", "Parameters") != nil {
			l.note(s, "the parameters of the nested stack %s were not passed to %s, which takes its defaults", id, where)
		}
	case kind == "Custom::DynamoDBReplica":
		l.note(s, "the replica %s is not modelled, so the figures are those of one region", id)
	case strings.HasPrefix(kind, "Custom::") && strings.Contains(strings.ToLower(kind), "dynamo"):
		l.note(s, "the custom resource %s (%s) was not read; if it makes a table, give the output of aws dynamodb describe-table", id, kind)
	}
}

// noteRewriters names the macros and plugins that may add tables or change them.
func (l *loader) noteRewriters(s *source, root object) {
	for _, transform := range append(asList(root["Transform"]), root["Transform"]) {
		name := cmp.Or(asText(transform), asText(dig(transform, "Name")))
		if name != "" && !strings.HasPrefix(name, "AWS::") || name == "AWS::Include" {
			l.note(s, "the macro %s was not run, so what it adds or changes is missing", name)
		}
	}
	for _, plugin := range asList(root["plugins"]) {
		if name := asText(plugin); strings.Contains(name, "dynamo") && strings.Contains(name, "scaling") {
			l.note(s, "the auto scaling of the plugin %s is not modelled", name)
		}
	}
}
