package userfiles

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// unknownKey says why the names or the types in the KeySchema of a table or an index are not known, or returns nil.
func unknownKey(table object, keySchema any) error {
	if err := firstUnknown(keySchema); err != nil {
		return err
	}
	for _, part := range asList(keySchema) {
		declared := slices.ContainsFunc(asList(table["AttributeDefinitions"]), func(attribute any) bool {
			return firstUnknown(attribute) == nil && asText(dig(attribute, "AttributeName")) == asText(dig(part, "AttributeName"))
		})
		if !declared {
			return firstUnknown(table["AttributeDefinitions"])
		}
	}
	return nil
}

// dropUnknownIndexes leaves out the indexes that cannot be resolved, and the attributes that only they need.
func (l *loader) dropUnknownIndexes(s *source, id string, table object) {
	incomplete := firstUnknown(table["AttributeDefinitions"]) != nil
	for _, member := range indexMembers {
		if whole, ok := table[member].(unknown); ok {
			l.note(s, "the %s of %s are left out, since they are not known: %v", member, id, whole.error)
			table[member], incomplete = nil, true
			l.Unresolved++
		}
		var kept []any
		for i, index := range asList(table[member]) {
			name := cmp.Or(asText(dig(index, "IndexName")), fmt.Sprintf("%s-%d", member, i+1))
			err := cmp.Or(unknownKey(table, dig(index, "KeySchema")), firstUnknown(dig(index, "Projection")))
			if whole, ok := index.(unknown); ok {
				err = whole.error
			}
			if err != nil {
				l.note(s, "the index %s of %s is left out, since it is not known: %v", name, id, err)
				incomplete = true
				l.Unresolved++
				continue
			}
			if err := firstUnknown(dig(index, "IndexName")); err != nil {
				l.note(s, "an index of %s goes by %s, since its IndexName is not known: %v", id, name, err)
				asObject(index)["IndexName"] = name
			}
			kept = append(kept, index)
		}
		if asList(table[member]) != nil {
			table[member] = kept
		}
	}
	if incomplete {
		dropUnusedAttributes(table)
	}
}

// dropUnusedAttributes keeps the AttributeDefinitions that a key of the table or of a secondary index names.
func dropUnusedAttributes(table object) {
	used := map[string]bool{}
	for _, keyed := range append(indexesOf(table), table) {
		for _, part := range asList(dig(keyed, "KeySchema")) {
			used[asText(dig(part, "AttributeName"))] = true
		}
	}
	table["AttributeDefinitions"] = slices.DeleteFunc(slices.Clone(asList(table["AttributeDefinitions"])), func(attribute any) bool {
		return firstUnknown(attribute) != nil || !used[asText(dig(attribute, "AttributeName"))]
	})
}

// dropUnknownSettings leaves out what cannot be resolved and is no part of a key.
func (l *loader) dropUnknownSettings(s *source, id string, properties object) {
	holders, unknownRate := []object{properties}, false
	for _, index := range indexesOf(properties) {
		holders = append(holders, asObject(index))
	}
	for _, holder := range holders {
		for _, name := range slices.Sorted(maps.Keys(holder)) {
			err := firstUnknown(holder[name])
			if name == "StreamSpecification" && dig(holder[name], "StreamViewType") != nil { // its policy does not matter here
				err = firstUnknown(dig(holder[name], "StreamViewType"))
			}
			switch {
			case err == nil, !slices.Contains(settingMembers, name):
				continue
			case name == "BillingMode" || name == "ProvisionedThroughput":
				if properties["BillingMode"] != onDemand {
					l.note(s, "%s runs on demand here, since its %s is not known: %v", id, name, err)
				}
				unknownRate = true
			default:
				l.note(s, "%s runs without its %s, which is not known: %v", id, name, err)
			}
			delete(holder, name)
		}
	}
	if unknownRate {
		properties["BillingMode"], properties["ProvisionedThroughput"] = onDemand, nil
	}
}
