package mistakes

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/partiql"
)

// read is what a request says about the items that it wants. It is taken from the text, since that may not parse.
type read struct {
	table, index                     string
	keyCondition, filter, projection string
	update                           string
	names                            map[string]string
	values                           item.Item
	// key is the key, or the whole item, of a request for one item.
	key item.Item
	// statement is PartiQL, whose WHERE clause is then the filter.
	statement string
}

var clauses = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?is)^\s*SELECT\s+(.*?)\s+FROM\s+\S+(?:\s+WHERE\s+(.*))?`)
})

func readOf(r api.Request) (d read) {
	switch in := r.Input.(type) {
	case *api.QueryInput:
		d = read{keyCondition: in.KeyConditionExpression, filter: in.FilterExpression, projection: in.ProjectionExpression}
		d.names, d.values = in.ExpressionAttributeNames, in.ExpressionAttributeValues
	case *api.ScanInput:
		d = read{filter: in.FilterExpression, projection: in.ProjectionExpression}
		d.names, d.values = in.ExpressionAttributeNames, in.ExpressionAttributeValues
	case *api.GetItemInput:
		d = read{key: in.Key, projection: in.ProjectionExpression, names: in.ExpressionAttributeNames}
	case *api.PutItemInput:
		d = read{key: in.Item, names: in.ExpressionAttributeNames}
	case *api.UpdateItemInput:
		d = read{key: in.Key, update: in.UpdateExpression, names: in.ExpressionAttributeNames}
	case *api.DeleteItemInput:
		d = read{key: in.Key, names: in.ExpressionAttributeNames}
	case *api.ExecuteStatementInput:
		d.statement = in.Statement
		if parts := clauses().FindStringSubmatch(in.Statement); parts != nil {
			d.projection, d.filter = parts[1], parts[2]
		}
		if statement := partiql.First(r); statement != nil {
			d.table, d.index = statement.Table, statement.Index
		}
		return d
	}
	d.table, d.index = api.Target(r)
	return d
}

func (d read) conditions() string { return d.keyCondition + " " + d.filter }

// A token is text in single quotes, a path, a placeholder, a number or the name of a function with its bracket.
var token = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`'[^']*'|"[^"]*"|[#:]?\w[\w.#\[\]]*(?:\s*\()?`) })

var keywords = []string{"AND", "OR", "NOT", "BETWEEN", "IN", "IS", "NULL", "MISSING", "TRUE", "FALSE", "ORDER", "BY", "ASC", "DESC"}

// test is an attribute of an expression, and the values that follow it.
type test struct {
	name string
	// direct is false where the values are not compared with the attribute itself, as in size(name) or name.part.
	direct bool
	quoted bool
	values []item.Value
}

func (d read) tests(expression string) (all []test) {
	function := ""
	for _, word := range token().FindAllString(expression, -1) {
		bare := strings.TrimRight(word, "( \t\n")
		value, isValue := d.value(word)
		switch {
		case isValue && len(all) > 0:
			all[len(all)-1].values = append(all[len(all)-1].values, value)
		case isValue, word[0] == ':', slices.Contains(keywords, strings.ToUpper(bare)):
		case bare != word:
			function = bare
		default:
			name := strings.Trim(word, `"`)
			if at := strings.IndexAny(name, ".["); at >= 0 && word[0] != '"' {
				name, function = name[:at], "."
			}
			direct := function == "" || function == "begins_with"
			all, function = append(all, test{name: cmp.Or(d.names[name], name), direct: direct, quoted: word[0] == '"'}), ""
		}
	}
	return all
}

func (d read) value(word string) (item.Value, bool) {
	if word[0] == '\'' {
		return item.String(strings.Trim(word, "'")), true
	}
	if word[0] >= '0' && word[0] <= '9' {
		number, err := item.Number(word)
		return number, err == nil
	}
	return d.values.Get(word)
}

func namesOf(it item.Item) (names []string) {
	for _, attr := range it {
		names = append(names, attr.Name)
	}
	return names
}
