package mutate

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"

	"ddblab/internal/base/lists"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/faults"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/partiql"
	"ddblab/internal/dynamo/engine/schema"
)

// opened is a copy of a request, taken apart so that it can be changed.
type opened struct {
	site, shape string
	// continues marks a request for a page after the first.
	continues bool
	// parts are the actions of a transaction, the entries or tables of a batch, or else the request itself.
	parts []*part
	// close puts the request together again. It is lost if all its parts are.
	close func() (changed api.Request, isLost bool)
}

// part is one of the API's structs. They share the names of their fields, so those are found by reflection.
type part struct {
	site, shape string
	fields      reflect.Value
	keyNames    []string
	writes      bool
	lost        bool
}

func open(request api.Request, tables *engine.Engine) *opened {
	o := &opened{site: request.Op}
	request, refusal := api.Prepare(request)
	if refusal != nil {
		return o
	}
	var rebuild func(kept []*part) any
	switch in := request.Input.(type) {
	case *api.TransactWriteItemsInput:
		rebuild = o.openTransaction(in, tables)
	case *api.BatchWriteItemInput:
		rebuild = o.openWrites(request, tables)
	case *api.BatchGetItemInput:
		rebuild = o.openReads(in, tables)
	default:
		table, _ := api.Target(request)
		whole := o.add(request.Op, in, table, tables)
		whole.writes = partiql.WritesItems(request)
		o.site, o.shape = whole.site, whole.shape
		o.continues = get[item.Item](whole, "ExclusiveStartKey") != nil || get[string](whole, "NextToken") != ""
		rebuild = func([]*part) any { return whole.fields.Addr().Interface() }
	}
	o.close = func() (api.Request, bool) {
		kept := slices.DeleteFunc(slices.Clone(o.parts), func(p *part) bool { return p.lost })
		request.Input = rebuild(kept)
		return request, len(kept) == 0
	}
	return o
}

func (o *opened) openTransaction(in *api.TransactWriteItemsInput, tables *engine.Engine) func([]*part) any {
	for _, action := range in.TransactItems {
		for field, value := range reflect.ValueOf(action).Fields() {
			if !value.IsNil() {
				o.add("Transact"+field.Name, value.Interface(), action.Table(), tables).writes = true
			}
		}
	}
	return func(kept []*part) any {
		changed := *in
		changed.TransactItems = lists.Map(kept, func(p *part) (action api.TransactWriteItem) {
			reflect.ValueOf(&action).Elem().FieldByName(p.fields.Type().Name()).Set(p.fields.Addr())
			return action
		})
		return &changed
	}
}

func (o *opened) openWrites(request api.Request, tables *engine.Engine) func([]*part) any {
	tableOf := map[*part]string{}
	for _, entry := range faults.Entries(request.Input) {
		var p *part
		if entry.Write.PutRequest != nil {
			p = o.add("BatchPut", entry.Write.PutRequest, entry.Table, tables)
		} else {
			p = o.add("BatchDelete", cmp.Or(entry.Write.DeleteRequest, &api.DeleteRequest{}), entry.Table, tables)
		}
		p.writes, tableOf[p] = true, entry.Table
	}
	return func(kept []*part) any {
		return faults.Only(request, lists.Map(kept, func(p *part) faults.Entry {
			entry := faults.Entry{Table: tableOf[p]}
			reflect.ValueOf(&entry.Write).Elem().FieldByName(p.fields.Type().Name()).Set(p.fields.Addr())
			return entry
		})).Input
	}
}

func (o *opened) openReads(in *api.BatchGetItemInput, tables *engine.Engine) func([]*part) any {
	names := slices.Sorted(maps.Keys(in.RequestItems))
	for _, table := range names {
		o.add("BatchGetItem", new(in.RequestItems[table]), table, tables)
	}
	return func(kept []*part) any {
		changed := *in
		changed.RequestItems = map[string]api.KeysAndAttributes{}
		for i, p := range kept {
			changed.RequestItems[names[i]] = p.fields.Interface().(api.KeysAndAttributes)
		}
		return &changed
	}
}

// typePrefix matches what says which kind of item a key belongs to, such as ORDER in ORDER#17.
var typePrefix = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[A-Z]{2,}(#|$)`) })

func (o *opened) add(action string, input any, table string, tables *engine.Engine) *part {
	p := &part{fields: copyOf(input)}
	if definition := tables.Definition(table); definition != nil {
		p.keyNames = lists.Map(slices.Concat(definition.Partition, definition.Sort), func(key schema.Key) string { return key.Name })
	}
	names := []string{cmp.Or(get[string](p, "IndexName"), table)}
	keyed := slices.Concat(get[item.Item](p, "Item").Pick(p.keyNames), get[item.Item](p, "Key"))
	for _, key := range keyed {
		if key.Value.Kind() == item.S && typePrefix().MatchString(key.Value.Text()) {
			names = lists.AppendNew(names, strings.TrimSuffix(typePrefix().FindString(key.Value.Text()), "#"))
		}
	}
	p.site = fmt.Sprintf("%s(%s)", action, strings.Join(names, "/"))
	for _, field := range []string{keyField, filterField, conditionField, updateField} {
		p.shape += get[string](p, field) + ";"
	}
	o.parts = append(o.parts, p)
	return p
}

// change makes a mutant's change to each part that it is about, and reports whether there was any.
func (o *opened) change(m Mutant) (changed bool) {
	for _, p := range o.parts {
		if p.site != m.Site || p.shape != m.Shape {
			continue
		}
		all := p.changes()
		if at := slices.IndexFunc(all, func(c change) bool { return c.name == m.Change }); at >= 0 {
			all[at].make()
			changed = true
		}
	}
	return changed
}

// get reads a field, which is zero if the part has none of that name and type.
func get[T any](p *part, name string) (value T) {
	if field := p.fields.FieldByName(name); field.IsValid() {
		value, _ = field.Interface().(T)
	}
	return value
}

func (p *part) set(name string, value any) {
	if field := p.fields.FieldByName(name); field.IsValid() {
		field.Set(reflect.ValueOf(value))
	}
}
