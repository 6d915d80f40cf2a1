package terraform

import (
	"fmt"
	"maps"
	"regexp"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"ddblab/internal/base/lists"
)

// module is one instance of a folder's source.
type module struct {
	*reading
	*folder
	level  int
	prefix string // of its addresses
	inputs inputs
	// values are the variables and locals that have been worked out, by address.
	values map[string]value
	// absent are notes on the blocks that are switched off.
	absent Result
}

func (r *reading) newModule(f *folder, caller *module, prefix string, given inputs) *module {
	m := &module{reading: r, folder: f, prefix: prefix, inputs: given, values: map[string]value{}}
	if caller != nil {
		m.level = caller.level + 1
	}
	return m
}

// read adds the module's tables, and then the resources that belong to them.
func (m *module) read() {
	tables, before := map[string]value{}, len(m.Tables)
	for _, block := range m.blocks {
		switch callee := m.callee(m.folder, block); {
		case callee != nil:
			m.call(block, callee)
		case isTableModule(sourceOf(block)):
			tables[addressOf(block)] = m.addTables(block, m.addModuleTable, "dynamodb_table_id")
		case block.Type == "module":
			m.unread = lists.AppendNew(m.unread, block)
		case block.Labels[0] == tableType:
			tables[addressOf(block)] = m.addTables(block, m.addTable, "name", "id")
		}
	}
	// Only what belongs to a table may refer to it, since no more than its name is known.
	maps.Copy(m.values, tables)
	for _, block := range m.blocks {
		if m.isAttachment(block) {
			for _, one := range m.instances(block) {
				m.addAttachment(block.Labels[0], m.resource(block, one))
			}
		}
	}
	// A module for general use has several variants of its table, and all but one are always switched off.
	if m.level == 0 || len(m.Tables) == before {
		m.Notes = append(m.Notes, m.absent.Notes...)
	}
}

// isAttachment reports whether a block belongs to a table. Auto scaling may be that of another service.
func (m *module) isAttachment(block *hclsyntax.Block) bool {
	if block.Type != "resource" || block.Labels[0] == tableType {
		return false
	}
	service, isKnown := m.argument(block, "service_namespace", nil).(string)
	return !isKnown || service == "dynamodb"
}

// addTables adds the instances of a block. It returns what a reference to the block gives: each table's name, under the given attributes.
func (m *module) addTables(block *hclsyntax.Block, add func(resource) string, attributes ...string) value {
	var counted []cty.Value
	keyed := map[string]cty.Value{}
	for _, one := range m.instances(block) {
		name, members := cty.StringVal(add(m.resource(block, one))), map[string]cty.Value{}
		for _, attribute := range attributes {
			members[attribute] = name
		}
		switch {
		case one.key == cty.NilVal:
			return value{Value: cty.ObjectVal(members)}
		case one.key.Type() == cty.String:
			keyed[one.key.AsString()] = cty.ObjectVal(members)
		default:
			counted = append(counted, cty.ObjectVal(members))
		}
	}
	if len(keyed) > 0 {
		return value{Value: cty.ObjectVal(keyed)}
	}
	return value{Value: cty.TupleVal(counted)}
}

func (m *module) call(block *hclsyntax.Block, callee *folder) {
	if len(callee.blocks) == 0 {
		return
	}
	if m.level >= maxNesting {
		m.stop(block.Range(), fmt.Errorf("modules call each other more than %d levels deep, which is the limit", maxNesting))
	}
	for _, one := range m.instances(block) {
		given := inputs{}
		m.spend(block.Range(), len(block.Body.Attributes)+len(callee.blocks))
		for name, argument := range block.Body.Attributes {
			given[name] = func() value { return m.evaluate(argument.Expr, m, one.names) }
		}
		m.newModule(callee, m, m.address(block, one)+".", given).read()
	}
}

// isTableModule reports whether a source is terraform-aws-modules/dynamodb-table, from a registry or from Git.
func isTableModule(source string) bool {
	const registry, git = `dynamodb-table/aws`, `terraform-aws-dynamodb-table(\.git)?`
	return strings.Contains(source, "dynamodb-table") &&
		regexp.MustCompile(`(^|[/:])terraform-aws-modules/(`+registry+`|`+git+`)/*(\?|$)`).MatchString(source)
}

// addModuleTable adds the table of that module, whose inputs are nearly the resource's arguments.
func (m *module) addModuleTable(t resource) string {
	if u, isUnknown := t.arguments["create_table"].(unknown); isUnknown {
		m.note(t.place, "is included, though its create_table is not known: %s", u.why)
	} else if t.arguments["create_table"] == "false" {
		m.note(t.place, "is left out, since its create_table is false")
		return ""
	}
	for input, argument := range map[string]string{
		"attributes": "attribute", "replica_regions": "replica",
		"global_secondary_indexes": "global_secondary_index", "local_secondary_indexes": "local_secondary_index",
	} {
		t.arguments[argument] = blocksOfInput(t.arguments[input])
	}
	if _, given := t.arguments["billing_mode"]; !given {
		t.arguments["billing_mode"] = onDemand
	}
	name := m.addTable(t)
	if added := m.named(name); added != nil {
		m.addModuleScaling(added, t)
	}
	return name
}

// blocksOfInput gives the blocks that a dynamic block makes of a list or a map.
func blocksOfInput(input any) any {
	if members, isMap := input.(arguments); isMap {
		return lists.Map(sortedKeys(members), func(name string) any { return members[name] })
	}
	return input
}

func (m *module) address(block *hclsyntax.Block, one instance) string {
	address := m.prefix + addressOf(block)
	switch {
	case one.key == cty.NilVal:
		return address
	case one.key.Type() == cty.String:
		return fmt.Sprintf("%s[%q]", address, one.key.AsString())
	}
	return fmt.Sprintf("%s[%s]", address, value{Value: one.key}.plain())
}

func (m *module) place(block *hclsyntax.Block, one instance) string {
	return placeOf(block.Range()) + ": " + m.address(block, one)
}

func (m *module) resource(block *hclsyntax.Block, one instance) resource {
	return resource{
		file: block.Range().Filename, place: m.place(block, one), label: labelOf(m.address(block, one)),
		arguments: m.arguments(block.Body, one.names),
	}
}
