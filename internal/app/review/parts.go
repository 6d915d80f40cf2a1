package review

import (
	"strings"

	"ddblab/internal/base/keytime"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/schema"
)

const (
	separator = "#"
	digits    = "0123456789"
	// mostKinds bounds what is remembered of keys that start with free text.
	mostKinds = 1000
)

// kind tells apart the sorts of item that share a table or index, by the words that lead their keys.
type kind struct{ partition, sort string }

func kindOf(entry item.Item, keys schema.Keys) kind {
	k := kind{partition: leadingWord(valueOf(entry, keys.Partition[0].Name))}
	if len(keys.Sort) > 0 {
		k.sort = leadingWord(valueOf(entry, keys.Sort[0].Name))
	}
	return k
}

// leadingWord is the ORDER of "ORDER#17", or a whole value in capitals such as "PROFILE".
func leadingWord(value item.Value) string {
	word, _, more := strings.Cut(value.Text(), separator)
	if value.Kind() != item.S || strings.ContainsAny(word, digits) || !more && word != strings.ToUpper(word) {
		return ""
	}
	return word
}

// firstDifference finds the parts of two entries' sort keys that decide their order.
// Shared is what comes before them in that attribute. All are empty if the keys are equal.
func firstDifference(a, b item.Item, keys []schema.Key) (shared, inA, inB string) {
	for _, key := range keys {
		x, y := valueOf(a, key.Name).Text(), valueOf(b, key.Name).Text()
		if x == y {
			continue
		}
		same := 0
		for same < min(len(x), len(y)) && x[same] == y[same] {
			same++
		}
		start := strings.LastIndex(x[:same], separator) + 1
		inA, _, _ = strings.Cut(x[start:], separator)
		inB, _, _ = strings.Cut(y[start:], separator)
		return x[:start], inA, inB
	}
	return "", "", ""
}

// firstTime finds the first part of a key value that is a time.
func firstTime(value item.Value) (part string, f keytime.Format) {
	for part := range strings.SplitSeq(value.Text(), separator) {
		if f := keytime.Of(part); f.IsTime() {
			return part, f
		}
	}
	return "", keytime.Format{}
}
