package oracle

import (
	"encoding/json"
	"math/big"

	"github.com/itchyny/gojq"

	"ddblab/internal/base/text"
)

// Number reads any of jq's kinds of number.
func Number(value any) (float64, bool) {
	switch n := value.(type) {
	case int:
		return float64(n), true
	case float64:
		return n, true
	case *big.Int:
		f, _ := n.Float64()
		return f, true
	case json.Number:
		f, err := n.Float64()
		return f, err == nil
	}
	return 0, false
}

// Show writes a value as JSON short enough for a sentence.
func Show(value any) string { return text.Cut(encode(value), 70) }

// Text is a string as it is, and any other value as Show writes it.
func Text(value any) string {
	if s, ok := value.(string); ok {
		return s
	}
	return Show(value)
}

func encode(value any) string {
	data, _ := gojq.Marshal(value) // never fails on jq's own values
	return string(data)
}

// Equal reports whether two values are the same, whatever their kinds of number.
func Equal(a, b any) bool { return gojq.Compare(a, b) == 0 }
