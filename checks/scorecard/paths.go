package scorecard

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"ddblab/internal/base/lists"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/requestlog"
)

// Path is one kind of request, with its values left out.
type Path struct {
	Op    string `json:"op"`
	Table string `json:"table"`
	Index string `json:"index,omitempty"`
	// Condition is the key condition, as in "pk = ? AND begins_with(sk, ?)", and any filter.
	Condition string `json:"condition,omitempty"`
}

// Via names the tables and indexes that the pattern's requests went to.
func (r Row) Via() string {
	var names []string
	for _, path := range r.Paths {
		names = lists.AppendNew(names, cmp.Or(path.Index, path.Table))
	}
	return strings.Join(names, ", ")
}

// Condition lists the pattern's operations, each with its key condition.
func (r Row) Condition() string {
	var parts []string
	for _, path := range r.Paths {
		parts = lists.AppendNew(parts, strings.TrimSpace(path.Op+" "+path.Condition))
	}
	return strings.Join(parts, "; ")
}

// PathOf is the kind of a request. A batch or a transaction counts under its first table.
func PathOf(request api.Request) Path {
	if paths := pathsOf(requestlog.Entry{Request: request}, nil); len(paths) > 0 {
		return paths[0]
	}
	table, _ := api.Target(request)
	return Path{Op: request.Op, Table: table}
}

func pathsOf(entry requestlog.Entry, tables []engine.TableInfo) []Path {
	path := Path{Op: entry.Request.Op}
	path.Table, path.Index = api.Target(entry.Request)
	switch in := entry.Request.Input.(type) {
	case *api.QueryInput:
		path.Condition = blank(in.KeyConditionExpression, in.ExpressionAttributeNames)
		if in.FilterExpression != "" {
			path.Condition += ", filter " + blank(in.FilterExpression, in.ExpressionAttributeNames)
		}
	case *api.ScanInput:
		if in.FilterExpression != "" {
			path.Condition = "filter " + blank(in.FilterExpression, in.ExpressionAttributeNames)
		}
	case *api.ExecuteStatementInput:
		path.Condition = literal().ReplaceAllString(text.Squeeze(in.Statement), "?")
		if charges := entry.Reply.Cost.Charges; len(charges) > 0 {
			path.Table, path.Index = charges[0].Table, charges[0].Index
		}
	case *api.GetItemInput, *api.PutItemInput, *api.UpdateItemInput, *api.DeleteItemInput:
		if at := slices.IndexFunc(tables, func(t engine.TableInfo) bool { return t.Name == path.Table }); at >= 0 {
			path.Condition = strings.Join(slices.Concat(tables[at].PartitionKey, tables[at].SortKey), " = ? AND ") + " = ?"
		}
	default:
		// A batch or a transaction may span tables.
		var paths []Path
		for _, charge := range entry.Reply.Cost.Charges {
			paths = lists.AppendNew(paths, Path{Op: path.Op, Table: charge.Table})
		}
		return paths
	}
	return []Path{path}
}

var literal = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`'(?:[^']|'')*'|\b\d+(?:\.\d+)?\b`) })

// blank spells out an expression's names and leaves out its values.
func blank(expression string, names map[string]string) string {
	return requestlog.Spell(expression, names, func(string) string { return "?" })
}
