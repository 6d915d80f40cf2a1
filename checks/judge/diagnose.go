package judge

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ddblab/checks/oracle"
	"ddblab/checks/play/history"
	"ddblab/checks/play/reads"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/mistakes"
)

// diagnosis is what a difference shows.
type diagnosis struct {
	// cause takes the place of the author's advice. A clue only narrows the search, so the advice follows it.
	cause, clue string
	rows        [][]string
}

// reading is how a call got its rows.
type reading struct {
	call *history.Call
	sent []history.Request
	// firstPages counts the Queries and Scans, without their later pages.
	firstPages int
	// scans, ranged, projected, counted and stale hold if they do for any request. limited and more are about the last.
	scans, ranged, projected, counted, stale, limited, more bool
}

func readingOf(h *history.History, c *history.Call) reading {
	r := reading{call: c}
	for _, sent := range h.Requests {
		page, isRead := reads.PageOf(sent.Entry)
		if c == nil || !isRead || sent.Call != c && !slices.Contains(c.Pages, sent.Call) || !graded(c, sent.Seq) {
			continue
		}
		r.sent, r.more, r.stale = append(r.sent, sent), page.More(), r.stale || sent.Reply.Stale
		var query api.QueryInput
		switch in := sent.Request.Input.(type) {
		case *api.QueryInput:
			query = *in
		case *api.ScanInput:
			query.FilterExpression, query.ProjectionExpression, query.Select = in.FilterExpression, in.ProjectionExpression, in.Select
			query.Limit, query.ExclusiveStartKey, r.scans = in.Limit, in.ExclusiveStartKey, true
		case *api.GetItemInput:
			query.ProjectionExpression = in.ProjectionExpression
		}
		tests := strings.ReplaceAll(strings.ToUpper(query.KeyConditionExpression+" "+query.FilterExpression), "<>", "")
		r.ranged = r.ranged || strings.ContainsAny(tests, "<>") ||
			strings.Contains(tests, "BETWEEN") || strings.Contains(tests, "BEGINS_WITH")
		r.projected, r.counted = r.projected || query.ProjectionExpression != "", r.counted || query.Select == "COUNT"
		r.limited = query.Limit != nil
		if len(query.ExclusiveStartKey) == 0 && sent.Request.Op != "GetItem" && sent.Request.Op != "BatchGetItem" {
			r.firstPages++
		}
	}
	return r
}

// graded leaves out the reads of a script that gave none of its rows.
func graded(c *history.Call, seq int) bool {
	return c.Reading == nil || slices.ContainsFunc(c.Reading.Graded, func(read reads.Read) bool {
		return slices.ContainsFunc(read, func(page reads.Page) bool { return page.Seq == seq })
	})
}

// direct reports whether the rows are DynamoDB's own, with no code of the learner's in between.
func (r reading) direct() bool { return r.call != nil && r.call.Function == "" }

// causeIfDirect takes a sentence for the cause only where nothing else can have changed the rows.
func (r reading) causeIfDirect(sentence string) diagnosis {
	if r.direct() {
		return diagnosis{cause: sentence}
	}
	return diagnosis{clue: sentence}
}

// diagnose explains a difference in what a call returned or, with no call, in what the tables hold.
func (j Judge) diagnose(h *history.History, c *history.Call, m mismatch) diagnosis {
	r := readingOf(h, c)
	var d diagnosis
	got, isList := m.found.([]any)
	switch {
	case m.rows == nil:
		d.cause = cmp.Or(oracle.Misshapen(m.found, m.expected), r.misfit(h), r.wrongEnd(h, m.found, m.expected))
	case !isList:
		d.cause = oracle.Misshapen(m.found, m.rows.All)
	default:
		gap := m.rows.Gap(got)
		d = r.explain(h, gap)
		d.rows = gap.Table()
	}
	if j.Trial { // the cause is what the grader did
		d.cause, d.clue = "", ""
	}
	return d
}

// misfit looks at the first and the last read for a name, a type or a value that the tables do not have.
func (r reading) misfit(h *history.History) string {
	if len(r.sent) == 0 {
		return ""
	}
	for _, sent := range []history.Request{r.sent[0], r.sent[len(r.sent)-1]} {
		tip := mistakes.Misfit(h.Tables, sent.Request, sent.Reply)
		if tip == "" && r.direct() {
			tip = mistakes.NearValue(h.Tables, sent.Request, sent.Reply)
		}
		if tip != "" {
			return tip
		}
	}
	return ""
}

func (r reading) explain(h *history.History, gap oracle.Gap) diagnosis {
	if found, expected := gap.Unlike(); found != nil {
		if cause := cmp.Or(oracle.Misshapen(found, expected), r.misfit(h)); cause != "" {
			return diagnosis{cause: cause}
		}
		if lacks := oracle.Lacks(found, expected); len(lacks) > 0 && r.projected {
			return r.causeIfDirect(fmt.Sprintf("Your rows are missing %s. A request with a ProjectionExpression "+
				"(--projection-expression) returns only the attributes that it names.", someOf(lacks)))
		}
		return diagnosis{}
	}
	tooFew := len(gap.Missing) > 0 && len(gap.Extra)+len(gap.Repeated) == 0
	if tooFew {
		if cause := cmp.Or(r.misfit(h), r.cutShort()); cause != "" {
			return diagnosis{cause: cause}
		}
	}
	name, wanted := gap.Divider()
	switch {
	case gap.Reversed() && r.call != nil:
		return diagnosis{cause: r.reversed(gap)}
	case gap.SameRows():
		return r.disorder(gap)
	case name != "":
		return r.causeIfDirect(fmt.Sprintf("Every right row has %s %s. The rows that are not wanted do not.", name, oracle.Show(wanted)))
	case len(gap.Repeated) > 0 && len(gap.Missing)+len(gap.Extra) == 0 && r.firstPages > 1:
		return r.causeIfDirect("All the right rows are there, but some came twice. Check whether two of your reads cover the same items.")
	case r.ranged && !r.stale && gap.Ends() != nil:
		return r.causeIfDirect(wrongEnds(gap))
	}
	return diagnosis{}
}

func someOf(names []string) string {
	const shown = 3
	if len(names) > shown {
		names = append(names[:shown:shown], text.Count(len(names)-shown)+" more")
	}
	return text.List(names)
}

// cutShort explains too few rows by a read that stopped before its end.
func (r reading) cutShort() string {
	switch {
	case r.call == nil || r.call.Pages != nil:
	case r.counted && r.direct():
		return "--select COUNT returns only a number, and no items. Remove it."
	case slices.ContainsFunc(r.call.Commands, func(c history.Command) bool { return c.Cut > 0 }):
		return "--max-items cut the list short."
	case r.more && r.limited && !r.direct():
		return "Your function stopped while its last reply still had a LastEvaluatedKey. Limit counts the items that are read, " +
			"before any filter, so a page can be short or empty. Continue until you have all the rows, or a reply has no such key."
	case r.more && r.limited:
		return "Your read stopped at its Limit (--limit), while there were more items to read. " +
			"Limit counts the items that are read, before any filter."
	case r.more && r.direct():
		return "Your read stopped before the last page. The CLI reads every page unless you give --no-paginate or --max-items."
	case r.more:
		return "Your read stopped before the last page: its last reply had a LastEvaluatedKey. " +
			"Send that key back as ExclusiveStartKey, until a reply has none."
	}
	return ""
}

func wantedOrder(gap oracle.Gap) string {
	first := "lowest"
	if gap.Descending() {
		first = "highest"
	}
	name := gap.Order
	if name == "." {
		name = "value"
	}
	return fmt.Sprintf("The task asks for the %s %s first.", first, name)
}

func (r reading) reversed(gap oracle.Gap) string {
	sentence := "Your rows are in the opposite order. " + wantedOrder(gap)
	switch {
	case r.scans || r.firstPages == 0:
		return sentence
	case r.direct():
		return sentence + " A Query reads from the lowest sort key up. With --no-scan-index-forward, it reads from the highest down."
	}
	return sentence + " A Query reads from the lowest sort key up. With ScanIndexForward set to false, it reads from the highest down."
}

// wrongEnd explains a single row that a Query with a Limit took from the wrong end of the right partition key.
func (r reading) wrongEnd(h *history.History, found, expected any) string {
	if len(r.sent) != 1 || !r.limited || !r.more || r.ranged || r.stale {
		return ""
	}
	query, isQuery := r.sent[0].Request.Input.(*api.QueryInput)
	if !isQuery || h.Tables.Definition(query.TableName) == nil {
		return ""
	}
	table := h.Tables.Definition(query.TableName)
	keys := table.Keys
	if index := table.Index(query.IndexName); index != nil {
		keys = index.Keys
	}
	if !oracle.IsSibling(found, expected, keys.Partition[0].Name) || len(keys.Sort) == 0 {
		return ""
	}
	start, other, setting := "lowest", "highest", "{{js:false|py:False}}"
	if query.ScanIndexForward != nil && !*query.ScanIndexForward {
		start, other, setting = other, start, "{{js:true|py:True}}"
	}
	return r.call.Sayf("Your Query started at the %s %s, and its Limit stopped it before the right item. "+
		"With ScanIndexForward set to "+setting+", it starts at the %s.", start, keys.Sort[0].Name, other)
}

func (r reading) disorder(gap oracle.Gap) diagnosis {
	sentence := "Only the order is wrong. " + wantedOrder(gap)
	switch {
	case gap.SortedAsText():
		return diagnosis{clue: sentence + " Your numbers are sorted as text, where 10 comes before 9."}
	case r.scans:
		return diagnosis{cause: sentence + " A Scan does not sort the table. A Query returns items in the order of the sort key."}
	case r.firstPages > 1 && r.direct():
		return diagnosis{cause: sentence + " The rows of your commands are joined in the order in which the commands run."}
	case r.firstPages > 1:
		return diagnosis{cause: sentence + " Each Query sorts only its own rows, so sort all the rows again after you join them."}
	}
	return diagnosis{clue: sentence}
}

// wrongEnds says which end of a range is in the wrong place.
func wrongEnds(gap oracle.Gap) string {
	var sentences []string
	for _, end := range gap.Ends() {
		value := oracle.Text(end.Nearest)
		switch _, isText := end.Nearest.(string); {
		case end.Short && end.High:
			sentences = append(sentences, fmt.Sprintf("Your range ends too early: the rows from %s %s up are missing.", gap.Order, value))
			if isText {
				sentences = append(sentences, `A longer key sorts after its own beginning: "a1" comes after "a".`)
			}
		case end.Short:
			sentences = append(sentences, fmt.Sprintf("Your range starts too late: the rows up to %s %s are missing.", gap.Order, value))
		case end.High:
			sentences = append(sentences, fmt.Sprintf("Your range ends too late: it must stop before %s %s.", gap.Order, value))
		default:
			sentences = append(sentences, fmt.Sprintf("Your range starts too early: it must start after %s %s.", gap.Order, value))
		}
	}
	return strings.Join(sentences, " ")
}
