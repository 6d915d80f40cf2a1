package partiql

import "strings"

// Rename rewrites a valid statement so that it addresses another table.
func Rename(statement string, rename func(table string) string) string {
	var previous string
	renamed := false
	return tokenPattern().ReplaceAllStringFunc(statement, func(raw string) string {
		t := lex(raw)[0]
		if renamed || t.kind == endToken { // space and comments make no token
			return raw
		}
		if previous == "FROM" || previous == "INTO" || previous == "UPDATE" {
			renamed = true
			return `"` + rename(t.text()) + `"`
		}
		if previous == "." { // a field may have a keyword's name
			previous = ""
		} else {
			previous = strings.ToUpper(raw)
		}
		return raw
	})
}
