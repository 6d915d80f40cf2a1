package review

import (
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"

	"ddblab/checks/scorecard"
	"ddblab/internal/base/shortanswer"
	"ddblab/internal/base/text"
	"ddblab/internal/base/yamlguard"
	"ddblab/internal/dynamo/engine/expr"
)

const (
	patternsVersion  = 1
	maxPatternsBytes = 256 << 10
	maxPatterns      = 200
	maxShards        = 100
	maxNumber        = 1e9
)

// The actions of a pattern.
const (
	actQuery  = "query"
	actScan   = "scan"
	actPut    = "put"
	actUpdate = "update"
	actDelete = "delete"
	// actCheck is a ConditionCheck, which only a transaction has.
	actCheck = "check"
)

// Patterns is a patterns file that has been read.
type Patterns struct {
	file         yamlguard.File
	scale        float64
	list         []*pattern
	descriptions []description
}

// written is a pattern as the file has it.
type written struct {
	Name      string   `yaml:"name"`
	Title     string   `yaml:"title"`
	Table     string   `yaml:"table"`
	Action    string   `yaml:"action"`
	Index     string   `yaml:"index"`
	Key       string   `yaml:"key"`
	Filter    string   `yaml:"filter"`
	Returns   []string `yaml:"returns"`
	Order     string   `yaml:"order"`
	PageSize  figure   `yaml:"pageSize"`
	Shards    figure   `yaml:"shards"`
	Freshness string   `yaml:"freshness"`
	Where     string   `yaml:"where"`
	Changes   unread   `yaml:"set"`
	Remove    []string `yaml:"remove"`
	Rate      figure   `yaml:"rate"`
	PeakRate  figure   `yaml:"peakRate"`

	Transaction []written `yaml:"transaction"`
	Times       figure    `yaml:"times"`
}

// figure is a number as it was typed, since YAML would read 010 as 8.
type figure string

func (f *figure) UnmarshalYAML(node ast.Node) error {
	*f = figure(node.GetToken().Value)
	return nil
}

// pattern is a written pattern that has been checked, as far as it can be without the tables.
type pattern struct {
	written
	at                 string // its YAML path
	row                scorecard.Pattern
	key, filter, where *condition
	orderBy            string // "" for the sort key
	descending         bool
	shards             int
	// Set names the changes.
	Set     []string
	changes []change
	// steps are the actions of a transaction, each of which it has so many times.
	steps         []*pattern
	inTransaction bool
	times         int
}

func (p *pattern) reads() bool { return p.Action == actQuery || p.Action == actScan }

// ReadPatterns reads a patterns file. Each mistake comes with the name and a line.
func ReadPatterns(name string, file io.Reader) (*Patterns, error) {
	data, err := io.ReadAll(io.LimitReader(file, maxPatternsBytes+1))
	if err != nil {
		return nil, fmt.Errorf("cannot read the patterns: %w", err)
	}
	if len(data) > maxPatternsBytes {
		return nil, fmt.Errorf("%s is over the limit of %d KB for a patterns file", name, maxPatternsBytes>>10)
	}
	content, err := text.Decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	root, mistake := yamlguard.Parse(content, yamlguard.Limits{Tokens: 20_000, KeyLength: 100, ExpandedMB: 1})
	if mistake != nil {
		const advice = "The file must hold only YAML, laid out with ordinary spaces: no tabs, no-break spaces or ``` fences"
		return nil, fmt.Errorf("%s:%d: %s. %s", name, mistake.Line, mistake.Message, advice)
	}
	if root == nil || root.Type() != ast.MappingType && root.Type() != ast.MappingValueType {
		return nil, fmt.Errorf("%s:1: a patterns file starts with `version: %d`, and then has a list called `patterns`",
			name, patternsVersion)
	}
	p := &Patterns{file: yamlguard.File{Name: name, Root: root}}
	return p, p.decode()
}

func (p *Patterns) decode() error {
	const noValue = "`%s` has no value; give it one, or remove the line. Text with { or # needs quotes"
	var header struct{ Version int }
	if yaml.NodeToValue(p.file.Root, &header) == nil && header.Version != patternsVersion {
		p.file.ExpectVersion(header.Version, patternsVersion)
		return p.file.Err()
	}
	var file struct {
		Version  int           `yaml:"version"`
		Scale    figure        `yaml:"scale"`
		Items    []description `yaml:"items"`
		Patterns []written     `yaml:"patterns"`
	}
	if err := yaml.NodeToValue(p.file.Root, &file, yaml.Strict()); err != nil {
		mistake := yamlguard.Locate(err)
		return p.file.MistakeAt(mistake.Line, mistake.Message+"; `ddblab review --help` has an example")
	}
	for _, node := range ast.Filter(ast.MappingValueType, p.file.Root) {
		if field := node.(*ast.MappingValueNode); field.Value.Type() == ast.NullType {
			p.expectAt(false, field.Key, fmt.Sprintf(noValue, field.Key.GetToken().Value))
		}
	}
	if p.file.Err() != nil {
		return p.file.Err()
	}
	p.scale = p.number(file.Scale, "$.scale", 1)
	p.file.Expect(p.scale > 0, "$.scale", "scale must be above 0")
	p.descriptions = file.Items
	p.file.Expect(len(file.Items) <= maxDescriptions, "$.items", "describe at most %d kinds of item", maxDescriptions)
	count := len(file.Patterns)
	for _, w := range file.Patterns {
		count += max(0, len(w.Transaction)-1)
	}
	p.file.Expect(count > 0 && count <= maxPatterns, "$.patterns", "list from 1 to %d patterns under `patterns`", maxPatterns)
	for i, w := range file.Patterns {
		one := &pattern{written: w, at: fmt.Sprintf("$.patterns[%d]", i)}
		p.check(one)
		p.list = append(p.list, one)
	}
	return p.file.Err()
}

func (p *Patterns) check(one *pattern) {
	at := one.at
	p.file.Expect(one.Name != "", at+".name", "give this pattern a name")
	taken := slices.ContainsFunc(p.list, func(other *pattern) bool { return other.Name == one.Name })
	p.file.Expect(one.Name == "" || !taken, at+".name", "an earlier pattern is also called %s", one.Name)
	one.row = scorecard.Pattern{
		Name: one.Name, Title: one.Title, Order: one.Order,
		Rate: p.number(one.Rate, at+".rate", 0), PeakRate: p.number(one.PeakRate, at+".peakRate", 0),
		PageSize: p.whole(one.PageSize, at+".pageSize", 0, maxNumber),
	}
	p.file.Expect(one.Rate != "", at+".rate", "add `rate`: the mean number of calls a second")
	peakFits := one.PeakRate == "" || one.row.PeakRate >= one.row.Rate
	p.file.Expect(peakFits, at+".peakRate", "peakRate is the busiest second, so it cannot be below rate")
	if one.Transaction != nil {
		own := written{
			Name: one.Name, Title: one.Title, Table: one.Table, Rate: one.Rate, PeakRate: one.PeakRate, Transaction: one.Transaction,
		}
		p.file.Expect(reflect.DeepEqual(own, one.written), at, "beside `transaction`, give only name, title, table, rate and peakRate")
		p.checkTransaction(one)
	} else if one.Action = p.choice(one.Action, at+".action", actQuery, actScan, actPut, actUpdate, actDelete); one.Action != "" {
		p.checkAction(one)
	}
}

// checkAction reads what a pattern does, or one action of a transaction.
func (p *Patterns) checkAction(one *pattern) {
	at := one.at
	p.readChanges(one)
	p.checkFields(one)
	one.shards = p.whole(one.Shards, at+".shards", 1, maxShards)
	if one.reads() {
		one.row.Freshness = p.choice(one.Freshness, at+".freshness", "eventual", "strong")
	}
	if words := strings.Fields(one.Order); len(words) > 0 {
		direction := strings.ToLower(words[len(words)-1])
		one.orderBy = strings.Trim(strings.Join(words[:len(words)-1], " "), "`")
		one.descending = strings.HasPrefix(direction, "desc")
		p.file.Expect(slices.Contains([]string{"ascending", "descending", "asc", "desc"}, direction), at+".order",
			"order is `ascending` or `descending`, after an attribute if you like: `placedAt descending`")
	}
	one.key = p.condition(one.Key, at, inKey)
	one.filter = p.condition(one.Filter, at, inFilter)
	one.where = p.condition(one.Where, at, inWhere)
	open := func(t term) bool { return t.op == expr.Eq && t.slots[0].drawn }
	p.file.Expect(one.shards <= 1 || one.key == nil || slices.ContainsFunc(one.key.terms, open),
		at+".shards", `shards are different keys, so leave their part of the key open, as in "PENDING#*"`)
}

// checkFields refuses a field that the action would ignore.
func (p *Patterns) checkFields(one *pattern) {
	query, update := one.Action == actQuery, one.Action == actUpdate
	for _, field := range []struct {
		name           string
		given, allowed bool
	}{
		{"key", one.Key != "", query}, {"order", one.Order != "", query}, {"shards", one.Shards != "", query},
		{"index", one.Index != "", one.reads()}, {"filter", one.Filter != "", one.reads()}, {"returns", one.Returns != nil, one.reads()},
		{"pageSize", one.PageSize != "", one.reads()}, {"freshness", one.Freshness != "", one.reads()},
		{"where", one.Where != "", !one.reads()}, {"remove", one.Remove != nil, update},
		{"set", one.Set != nil, update || one.Action == actPut},
	} {
		p.file.Expect(!field.given || field.allowed, one.at+"."+field.name, "`%s` does not go with `action: %s`", field.name, one.Action)
	}
	p.file.Expect(one.Times == "" || one.inTransaction, one.at+".times", "`times` is for an action of a transaction")
	p.file.Expect(!query || one.Key != "", one.at+".key",
		"add a `key` such as `customerId = ?`, or an `action` of scan, put, update or delete")
	changed := slices.Sorted(slices.Values(slices.Concat(one.Set, one.Remove)))
	p.file.Expect(!update || len(changed) > 0, one.at+".action", "list the attributes that an update changes, in `set` or `remove`")
	p.file.Expect(len(changed) == len(slices.Compact(changed)), one.at+".set", "an attribute may be named only once in `set` and `remove`")
}

func (p *Patterns) condition(source, at, field string) *condition {
	if source == "" {
		return nil
	}
	c, err := parseCondition(source, field)
	p.file.Expect(err == nil, at+"."+field, "%v", err)
	return c
}

// choice returns the first of the choices if nothing was typed, and "" for a mistake.
func (p *Patterns) choice(given, at string, choices ...string) string {
	if given == "" {
		return choices[0]
	}
	if given = strings.ToLower(strings.TrimSpace(given)); slices.Contains(choices, given) {
		return given
	}
	p.file.Expect(false, at, "%q is not one of %s", given, text.List(choices))
	return ""
}

func (p *Patterns) number(given figure, at string, otherwise float64) float64 {
	if given == "" {
		return otherwise
	}
	n, err := shortanswer.Number(string(given), "")
	ok := err == nil && n >= 0 && n <= maxNumber
	p.file.Expect(ok, at, "%q is not a plain number from 0 to %s, such as 1500 or 0.5", given, text.Count(maxNumber))
	if !ok {
		return otherwise
	}
	return n
}

func (p *Patterns) whole(given figure, at string, otherwise, most int) int {
	n := p.number(given, at, 1)
	if given == "" {
		return otherwise
	}
	p.file.Expect(n >= 1 && n <= float64(most) && n == float64(int(n)), at, "give a whole number from 1 to %s", text.Count(most))
	return int(n)
}
