package text

import (
	"strings"
	"unicode"
)

// SnakeCase turns a name such as findByID into find_by_id.
func SnakeCase(camel string) string {
	var snake strings.Builder
	previous := '_'
	for _, letter := range camel {
		if unicode.IsUpper(letter) && !unicode.IsUpper(previous) && previous != '_' {
			snake.WriteByte('_')
		}
		snake.WriteRune(unicode.ToLower(letter))
		previous = letter
	}
	return snake.String()
}
