package userfiles

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ddblab/internal/base/lists"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
)

// defaultTable is the name of a table that --key makes, if nothing else names it.
const defaultTable = "items"

// keyColumn is a part of Options.Key. Without a kind, it takes that of the first item.
type keyColumn struct {
	name string
	kind item.Kind
}

func parseKey(typed string) (key []keyColumn, err error) {
	if typed == "" {
		return nil, nil
	}
	for part := range strings.SplitSeq(typed, ",") {
		column := keyColumn{name: strings.TrimSpace(part)}
		if colon := strings.LastIndexByte(column.name, ':'); colon >= 0 {
			if kind := item.ParseKind(strings.ToUpper(column.name[colon+1:])); kind.IsKey() {
				column = keyColumn{column.name[:colon], kind}
			}
		}
		if key = append(key, column); column.name == "" || len(key) > 2 {
			return nil, fmt.Errorf("--key %q is not a key; "+
				"give a partition key and perhaps a sort key, such as --key id or --key customer,total:N", typed)
		}
	}
	return key, nil
}

func (l *loader) named(name string) *Table {
	if at := slices.IndexFunc(l.Tables, func(t *Table) bool { return t.Name == name }); at >= 0 {
		return l.Tables[at]
	}
	return nil
}

func tableNames(tables []*Table) string {
	return text.List(lists.Map(tables, func(t *Table) string { return t.Name }))
}

// route finds the table for the items that the file gives under a table's
// name, or under "". first is the first of them.
func (f *itemFile) route(name string, first item.Item) (t *Table, err error) {
	if t = f.routes[name]; t != nil {
		return t, nil
	}
	if t, err = f.choose(name, first); err != nil {
		return nil, err
	}
	if name != "" && name != t.Name {
		f.note(f.source, "its items for the table %s went to %s", name, t.Name)
	}
	if f.routes == nil {
		f.routes = map[string]*Table{}
	}
	f.routes[name] = t
	return t, nil
}

func (f *itemFile) choose(name string, first item.Item) (*Table, error) {
	asked := cmp.Or(f.table, f.options.Table)
	wanted := cmp.Or(f.table, name, f.options.Table)
	if t := cmp.Or(f.named(wanted), f.named(asked)); t != nil && (t.Name == wanted || f.table == "") {
		return t, nil
	}
	fitting := slices.DeleteFunc(slices.Clone(f.Tables), func(t *Table) bool { return !hasAll(attributesOf(first), t.Names()) })
	if f.key != nil && (wanted != "" || len(fitting) == 0 && f.named(defaultTable) == nil) {
		return f.create(f.source, keyedTable(cmp.Or(wanted, defaultTable), f.key, first))
	}
	namesake := slices.IndexFunc(fitting, func(t *Table) bool { return strings.EqualFold(t.Name, f.stem()) })
	// Two tables of one batch never share a table here.
	taken := func(t *Table) bool {
		for _, routed := range f.routes {
			if routed == t {
				return true
			}
		}
		return false
	}
	has := text.Cut(text.List(attributesOf(first)), longestWhy)
	switch {
	case len(f.Tables) == 0:
		return nil, fmt.Errorf("these items come without a table. "+
			"Add the file that defines it, or name their key with --key PARTITION[,SORT]. The first item has %s", has)
	case asked != "":
		return nil, fmt.Errorf("there is no table %s for these items; the files define %s", asked, tableNames(f.Tables))
	case name != "" && (len(fitting) != 1 || taken(fitting[0])):
		return nil, fmt.Errorf("it has items for the table %s, but the files define only %s. "+
			"Add its definition, or write TABLE=%s to choose one", name, tableNames(f.Tables), f.name)
	case len(f.Tables) == 1:
		return f.Tables[0], nil
	case namesake >= 0:
		return fitting[namesake], nil
	case len(fitting) == 1:
		f.note(f.source, "its items went to %s, the only table whose key they have", fitting[0].Name)
		return fitting[0], nil
	case len(fitting) == 0:
		return nil, fmt.Errorf("the first item has the key of none of %s; it has %s", tableNames(f.Tables), has)
	}
	return nil, fmt.Errorf("these items would fit %s. Choose one by writing %s=%s, or with --table",
		tableNames(fitting), fitting[0].Name, f.name)
}

func hasAll(names, wanted []string) bool {
	return !slices.ContainsFunc(wanted, func(name string) bool { return !slices.Contains(names, name) })
}

func keyedTable(name string, key []keyColumn, first item.Item) *api.CreateTableInput {
	in := &api.CreateTableInput{TableName: name, BillingMode: onDemand}
	for i, column := range key {
		if v, _ := first.Get(column.name); v.Kind().IsKey() {
			column.kind = cmp.Or(column.kind, v.Kind())
		}
		attribute := api.AttributeDefinition{AttributeName: column.name, AttributeType: cmp.Or(column.kind, item.S).String()}
		in.KeySchema = append(in.KeySchema, addKey(in, attribute, i > 0))
	}
	return in
}

// addKey declares a key attribute, unless it is declared already, and returns its part in a key.
func addKey(in *api.CreateTableInput, attribute api.AttributeDefinition, sorts bool) api.KeySchemaElement {
	if !slices.Contains(in.AttributeDefinitions, attribute) {
		in.AttributeDefinitions = append(in.AttributeDefinitions, attribute)
	}
	if sorts {
		return api.KeySchemaElement{AttributeName: attribute.AttributeName, KeyType: "RANGE"}
	}
	return api.KeySchemaElement{AttributeName: attribute.AttributeName, KeyType: "HASH"}
}
