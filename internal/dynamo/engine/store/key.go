package store

import (
	"crypto/md5"
	"encoding/binary"

	"ddblab/internal/dynamo/engine/item"
)

// A key is a hash of the partition key, then the partition values, then the
// sort values. The hash makes a scan meet partitions in no useful order, as the
// service's does, and gives parallel scans their segments.
const hashBytes = 4

// AppendPartition appends the prefix that every key in a partition shares.
func AppendPartition(dst []byte, values ...item.Value) []byte {
	start := len(dst)
	dst = append(dst, make([]byte, hashBytes)...)
	for _, v := range values {
		dst = item.AppendKey(dst, v)
	}
	sum := md5.Sum(dst[start+hashBytes:])
	copy(dst[start:], sum[:hashBytes])
	return dst
}

// Range is the keys from From up to but without To. An empty To has no end, so
// the zero Range is everything.
type Range struct{ From, To string }

// Prefixed is the range of keys that start with prefix.
func Prefixed(prefix string) Range {
	return Range{prefix, successor(prefix)}
}

// Segment is one of total ranges that share the key space between them.
func Segment(segment, total int) Range {
	bound := func(n int) string {
		return string(binary.BigEndian.AppendUint32(nil, uint32(uint64(n)<<32/uint64(total))))
	}
	if segment == total-1 {
		return Range{From: bound(segment)}
	}
	return Range{bound(segment), bound(segment + 1)}
}

// Contains reports whether key is in the range.
func (r Range) Contains(key string) bool { return key >= r.From && r.endsAfter(key) }

// After is what is left of the range once a walk has passed key.
func (r Range) After(key string, backward bool) Range {
	if backward {
		return Range{r.From, key}
	}
	return Range{key + "\x00", r.To}
}

func (r Range) endsAfter(key string) bool { return r.To == "" || key < r.To }

// successor is the least string above all that start with prefix, or "" if
// there is none.
func successor(prefix string) string {
	for i := len(prefix) - 1; i >= 0; i-- {
		if prefix[i] != 0xff {
			return prefix[:i] + string([]byte{prefix[i] + 1})
		}
	}
	return ""
}
