package text

import "strings"

// Closest returns the candidate that typed is most likely a slip for, or ""
// if none is near. Case is ignored.
func Closest(typed string, candidates []string) string {
	word := []rune(strings.ToLower(typed))
	best, limit := "", len(word)/4+1
	for _, candidate := range candidates {
		other := []rune(strings.ToLower(candidate))
		if max(len(word)-len(other), len(other)-len(word)) > limit {
			continue
		}
		if d := distance(word, other); d <= limit {
			best, limit = candidate, d-1
		}
	}
	return best
}

// distance is the Levenshtein distance between a and b.
func distance(a, b []rune) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		diagonal := row[0]
		row[0] = i + 1
		for j := range b {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
