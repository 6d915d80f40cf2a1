package requestlog

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
)

// Line is an entry in brief, fit for a log, a timeline or JSON.
type Line struct {
	Seq                      int
	At                       time.Time
	Caller, Op, Table, Index string
	Detail                   string // the key or key condition, with values filled in
	Error                    string // the error's code
	Cost                     api.Cost
	Stale, Modelled          bool
}

const (
	maxDetail     = 160 // characters
	attrsShown    = 3
	actionsListed = 4
)

// Summarize puts an entry in brief. The text is the caller's own, so make it
// safe before showing it in a terminal.
func Summarize(e Entry) Line {
	line := Line{
		Seq: e.Seq, At: e.At, Caller: e.Request.Caller, Op: e.Request.Op,
		Detail: text.Cut(detail(e.Request.Input), maxDetail), Cost: e.Reply.Cost, Stale: e.Reply.Stale, Modelled: e.Reply.Modelled,
	}
	line.Table, line.Index = api.Target(e.Request)
	if line.Table == "" && len(line.Cost.Charges) > 0 {
		line.Table = line.Cost.Charges[0].Table
	}
	if e.Reply.Err != nil {
		line.Error = e.Reply.Err.Code
	}
	return line
}

func detail(input any) string {
	switch in := input.(type) {
	case *api.GetItemInput:
		return attributes(in.Key)
	case *api.PutItemInput:
		return attributes(in.Item)
	case *api.UpdateItemInput:
		return attributes(in.Key)
	case *api.DeleteItemInput:
		return attributes(in.Key)
	case *api.QueryInput:
		return fill(in.KeyConditionExpression, in.ExpressionAttributeNames, in.ExpressionAttributeValues)
	case *api.ScanInput:
		if in.FilterExpression != "" {
			return "filter " + fill(in.FilterExpression, in.ExpressionAttributeNames, in.ExpressionAttributeValues)
		}
	case *api.BatchGetItemInput:
		keys := 0
		for _, read := range in.RequestItems {
			keys += len(read.Keys)
		}
		return count(keys, "key")
	case *api.BatchWriteItemInput:
		writes := 0
		for _, list := range in.RequestItems {
			writes += len(list)
		}
		return count(writes, "write")
	case *api.TransactGetItemsInput:
		return count(len(in.TransactItems), "key")
	case *api.TransactWriteItemsInput:
		return actions(in.TransactItems)
	case *api.ExecuteStatementInput:
		return text.Squeeze(in.Statement)
	case *api.BatchExecuteStatementInput:
		return count(len(in.Statements), "statement")
	case *api.ExecuteTransactionInput:
		return count(len(in.TransactStatements), "statement")
	}
	return ""
}

func actions(list []api.TransactWriteItem) string {
	if len(list) > actionsListed {
		return count(len(list), "action")
	}
	parts := make([]string, len(list))
	for i, action := range list {
		switch {
		case action.ConditionCheck != nil:
			parts[i] = "check " + attributes(action.ConditionCheck.Key)
		case action.Put != nil:
			parts[i] = "put " + attributes(action.Put.Item)
		case action.Update != nil:
			parts[i] = "update " + attributes(action.Update.Key)
		case action.Delete != nil:
			parts[i] = "delete " + attributes(action.Delete.Key)
		}
	}
	return strings.Join(parts, "; ")
}

// attributes shows the first few attributes. A put does not say which of them
// are its key, so those with the usual names of keys come first.
func attributes(it item.Item) string {
	sorted := slices.Clone(it)
	slices.SortStableFunc(sorted, func(a, b item.Attr) int { return keyRank(a.Name) - keyRank(b.Name) })
	var parts []string
	for _, attr := range sorted[:min(len(sorted), attrsShown)] {
		parts = append(parts, attr.Name+"="+attr.Value.String())
	}
	if len(sorted) > attrsShown {
		parts = append(parts, "…")
	}
	return strings.Join(parts, " ")
}

func keyRank(name string) int {
	switch name = strings.ToLower(name); {
	case name == "pk":
		return 0
	case name == "sk":
		return 1
	case strings.HasSuffix(name, "id"):
		return 2
	}
	return 3
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// Spell writes an expression on one line with its names in full, and each other placeholder as value has it.
func Spell(expression string, names map[string]string, value func(placeholder string) string) string {
	var spelt strings.Builder
	rest := text.Squeeze(expression)
	for at := strings.IndexAny(rest, "#:"); at >= 0; at = strings.IndexAny(rest, "#:") {
		after := strings.TrimLeftFunc(rest[at+1:], isWordy)
		token := rest[at : len(rest)-len(after)]
		spelt.WriteString(rest[:at])
		if name, ok := names[token]; ok {
			token = name
		} else if len(token) > 1 {
			token = value(token)
		}
		spelt.WriteString(token)
		rest = after
	}
	return spelt.String() + rest
}

func isWordy(r rune) bool {
	return r == '_' || r >= '0' && r <= '9' || r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z'
}

func fill(expression string, names map[string]string, values item.Item) string {
	return Spell(expression, names, func(token string) string {
		if value, ok := values.Get(token); ok {
			return value.Quoted()
		}
		return token
	})
}
