package mistakes

import "strings"

// SQLWord explains a word of SQL that was typed as an operation or an option of the AWS CLI, or returns "".
func SQLWord(word string) string {
	switch strings.ToLower(strings.TrimLeft(word, "-")) {
	case "select":
		return "To read, use get-item (one item), query (the items of one partition key) or scan (all items)."
	case "insert":
		return "To add an item, use put-item."
	case "from":
		return "Name the table with --table-name."
	case "where":
		return "Test the key with --key-condition-expression (in a query), and other attributes with --filter-expression."
	case "order-by", "sort", "sort-by", "order", "desc", "descending", "reverse":
		return "A query returns items in the order of the sort key. For the opposite order, add --no-scan-index-forward."
	case "columns", "fields":
		return "Choose the attributes with --projection-expression."
	case "group-by":
		return noTotals
	case "join":
		return noJoin
	}
	return ""
}

// OpenQuote follows a shell's complaint that a quote is never closed.
const OpenQuote = "a quote is opened and never closed. Check that each expression and each piece of JSON has a ' at both ends"
