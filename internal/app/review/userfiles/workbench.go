package userfiles

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/schema"
)

// modelTable is a table of a NoSQL Workbench model.
type modelTable struct {
	TableName string
	modelIndex
	GlobalSecondaryIndexes []modelIndex
	BillingMode            string
	TableData              []jsontext.Value
	TableFacets            []struct {
		FacetName string
		TableData []jsontext.Value
	}
}

type modelIndex struct {
	IndexName                   string
	KeyAttributes               struct{ PartitionKey, SortKey api.AttributeDefinition }
	Projection                  api.Projection
	ProvisionedCapacitySettings struct {
		ProvisionedThroughput             *api.ProvisionedThroughput
		AutoScalingRead, AutoScalingWrite struct {
			ScalableTargetRequest struct{ MaxCapacity int64 }
		}
	}
}

// scaling has the maximums of auto scaling. An index without capacity of its own has the table's.
func (m modelTable) scaling() map[Scalable]int64 {
	maximums := map[Scalable]int64{}
	for _, index := range append(m.GlobalSecondaryIndexes, m.modelIndex) {
		settings := index.ProvisionedCapacitySettings
		if settings.ProvisionedThroughput == nil {
			settings = m.ProvisionedCapacitySettings
		}
		maximums[Scalable{Index: index.IndexName}] = settings.AutoScalingRead.ScalableTargetRequest.MaxCapacity
		maximums[Scalable{Index: index.IndexName, Write: true}] = settings.AutoScalingWrite.ScalableTargetRequest.MaxCapacity
	}
	maps.DeleteFunc(maximums, func(_ Scalable, most int64) bool { return most == 0 })
	return maximums
}

func (l *loader) readModel(s *source, raw jsontext.Value) error {
	var model struct{ DataModel []modelTable }
	if err := json.Unmarshal(raw, &model); err != nil {
		return wrongShape(err)
	}
	f := &itemFile{loader: l, source: s, repeatsItems: true}
	for _, m := range model.DataModel {
		t, err := l.create(s, m.definition())
		if err != nil {
			return err
		}
		l.noteScaling(s, t, m.scaling())
		err = f.storeModelled(t, "TableData", m.TableData)
		for _, facet := range m.TableFacets {
			err = cmp.Or(err, f.storeModelled(t, "the facet "+facet.FacetName, facet.TableData))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (f *itemFile) storeModelled(t *Table, where string, items []jsontext.Value) error {
	for i, raw := range items {
		r := record{place: func() string { return fmt.Sprintf(", item %d of %s", i+1, where) }}
		if r.item, r.fault = item.ParseJSON(raw); r.fault != nil {
			if it, ok := parseAsEntered(raw); ok {
				r.item, r.fault = it, nil
				f.note(f.source, "some maps or lists in %s are not DynamoDB JSON, and were read as they were entered in Workbench", t.Name)
			}
		}
		if err := f.store(t, r); err != nil {
			return err
		}
	}
	return nil
}

// parseAsEntered reads an item whose maps and lists hold what the author typed
// into Workbench: plain JSON, or a typed value inside the model's own M or L.
func parseAsEntered(raw jsontext.Value) (it item.Item, ok bool) {
	var attributes map[string]jsontext.Value
	if json.Unmarshal(raw, &attributes) != nil {
		return nil, false
	}
	var all []item.Attr
	for name, typed := range attributes {
		var value item.Value
		if value.UnmarshalJSON(typed) != nil {
			var holder struct{ M, L jsontext.Value }
			if json.Unmarshal(typed, &holder) != nil {
				return nil, false
			}
			entered := append(holder.M, holder.L...)
			if !isTypedValue(entered) || value.UnmarshalJSON(entered) != nil {
				var err error
				if value, err = parseUntyped(entered); err != nil {
					return nil, false
				}
			}
		}
		all = append(all, item.Attr{Name: name, Value: value})
	}
	return item.New(all...), true
}

func (m modelTable) definition() *api.CreateTableInput {
	in := &api.CreateTableInput{TableName: m.TableName, BillingMode: onDemand}
	in.KeySchema = m.keySchema(in)
	if rates := m.ProvisionedCapacitySettings.ProvisionedThroughput; m.BillingMode != onDemand && rates != nil {
		in.BillingMode, in.ProvisionedThroughput = provisioned, rates
	}
	for _, index := range m.GlobalSecondaryIndexes {
		gsi := api.GlobalSecondaryIndex{IndexName: index.IndexName, KeySchema: index.keySchema(in), Projection: &index.Projection}
		// Workbench lists keys among the included attributes, which an index has anyway.
		keys := slices.Concat(in.KeySchema, gsi.KeySchema)
		included := slices.DeleteFunc(index.Projection.NonKeyAttributes, func(name string) bool {
			return slices.ContainsFunc(keys, func(k api.KeySchemaElement) bool { return k.AttributeName == name })
		})
		gsi.Projection.NonKeyAttributes = nil
		if gsi.Projection.ProjectionType == schema.ProjectInclude && len(included) == 0 {
			gsi.Projection.ProjectionType = schema.ProjectKeysOnly
		} else if gsi.Projection.ProjectionType == schema.ProjectInclude {
			gsi.Projection.NonKeyAttributes = included
		}
		if in.BillingMode == provisioned {
			gsi.ProvisionedThroughput = cmp.Or(index.ProvisionedCapacitySettings.ProvisionedThroughput, in.ProvisionedThroughput)
		}
		in.GlobalSecondaryIndexes = append(in.GlobalSecondaryIndexes, gsi)
	}
	return in
}

func (m modelIndex) keySchema(in *api.CreateTableInput) []api.KeySchemaElement {
	keys := []api.KeySchemaElement{addKey(in, m.KeyAttributes.PartitionKey, false)}
	if m.KeyAttributes.SortKey.AttributeName != "" {
		keys = append(keys, addKey(in, m.KeyAttributes.SortKey, true))
	}
	return keys
}

// wrongShape words a failure to fit valid JSON to a definition.
func wrongShape(err error) error {
	if wrong, ok := errors.AsType[*json.SemanticError](err); ok {
		where := cmp.Or(string(wrong.JSONPointer), "the definition")
		return fmt.Errorf("%s has a value of the wrong kind; compare it with the format's documentation", where)
	}
	return err
}
