package text

import "strings"

// List joins words as a sentence does: "a", "a and b", "a, b and c".
func List[S ~string](words []S) string {
	var joined strings.Builder
	for i, word := range words {
		switch {
		case i == 0:
		case i == len(words)-1:
			joined.WriteString(" and ")
		default:
			joined.WriteString(", ")
		}
		joined.WriteString(string(word))
	}
	return joined.String()
}
