package schema

import (
	"slices"
	"strings"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
)

func named(name string) func(Key) bool { return func(k Key) bool { return k.Name == name } }

func bracketed(names []string) string { return "[" + strings.Join(names, ", ") + "]" }

func parseAttributes(definitions []api.AttributeDefinition) ([]Key, error) {
	var attrs []Key
	seen := map[string]bool{}
	for _, d := range definitions {
		if seen[d.AttributeName] {
			return nil, item.Invalidf("Cannot have two attributes with the same name")
		}
		seen[d.AttributeName] = true
		attrs = append(attrs, Key{Name: d.AttributeName, Kind: item.ParseKind(d.AttributeType)})
	}
	return attrs, nil
}

// parseKeys reads a key schema with up to most attributes in each part.
func parseKeys(elements []api.KeySchemaElement, attrs []Key, most int) (Keys, error) {
	if len(elements) > 2*most {
		return Keys{}, item.Invalidf("Invalid KeySchema: Too many KeySchemaElements; at most %d HASH and %[1]d RANGE are allowed", most)
	}
	var all []Key
	var names []string
	for _, e := range elements {
		names = append(names, e.AttributeName)
		if i := slices.IndexFunc(attrs, named(e.AttributeName)); i >= 0 {
			all = append(all, attrs[i])
		}
	}
	if len(all) < len(elements) {
		const message = "Some index key attributes are not defined in AttributeDefinitions. Keys: %s, AttributeDefinitions: %s"
		return Keys{}, invalidParameter(message, bracketed(names), bracketed(namesOf(attrs)))
	}

	var keys Keys
	for i, e := range elements {
		switch {
		case slices.Contains(names[:i], e.AttributeName):
			return Keys{}, item.Invalidf("Both the Hash Key and the Range Key element in the KeySchema have the same name")
		case e.KeyType == rangeKey && i == 0:
			return Keys{}, item.Invalidf("Invalid KeySchema: The first KeySchemaElement is not a HASH key type")
		case e.KeyType == rangeKey:
			keys.Sort = append(keys.Sort, all[i])
		case i > 0 && most == 1:
			return Keys{}, item.Invalidf("Invalid KeySchema: The second KeySchemaElement is not a RANGE key type")
		case len(keys.Sort) > 0:
			return Keys{}, item.Invalidf("Invalid KeySchema: All HASH key attributes must precede RANGE key attributes")
		default:
			keys.Partition = append(keys.Partition, all[i])
		}
	}
	if len(keys.Partition) > most || len(keys.Sort) > most {
		return Keys{}, item.Invalidf("Invalid KeySchema: A key can have at most %d HASH and %[1]d RANGE attributes", most)
	}
	return keys, nil
}
