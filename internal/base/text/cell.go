package text

import (
	"encoding/csv"
	"io"
	"strings"

	"ddblab/internal/base/lists"
)

// ByteOrderMark starts a saved CSV file. Without it, Excel garbles names that are not ASCII.
const ByteOrderMark = "\ufeff"

// Cell makes s one line that a spreadsheet shows as text. An apostrophe goes
// before anything that could start a formula, also after a semicolon, which is
// where a spreadsheet set to much of Europe starts a new cell.
func Cell(s string) string {
	parts := strings.Split(OneLine(s), ";")
	for i, part := range parts {
		if strings.IndexAny(strings.TrimLeft(part, ` "`), "=+-@＝＋－＠") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}

// WriteCSV writes rows with every cell as text that a spreadsheet will not run.
func WriteCSV(out io.Writer, rows [][]string) error {
	return csv.NewWriter(out).WriteAll(lists.Map(rows, func(cells []string) []string { return lists.Map(cells, Cell) }))
}
