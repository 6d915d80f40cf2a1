package terraform

import (
	"maps"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

// instance is one of the copies that count or for_each make of a block.
type instance struct {
	key   cty.Value // NilVal without either
	names names
}

// argument works out one argument of a block.
func (m *module) argument(block *hclsyntax.Block, name string, bound names) any {
	if argument := block.Body.Attributes[name]; argument != nil {
		return m.evaluate(argument.Expr, m, bound).plain()
	}
	return nil
}

func (m *module) instances(block *hclsyntax.Block) []instance {
	all := []instance{{}}
	if forEach := block.Body.Attributes["for_each"]; forEach != nil {
		all = m.instancesForEach(block, m.evaluate(forEach.Expr, m, nil))
	} else if count := m.argument(block, "count", nil); count != nil {
		all = m.countedInstances(block, count)
	}
	if m.copies += len(all); m.copies > maxInstances {
		m.stop(block.Range(), errTooManyInstances)
	}
	if m.spent != nil {
		return nil
	}
	return all
}

func (m *module) countedInstances(block *hclsyntax.Block, count any) (all []instance) {
	var counts reader
	n := counts.number(arguments{"count": count}, "count")
	if counts.err != nil {
		m.note(m.place(block, instance{}), "is taken once, since %v", counts.err)
		n = 1
	} else if n <= 0 {
		m.absent.note(m.place(block, instance{}), "is left out, since its count is %d", n)
	}
	for i := range min(n, maxInstances+1) {
		index := cty.NumberIntVal(i)
		all = append(all, instance{index, names{"count": {Value: cty.ObjectVal(map[string]cty.Value{"index": index})}}})
	}
	return all
}

func (m *module) instancesForEach(block *hclsyntax.Block, collection value) (all []instance) {
	pairs, err := pairsOf(collection, block.Range())
	if err != nil {
		m.note(m.place(block, instance{}), "is taken once, since its for_each is not known: %s", err.why)
		return []instance{{names: names{"each": {cty.DynamicVal, []string{err.why}}}}}
	}
	if len(pairs) == 0 {
		m.absent.note(m.place(block, instance{}), "is left out, since its for_each is empty")
	}
	for i, pair := range pairs {
		key := pair.GetAttr("key")
		if key.Type() != cty.String || key.IsNull() {
			key = cty.NumberIntVal(int64(i))
		}
		all = append(all, instance{key, names{"each": pair}})
	}
	return all
}

// pairsOf gives the key and the value of each element of a for_each.
func pairsOf(collection value, at hcl.Range) (pairs []value, why *unknown) {
	switch {
	case !collection.IsKnown(), collection.Type().IsSetType() && !collection.IsWhollyKnown():
		return nil, &unknown{strings.Join(collection.causes, "; ")}
	case collection.IsNull() || !collection.CanIterateElements():
		return nil, &unknown{unknownf(at, "for_each needs a list, a set or a map").causes[0]}
	}
	for key, element := range collection.Elements() {
		pairs = append(pairs, value{cty.ObjectVal(map[string]cty.Value{"key": key, "value": element}), collection.causes})
	}
	return pairs, nil
}

// arguments works out a body, with its nested and dynamic blocks.
func (m *module) arguments(body *hclsyntax.Body, bound names) arguments {
	all := arguments{}
	if !m.spend(body.Range(), 1+len(body.Attributes)+len(body.Blocks)) {
		return all
	}
	for _, name := range sortedKeys(body.Attributes) {
		if name != "tags" && name != "for_each" && name != "depends_on" { // costly, and never read
			all[name] = m.evaluate(body.Attributes[name].Expr, m, bound).plain()
		}
	}
	for _, block := range body.Blocks {
		var blocks []any
		name := block.Type
		if name == "dynamic" && len(block.Labels) == 1 {
			name, blocks = block.Labels[0], m.expand(block, bound)
		} else if name != "lifecycle" {
			blocks = []any{m.arguments(block.Body, bound)}
		}
		earlier, _ := all[name].([]any)
		all[name] = append(earlier, blocks...)
	}
	return all
}

// expand gives the blocks that a dynamic block stands for, or one unknown.
func (m *module) expand(dynamic *hclsyntax.Block, bound names) (blocks []any) {
	iterator, collection := dynamic.Labels[0], value{Value: cty.NullVal(cty.DynamicPseudoType)}
	if named := dynamic.Body.Attributes["iterator"]; named != nil {
		iterator = hcl.ExprAsKeyword(named.Expr)
	}
	if forEach := dynamic.Body.Attributes["for_each"]; forEach != nil {
		collection = m.evaluate(forEach.Expr, m, bound)
	}
	pairs, why := pairsOf(collection, dynamic.Range())
	if why != nil {
		return []any{*why}
	}
	for _, pair := range pairs {
		inner := names{}
		maps.Copy(inner, bound)
		inner[iterator] = pair
		for _, content := range dynamic.Body.Blocks {
			blocks = append(blocks, m.arguments(content.Body, inner))
		}
		if m.spent != nil {
			break
		}
	}
	return blocks
}
