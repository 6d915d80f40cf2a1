package userfiles

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/go-json-experiment/json"

	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/api"
)

const onDemand, provisioned = "PAY_PER_REQUEST", "PROVISIONED"

// The members of a definition that change how a table behaves here.
var (
	keyMembers     = []string{"TableName", "AttributeDefinitions", "KeySchema", "LocalSecondaryIndexes", "GlobalSecondaryIndexes"}
	settingMembers = []string{
		"BillingMode", "ProvisionedThroughput", "OnDemandThroughput", "WarmThroughput", "TableClass", "StreamSpecification",
	}
)

func (l *loader) readDefinitions(s *source) error {
	before := len(l.Tables)
	var err error
	if s.format == yamlDefinitions {
		var document any
		if document, err = readYAML(s); err == nil {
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
			var document any
			if err := json.Unmarshal(raw, &document); err != nil {
				return wrongShape(err)
			}
			return l.define(s, scalarsAsText(document))
		})
	}
	if err == nil && len(l.Tables) == before {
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
			return l.defineTable(s, description)
		}
	}
	if root["KeySchema"] != nil || root["AttributeDefinitions"] != nil {
		return l.defineTable(s, root)
	}
	return l.defineResources(s, root)
}

// defineTable creates a table from the members that CreateTable, DescribeTable and CloudFormation share.
func (l *loader) defineTable(s *source, all object) error {
	known := slices.Concat(keyMembers, settingMembers)
	wanted := object{
		"BillingMode": dig(all, "BillingModeSummary", "BillingMode"),
		"TableClass":  dig(all, "TableClassSummary", "TableClass"),
	}
	for _, name := range slices.Sorted(maps.Keys(all)) {
		if slices.Contains(known, name) {
			wanted[name] = all[name]
		} else if meant := text.Closest(name, known[1:]); meant != "" && all[meant] == nil && len(name) <= len(meant)+2 {
			return fmt.Errorf("a table has no %s; write %s", name, meant)
		}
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
