package rows

import (
	"slices"

	"ddblab/internal/runtime/console/doc"
)

// described sums up a table's description: the table and its key, then each index and its key.
func described(table *doc.Object) []Drawing {
	types := map[any]string{}
	for _, definition := range elements(table, "AttributeDefinitions") {
		types[member(definition, "AttributeName")] = compact(member(definition, "AttributeType"))
	}
	keys := func(of any) (facts []fact) {
		for _, key := range elements(of, "KeySchema") {
			role, name := "partition key", member(key, "AttributeName")
			if member(key, "KeyType") == "RANGE" {
				role = "sort key"
			}
			facts = append(facts, fact{role, compact(name) + " (" + types[name] + ")"})
		}
		return facts
	}
	parts := []Drawing{
		stated("", slices.Concat(picked(table, "TableName", "TableStatus", "ItemCount"), capacity(table))),
		stated("  ", slices.Concat(keys(table), picked(member(table, "StreamSpecification"), "StreamViewType"))),
	}
	for _, kind := range []fact{{"global index", "GlobalSecondaryIndexes"}, {"local index", "LocalSecondaryIndexes"}} {
		for _, index := range elements(table, kind.value) {
			name := []fact{{kind.name, compact(member(index, "IndexName"))}}
			projection := picked(member(index, "Projection"), "ProjectionType", "NonKeyAttributes")
			parts = append(parts,
				stated("", slices.Concat(name, picked(index, "IndexStatus", "Backfilling", "ItemCount"), capacity(index))),
				stated("  ", slices.Concat(keys(index), projection)))
		}
	}
	return append(parts, said("… and more (ctrl+y JSON)"))
}

func capacity(of any) []fact {
	provisioned := member(of, "ProvisionedThroughput")
	if units, _ := member(provisioned, "ReadCapacityUnits").(int64); units > 0 {
		return picked(provisioned, "ReadCapacityUnits", "WriteCapacityUnits")
	}
	return picked(member(of, "OnDemandThroughput"), "MaxReadRequestUnits", "MaxWriteRequestUnits")
}

func elements(of any, name string) []any {
	list, _ := member(of, name).([]any)
	return list
}

// picked lists those of the named members that are there.
func picked(of any, names ...string) (facts []fact) {
	for _, name := range names {
		if v := member(of, name); v != nil {
			facts = append(facts, fact{name, compact(v)})
		}
	}
	return facts
}
