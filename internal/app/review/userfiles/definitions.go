package userfiles

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"github.com/go-json-experiment/json"

	"ddblab/internal/dynamo/engine/api"
)

const onDemand, provisioned = "PAY_PER_REQUEST", "PROVISIONED"

func (l *loader) readDefinitions(s *source) error {
	before, leftOut := len(l.Tables), l.leftOut
	var err error
	if s.format == yamlDefinitions {
		var document any
		if document, err = l.readYAML(s); err == nil {
			err = l.define(s, document)
		}
	} else {
		j := newJSONStream(s)
		err = j.each(func() error {
			raw, err := j.ReadValue()
			if err != nil {
				return err
			}
			if s.format == workbenchModel {
				return l.readModel(s, raw)
			}
			if s.format == terraformState {
				return l.readTerraformState(s, raw)
			}
			document, err := l.parseJSON(s, raw)
			if err != nil {
				return err
			}
			return l.define(s, document)
		})
	}
	if err == nil && len(l.Tables) == before && l.leftOut == leftOut {
		l.note(s, "it defines no DynamoDB table")
	}
	return err
}

// define creates the tables of a template, a CreateTable request, a description, or a list of those.
func (l *loader) define(s *source, document any) error {
	if list, ok := document.([]any); ok {
		for _, one := range list {
			if err := l.define(s, one); err != nil {
				return err
			}
		}
		return nil
	}
	root := asObject(document)
	for _, name := range []string{"Table", "TableDescription"} {
		if description, ok := root[name].(object); ok {
			return l.defineRequested(s, description)
		}
	}
	switch {
	case root["KeySchema"] != nil || root["AttributeDefinitions"] != nil || root["GlobalTableSourceArn"] != nil:
		return l.defineRequested(s, root)
	case asText(root["TemplateBody"]) != "":
		return errors.New("its template is inside a string; fetch it with --query TemplateBody --output text")
	case root["TemplateBody"] != nil:
		root = asObject(root["TemplateBody"])
	case root["Items"] != nil || root["Item"] != nil:
		return errors.New("items are not read from YAML; fetch them with --output json")
	case root["patterns"] != nil:
		return errors.New("this is a patterns file; give it to ddblab review after --patterns")
	}
	return l.defineResources(s, root)
}

// defineRequested creates the table of a CreateTable request or a description.
func (l *loader) defineRequested(s *source, all object) error {
	name := cmp.Or(asText(all["TableName"]), "the table")
	if l.leaveOutReplica(s, name, all) {
		return nil
	}
	strangers := l.noteStrangers(s, name, all, apiNames)
	return withStrangers(l.defineTable(s, all), strangers)
}

// defineTable creates a table from the members that CreateTable, DescribeTable and CloudFormation share.
func (l *loader) defineTable(s *source, all object) error {
	if all["VectorIndexes"] != nil { // which may be all that needs some of the attributes
		dropUnusedAttributes(all)
	}
	wanted := object{
		"BillingMode": dig(all, "BillingModeSummary", "BillingMode"),
		"TableClass":  dig(all, "TableClassSummary", "TableClass"),
	}
	for _, name := range slices.Concat(keyMembers, settingMembers) {
		if all[name] != nil {
			wanted[name] = all[name]
		}
	}
	for _, index := range indexesOf(all) {
		maps.DeleteFunc(asObject(index), func(_ string, member any) bool { return firstUnknown(member) != nil })
	}
	view := asText(dig(all, "StreamSpecification", "StreamViewType"))
	delete(wanted, "StreamSpecification")

	in := new(api.CreateTableInput)
	data, err := json.Marshal(wanted)
	if err == nil {
		err = json.Unmarshal(data, in, json.StringifyNumbers(true))
	}
	if err != nil {
		return wrongShape(err)
	}
	if in.TableName == "" {
		return errors.New("the definition has no TableName; add one")
	}
	if view != "" && dig(all, "StreamSpecification", "StreamEnabled") != "false" {
		in.StreamSpecification = &api.StreamSpecification{StreamEnabled: true, StreamViewType: view}
	}
	if rates := in.ProvisionedThroughput; in.BillingMode == onDemand && rates != nil && *rates != (api.ProvisionedThroughput{}) {
		l.note(s, "%s is on demand, so its ProvisionedThroughput was not used; CreateTable refuses the two together", in.TableName)
	}
	tidy(in)
	l.noteUnmodelled(s, in.TableName, all)
	_, err = l.create(s, in)
	return err
}

// tidy removes what descriptions and templates write for "none", and CreateTable refuses.
func tidy(in *api.CreateTableInput) {
	if len(in.LocalSecondaryIndexes) == 0 {
		in.LocalSecondaryIndexes = nil
	}
	if len(in.GlobalSecondaryIndexes) == 0 {
		in.GlobalSecondaryIndexes = nil
	}
	if rates := in.ProvisionedThroughput; rates != nil && *rates == (api.ProvisionedThroughput{}) {
		in.BillingMode = cmp.Or(in.BillingMode, onDemand)
	}
	if in.BillingMode == onDemand {
		in.ProvisionedThroughput = nil
	}
	var projections []*api.Projection
	for i, index := range in.GlobalSecondaryIndexes {
		if in.BillingMode == onDemand {
			in.GlobalSecondaryIndexes[i].ProvisionedThroughput = nil
		}
		projections = append(projections, index.Projection)
	}
	for _, index := range in.LocalSecondaryIndexes {
		projections = append(projections, index.Projection)
	}
	for _, p := range projections {
		if p != nil && len(p.NonKeyAttributes) == 0 {
			p.NonKeyAttributes = nil
		}
	}
}
