package console

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/partiql"
	"ddblab/internal/runtime/console/awscli"
	"ddblab/internal/runtime/console/sql"
)

// sql runs a statement as execute-statement would, but to its last page.
func (c *Console) sql(ctx context.Context, call *Call) error {
	statement := strings.TrimSpace(strings.Join(call.Args, " "))
	if statement == "" {
		return errors.New(`give it a statement, as in: sql "SELECT * FROM $table"`)
	}
	args := []string{"dynamodb", "execute-statement", "--statement", statement}
	r, err := c.runCLI(ctx, call, awscli.Call{Args: args, AllPages: true})
	if err != nil || c.pending == nil {
		return status(r, err)
	}
	var tip string
	switch parsed := partiql.First(r.Request); {
	case r.Reply.Err != nil:
		tip = cmp.Or(sql.Refused(statement, c.tables), sql.Rule(statement, r.Reply.Err.Message, c.tables))
	case parsed == nil || parsed.Verb != partiql.Select || r.Reply.Stale:
	case r.Reply.Cost.Returned == 0:
		tip = sql.Empty(statement, c.tables)
	default:
		tip = sql.Misspelled(statement, c.tables)
	}
	c.pending.Explanation = cmp.Or(text.Safe(tip), c.pending.Explanation)
	if c.config.Quiet {
		c.pending.Op = strings.ToUpper(strings.Fields(statement)[0])
	}
	if r.Status == 0 {
		c.pending.Notes = c.notesOn(statement, r.Pages)
	}
	return status(r, nil)
}

func (c *Console) notesOn(statement string, pages int) []string {
	same, whyScan := sql.Equivalent(statement, c.tables)
	if c.config.Quiet && same != "" {
		return []string{same}
	}
	lead := "Ran as"
	if pages > 1 {
		lead = "Ran, with --next-token for each later page, as"
	}
	notes := []string{lead + ": aws dynamodb execute-statement --statement " + awscli.Quote(strings.ReplaceAll(statement, "\n", " "))}
	if same != "" {
		notes = append(notes, strings.TrimSpace(whyScan+" "+same))
	}
	return notes
}
