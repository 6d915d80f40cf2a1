package review

import (
	"slices"
	"strings"

	"ddblab/internal/base/keyparts"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/schema"
)

const (
	digits = "0123456789"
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

func leadingWord(value item.Value) string {
	if value.Kind() != item.S {
		return ""
	}
	return keyparts.Type(value.Text())
}

// firstDifference is the place of the parts that decide the order of two keys, or -1 if one key only continues the other.
func firstDifference(a, b []keyparts.Part) int {
	for i := range min(len(a), len(b)) {
		if a[i].Text != b[i].Text || a[i].Marks != b[i].Marks {
			return i
		}
	}
	return -1
}

// orderedByTime reports whether times decide the order of two entries.
func orderedByTime(a, b item.Item, keys []schema.Key) bool {
	for _, key := range keys {
		x, y := keyparts.Append(nil, valueOf(a, key.Name).Text()), keyparts.Append(nil, valueOf(b, key.Name).Text())
		if at := firstDifference(x, y); at >= 0 {
			return isTime(x[at]) && isTime(y[at])
		}
	}
	return false
}

func isTime(p keyparts.Part) bool { return p.Format.IsTime() }

// firstTime finds the first part of a key value that is a time.
func firstTime(value item.Value) (part string, f keyparts.Format) {
	parts := keyparts.Append(make([]keyparts.Part, 0, 8), value.Text())
	if at := slices.IndexFunc(parts, isTime); at >= 0 {
		return parts[at].Text, parts[at].Format
	}
	return "", keyparts.Format{}
}

// sharded reports whether the values of a key are shards: they say so, or differ only in a number that is no rank.
func sharded(attribute string, keys []string) bool {
	twins := map[string]int{}
	for _, key := range keys {
		if strings.Contains(strings.ToLower(attribute+key), "shard") {
			return len(keys) > 1
		}
		if !ranked(attribute, keyparts.Append(nil, key)) {
			twins[strings.Join(strings.FieldsFunc("#"+key+"#", func(r rune) bool { return strings.ContainsRune(digits, r) }), "0")]++
		}
	}
	shards := 0
	for _, count := range twins {
		if count > 1 {
			shards += count
		}
	}
	return shards > 2 || shards == len(keys)
}

// ranked reports whether a key's only number is a priority or the like, which has few values by its nature.
func ranked(attribute string, parts []keyparts.Part) bool {
	isNumber := func(p keyparts.Part) bool { return p.Kind == keyparts.Number }
	at := slices.IndexFunc(parts, isNumber)
	return at >= 0 && !slices.ContainsFunc(parts[at+1:], isNumber) && placeOf(attribute, parts, at).meaning() == rank
}
