package endpoint

import (
	"context"
	"maps"
	"reflect"
	"slices"

	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/schema"
)

// table is one of the model's tables as the endpoint has it.
type table struct {
	// remote is its name there.
	remote     string
	definition *schema.Table
	keyNames   []string
	// The maps below are by id. items is what the endpoint should hold.
	items map[string]item.Item
	// unsent are changes that the endpoint has yet to hear of.
	unsent map[string]change
	// unchecked are the keys of writes that have not been read back.
	unchecked map[string]item.Item
}

// change puts an item in place, or deletes it if after is nil.
type change struct{ key, after item.Item }

// id stands for the key of an item; it is "" if the item lacks part of its key.
func (t *table) id(keyed item.Item) string {
	id := make([]byte, 0, 64)
	for _, name := range t.keyNames {
		value, found := keyed.Get(name)
		if !found || !value.Kind().IsKey() {
			return ""
		}
		id = item.AppendKey(id, value)
	}
	return string(id)
}

func (t *table) key(keyed item.Item) item.Item { return keyed.Pick(t.keyNames) }

func (t *table) set(id string, it item.Item) {
	if it == nil {
		delete(t.items, id)
	} else {
		t.items[id] = it
	}
}

// sent notes that the endpoint has taken every change.
func (t *table) sent() {
	for id, c := range t.unsent {
		t.set(id, c.after)
		t.unchecked[id] = c.key
	}
	clear(t.unsent)
}

// changesTo lists what would turn the endpoint's items into the wanted ones.
func (t *table) changesTo(wanted []item.Item) map[string]change {
	changes, surplus := map[string]change{}, maps.Clone(t.items)
	for _, it := range wanted {
		id := t.id(it)
		if !t.items[id].Equal(it) {
			changes[id] = change{t.key(it), it}
		}
		delete(surplus, id)
	}
	for id, it := range surplus {
		changes[id] = change{key: t.key(it)}
	}
	return changes
}

// align brings the endpoint's tables to the model's state, with as few writes as it can.
func (m *Mirror) align(ctx context.Context) error {
	m.aligned = false
	if err := m.flush(ctx); err != nil {
		return err
	}
	m.model.Accesses() // whatever they say is in the items below
	for name, t := range m.tables {
		if m.model.Definition(name) == nil {
			if err := m.session.drop(ctx, t.remote); err != nil {
				return err
			}
			delete(m.tables, name)
		}
	}
	for _, info := range m.model.Tables() {
		if err := m.alignTable(ctx, info); err != nil {
			return err
		}
	}
	m.aligned = true
	return nil
}

// tableCost is about how many written items a new table is worth.
const tableCost = 200

func (m *Mirror) alignTable(ctx context.Context, info engine.TableInfo) error {
	items := slices.Collect(m.model.Items(info.Name, ""))
	wanted := portable(m.model.Definition(info.Name), info, items)
	if slices.ContainsFunc(wanted.Indexes, func(ix *schema.Index) bool { return len(ix.Partition) > 1 || len(ix.Sort) > 1 }) {
		if err := m.session.Require(ctx, MultiAttributeKeys); err != nil {
			return err
		}
	}
	t := m.tables[info.Name]
	if t != nil && reflect.DeepEqual(t.definition.Keys, wanted.Keys) {
		changes := t.changesTo(items)
		if reusable, err := m.canBecome(ctx, t, wanted); err != nil {
			return err
		} else if reusable && len(changes) <= len(items)+tableCost {
			return m.rework(ctx, t, wanted, changes)
		}
	}
	if t != nil {
		if err := m.session.drop(ctx, t.remote); err != nil {
			return err
		}
		delete(m.tables, info.Name)
	}
	remote, err := m.session.create(ctx, createInput(wanted))
	if err != nil {
		return err
	}
	t = &table{
		remote: remote, definition: wanted, keyNames: wanted.Names(),
		items: map[string]item.Item{}, unchecked: map[string]item.Item{},
	}
	m.tables[info.Name], t.unsent = t, t.changesTo(items)
	return m.push(ctx, t, m.session.reportLoad)
}

// canBecome reports whether a table can be given the wanted indexes where it stands.
func (m *Mirror) canBecome(ctx context.Context, t *table, wanted *schema.Table) (bool, error) {
	differing := slices.Concat(missingFrom(wanted, t.definition), missingFrom(t.definition, wanted))
	if len(differing) == 0 || slices.ContainsFunc(differing, func(ix *schema.Index) bool { return ix.Local }) {
		return len(differing) == 0, nil
	}
	return m.session.Has(ctx, AddIndex)
}

func (m *Mirror) rework(ctx context.Context, t *table, wanted *schema.Table, changes map[string]change) error {
	s := m.session
	for _, ix := range missingFrom(wanted, t.definition) {
		err := s.updateTable(ctx, &api.UpdateTableInput{TableName: t.remote, GlobalSecondaryIndexUpdates: []api.GlobalSecondaryIndexUpdate{
			{Delete: &api.DeleteGlobalSecondaryIndexAction{IndexName: ix.Name}},
		}})
		if err != nil {
			return err
		}
		t.definition.Indexes = slices.DeleteFunc(t.definition.Indexes, func(other *schema.Index) bool { return other == ix })
	}
	t.unsent = changes
	if err := m.push(ctx, t, s.reportLoad); err != nil {
		return err
	}
	for _, ix := range missingFrom(t.definition, wanted) {
		if err := s.addIndex(ctx, t.remote, t.definition, ix); err != nil {
			return err
		}
	}
	return nil
}

// missingFrom lists the indexes that one definition lacks and the other has.
func missingFrom(one, other *schema.Table) []*schema.Index {
	return slices.DeleteFunc(slices.Clone(other.Indexes), func(ix *schema.Index) bool { return reflect.DeepEqual(one.Index(ix.Name), ix) })
}

// portable is the part of a definition that the endpoint gets: keys, and the indexes that can be read.
// Capacity, streams and expiry follow the lab's clock, so they stay with the model. So does an index
// that was built over items whose keys do not fit it, since the endpoint would refuse those items.
func portable(full *schema.Table, info engine.TableInfo, items []item.Item) *schema.Table {
	definition := &schema.Table{Name: full.Name, Keys: full.Keys}
	for _, state := range info.Indexes {
		ix := full.Index(state.Name)
		if ix == nil || state.Status == "CREATING" || state.Status == "DELETING" || violated(ix.All(), items) {
			continue
		}
		definition.Indexes = append(definition.Indexes, &schema.Index{
			Name: ix.Name, Local: ix.Local, Keys: ix.Keys, Projection: ix.Projection, NonKey: ix.NonKey,
		})
	}
	return definition
}

func violated(keys []schema.Key, items []item.Item) bool {
	return slices.ContainsFunc(items, func(it item.Item) bool {
		return slices.ContainsFunc(keys, func(key schema.Key) bool {
			value, found := it.Get(key.Name)
			return found && (value.Kind() != key.Kind || value.Text() == "")
		})
	})
}

func createInput(definition *schema.Table) api.CreateTableInput {
	attributes := keyAttributes(definition.Keys, definition.Indexes)
	in := api.CreateTableInput{TableName: definition.Name, KeySchema: definition.Schema(), AttributeDefinitions: attributes}
	for _, ix := range definition.Indexes {
		if ix.Local {
			local := api.LocalSecondaryIndex{IndexName: ix.Name, KeySchema: ix.Schema(), Projection: projection(ix)}
			in.LocalSecondaryIndexes = append(in.LocalSecondaryIndexes, local)
		} else {
			global := api.GlobalSecondaryIndex{IndexName: ix.Name, KeySchema: ix.Schema(), Projection: projection(ix)}
			in.GlobalSecondaryIndexes = append(in.GlobalSecondaryIndexes, global)
		}
	}
	return in
}

func projection(ix *schema.Index) *api.Projection {
	return &api.Projection{ProjectionType: ix.Projection, NonKeyAttributes: ix.NonKey}
}

func keyAttributes(primary schema.Keys, indexes []*schema.Index) (attributes []api.AttributeDefinition) {
	keys := primary.All()
	for _, ix := range indexes {
		keys = append(keys, ix.All()...)
	}
	for i, key := range keys {
		if !slices.Contains(keys[:i], key) {
			attributes = append(attributes, api.AttributeDefinition{AttributeName: key.Name, AttributeType: key.Kind.String()})
		}
	}
	return attributes
}

// addIndex adds an index to a table on the endpoint, and to its definition.
func (c client) addIndex(ctx context.Context, remote string, definition *schema.Table, ix *schema.Index) error {
	indexes := append(slices.Clip(definition.Indexes), ix)
	err := c.updateTable(ctx, &api.UpdateTableInput{
		TableName: remote, AttributeDefinitions: keyAttributes(definition.Keys, indexes),
		GlobalSecondaryIndexUpdates: []api.GlobalSecondaryIndexUpdate{
			{Create: &api.CreateGlobalSecondaryIndexAction{IndexName: ix.Name, KeySchema: ix.Schema(), Projection: projection(ix)}},
		},
	})
	if err == nil {
		definition.Indexes = indexes
	}
	return err
}

func (c client) updateTable(ctx context.Context, in *api.UpdateTableInput) error {
	if _, err := c.send(ctx, in, nil); err != nil {
		return err
	}
	return c.awaitActive(ctx, in.TableName)
}
