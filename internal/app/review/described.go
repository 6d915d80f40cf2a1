package review

import (
	"fmt"
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"

	"ddblab/internal/app/review/userfiles"
	"ddblab/internal/base/lists"
	"ddblab/internal/base/shortanswer"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/item"
)

const (
	maxDescriptions = 50
	maxAttributes   = 50
	maxCount        = 1e12
)

// description is one kind of item, as the file has it.
type description struct {
	Table      string `yaml:"table"`
	Count      figure `yaml:"count"`
	Size       unread `yaml:"size"`
	Attributes unread `yaml:"attributes"`
}

// population is a description that has been checked against its table.
type population struct {
	at    string
	table *userfiles.Table
	// count is how many items production holds, and sampled how many stand for them.
	count, sampled int
	size           int
	columns        []*column
}

// The words that stand for a kind of value.
const (
	wordID    = "id"
	wordTime  = "time"
	wordDate  = "date"
	wordEpoch = "epoch"
)

// column says how one attribute gets its values. Only one of word, template, choices and values is set.
type column struct {
	name     string
	declared item.Kind
	word     string
	template template
	// choices have their shares of the items. Items beyond those shares lack the attribute.
	choices []item.Value
	shares  []float64
	// values counts different values from first on, of which kept are in the sample. The first has the share skew, if that is set.
	values, kept, first int
	numeric             bool
	skew                float64
}

func (p *Patterns) population(design *userfiles.Design, d description, at string) *population {
	table := p.tableOf(design, d.Table, at)
	if table == nil {
		return nil
	}
	pop := &population{at: at, table: table}
	count, err := shortanswer.Number(string(d.Count), "")
	p.file.Expect(err == nil && count >= 1 && count <= maxCount, at+".count",
		"give `count`: how many such items production holds, from 1 to %s", text.Count(maxCount))
	if pop.count = int(count); d.Size.Node != nil {
		pop.size = p.bytes(p.follow(d.Size.Node))
	}
	fields := p.fields(d.Attributes.Node)
	p.file.Expect(len(fields) > 0 && len(fields) <= maxAttributes, at+".attributes",
		"list from 1 to %d `attributes`, each as `name: value`", maxAttributes)
	for _, f := range fields[:min(len(fields), maxAttributes)] {
		pop.columns = append(pop.columns, p.column(f, kindIn(table.Attributes, f.name)))
	}
	names := lists.Map(pop.columns, func(c *column) string { return c.name })
	for i, c := range pop.columns {
		for _, name := range c.template.names() {
			used := pop.column(name)
			p.expectAt(used != nil, fields[i].key, fmt.Sprintf("{%s} is not among these attributes%s", name, didYouMean(name, names)))
			p.expectAt(used == nil || used.template == "", fields[i].key,
				fmt.Sprintf("{%s} is itself a template; write its parts here", name))
		}
	}
	for _, name := range table.Names() {
		p.file.Expect(len(fields) == 0 || pop.column(name) != nil, at+".attributes", "add %s, which is a key of %s", name, table.Name)
	}
	return pop
}

func (pop *population) column(name string) *column {
	if at := slices.IndexFunc(pop.columns, func(c *column) bool { return c.name == name }); at >= 0 {
		return pop.columns[at]
	}
	return nil
}

func (p *Patterns) column(f field, declared item.Kind) *column {
	c := &column{name: f.name, declared: declared, word: bareWord(f.value), template: p.templateIn(f.value)}
	_, isMapping := f.value.(ast.MapNode)
	switch {
	case isMapping:
		c.word = ""
		p.options(c, f)
	case c.template != "":
		c.word = ""
	case c.word != "":
		p.expectAt(slices.Contains([]string{wordID, wordTime, wordDate, wordEpoch}, c.word), f.key,
			fmt.Sprintf("%s is not id, time, date or epoch; if it is the text itself, put it in quotes", f.value.GetToken().Value))
		p.expectAt(declared != item.N || c.word == wordID || c.word == wordEpoch, f.key, f.name+" is a key of type N, so use epoch")
	default:
		p.choices(c, f.value)
	}
	return c
}

// choices reads one value, a list of equally common ones, or a mapping from each value to its share.
func (p *Patterns) choices(c *column, node ast.Node) {
	total := 0.0
	for _, f := range p.fields(node) {
		share := p.share(f.value)
		c.choices, c.shares, total = append(c.choices, p.constant(f.key, c.declared)), append(c.shares, share), total+share
	}
	if p.expectAt(total <= 1+roundingError, node, "these shares come to more than 100%"); c.choices != nil {
		return
	}
	listed := []ast.Node{node}
	if list, ok := node.(*ast.SequenceNode); ok && len(list.Values) > 0 {
		listed = list.Values
	}
	for _, choice := range listed {
		c.choices, c.shares = append(c.choices, p.constant(p.follow(choice), c.declared)), append(c.shares, 1/float64(len(listed)))
	}
}

func (p *Patterns) options(c *column, f field) {
	given := map[string]ast.Node{}
	var names []string
	for _, option := range p.fields(f.value) {
		given[option.name], names = option.value, append(names, option.name)
	}
	slices.Sort(names)
	switch form := strings.Join(names, " "); {
	case form == "size":
		c.choices, c.shares = []item.Value{item.String(strings.Repeat("x", p.bytes(given["size"])))}, []float64{1}
	case form == "from to":
		c.first, c.numeric = p.integer(given["from"], -maxCount), true
		c.values = p.integer(given["to"], c.first) - c.first + 1
	case form == "skew values":
		c.first, c.values, c.skew = 1, p.integer(given["values"], 2), p.share(given["skew"])
		p.expectAt(c.skew*float64(c.values) >= 1, f.key, "skew is the share of the commonest value, so it cannot be below an even share")
	case form == "values" && (given["values"].Type() == ast.SequenceType || p.fields(given["values"]) != nil):
		p.choices(c, given["values"])
	case form == "values":
		c.first, c.values = 1, p.integer(given["values"], 1)
	default:
		p.expectAt(false, f.key,
			"write {values: 500}, {values: 500, skew: 20%}, {values: {A: 90%, B: 10%}}, {from: 1, to: 9} or {size: 2 KB}")
	}
}

func (p *Patterns) integer(node ast.Node, least int) int {
	n, err := shortanswer.Number(node.GetToken().Value, "")
	ok := err == nil && n >= float64(least) && n <= maxCount && n == float64(int(n))
	if !p.expectAt(ok, node, fmt.Sprintf("give a whole number from %d to %s", least, text.Count(maxCount))) {
		return least
	}
	return int(n)
}

func (p *Patterns) share(node ast.Node) float64 {
	typed, isPercent := strings.CutSuffix(node.GetToken().Value, "%")
	n, err := shortanswer.Number(typed, "")
	if !p.expectAt(isPercent && err == nil && n > 0 && n <= 100, node, "give a share above 0% and up to 100%, such as 20%") {
		return 1
	}
	return n / 100
}

func (p *Patterns) bytes(node ast.Node) int {
	typed, inKB := strings.CutSuffix(strings.ToUpper(node.GetToken().Value), "KB")
	n, err := shortanswer.Number(strings.TrimSuffix(strings.TrimSuffix(typed, "BYTES"), "B"), "")
	if inKB {
		n *= 1 << 10
	}
	if !p.expectAt(err == nil && n >= 1 && n <= item.MaxSize, node, "give a size from 1 byte to 400 KB, such as 300 bytes or 2 KB") {
		return 1
	}
	return int(n)
}
