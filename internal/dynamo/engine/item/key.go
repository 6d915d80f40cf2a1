package item

import "strings"

// The first byte of an encoded number.
const (
	negativeTag = 1 + iota
	zeroTag
	positiveTag
)

// AppendKey appends an encoding of an S, N or B value. Encodings of one kind
// sort bytewise as Compare sorts the values, and none is a prefix of another,
// so several can be joined into one key.
func AppendKey(dst []byte, v Value) []byte {
	if v.shape == numberShape {
		return appendNumberKey(dst, v.text)
	}
	return append(AppendKeyPrefix(dst, v), 0x00, 0x01)
}

// AppendKeyPrefix appends the bytes that start the encoding of exactly those
// S or B values that begin with v.
func AppendKeyPrefix(dst []byte, v Value) []byte {
	rest := v.text
	for {
		zero := strings.IndexByte(rest, 0)
		if zero < 0 {
			return append(dst, rest...)
		}
		dst = append(append(dst, rest[:zero]...), 0x00, 0xFF) // sorts after the terminator
		rest = rest[zero+1:]
	}
}

// appendNumberKey writes a tag, the exponent (there are exactly 256), the
// digits and a terminator. A negative number has all but the tag inverted.
func appendNumberKey(dst []byte, s string) []byte {
	if s == "0" {
		return append(dst, zeroTag)
	}
	tag, invert := byte(positiveTag), byte(0)
	if s[0] == '-' {
		tag, invert, s = negativeTag, 0xFF, s[1:]
	}
	span, exponent, _ := significant(s)
	dst = append(dst, tag, byte(exponent-minExponent)^invert)
	for i := range len(span) {
		if span[i] != '.' {
			dst = append(dst, span[i]^invert)
		}
	}
	return append(dst, invert)
}
