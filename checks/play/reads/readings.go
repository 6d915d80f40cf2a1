package reads

import (
	"slices"

	"ddblab/internal/dynamo/engine/item"
)

// maxGlance is how many items a read may touch and still be a glance at the data.
const maxGlance = 10

// Reading is one way to take a script's reads as its answer.
type Reading struct {
	Rows []any
	// Graded are the reads that gave the rows.
	Graded []Read
	// Looks are the reads that plainly only looked at the data. The reads in neither list may have been work for the answer.
	Looks []Read
}

// Readings lists the ways to take a script's reads: the last alone, or all together, with and without the looks among them.
// The first is the last read that can have rows, and the last is the most likely meaning of a script that fits none.
// There are none if the script read nothing, or if its last read failed.
func Readings(pages []Page) []Reading {
	if len(pages) == 0 || pages[len(pages)-1].failed {
		return nil
	}
	all := split(pages)
	withRows := slices.DeleteFunc(slices.Clone(all), Read.counts)
	if len(withRows) == 0 {
		return []Reading{{Rows: []any{}, Graded: all}}
	}
	withoutGlances := slices.DeleteFunc(slices.Clone(withRows), Read.glances)
	var readings []Reading
	for _, kept := range [][]Read{withRows, withoutRepeats(withoutGlances), withoutRepeats(withRows)} {
		if len(kept) > 0 {
			readings = append(readings, reading(all, kept[len(kept)-1:]), reading(all, withoutReplaced(kept)))
		}
	}
	// A lab may ask that the last read be of an index, so a look at that index must not stand in for rows from elsewhere.
	index := all[len(all)-1].last().index
	elsewhere := func(read Read) bool { return index != "" && read.last().index != index }
	readings = slices.DeleteFunc(readings, func(r Reading) bool { return slices.ContainsFunc(r.Graded, elsewhere) })
	if len(readings) == 0 {
		return []Reading{reading(all, all[len(all)-1:])}
	}
	return readings
}

// Everything takes every page as part of the answer. It gives nothing where Readings does.
func Everything(pages []Page) []Reading {
	if len(pages) == 0 || pages[len(pages)-1].failed {
		return nil
	}
	return []Reading{{Rows: Read(pages).rows(), Graded: []Read{pages}}}
}

func reading(all, graded []Read) Reading {
	joined := Read(slices.Concat(graded...))
	result := Reading{Rows: joined.rows(), Graded: graded}
	isGraded := map[int]bool{}
	for _, read := range graded {
		isGraded[read.last().Seq] = true
	}
	answer := joined.items()
	for _, read := range all {
		isAfter := read.last().Seq > joined.last().Seq
		// What a script keeps of an earlier read, it may use to make a later one.
		if isGraded[read.last().Seq] || !isAfter && !read.last().Shown {
			continue
		}
		if isAfter || read.counts() || read.glances() || nested(read.items(), answer) {
			result.Looks = append(result.Looks, read)
		}
	}
	return result
}

// withoutRepeats drops the last reads for as long as they only show again what the others have shown.
// A Query with another condition is no repeat, whatever it finds: it is another try at the answer.
func withoutRepeats(all []Read) []Read {
	for len(all) > 1 {
		last, earlier := all[len(all)-1], all[:len(all)-1]
		asksTheSame := func(other Read) bool { return other.last().selection == last.last().selection }
		if !last.last().byKey && !slices.ContainsFunc(earlier, asksTheSame) {
			break
		}
		if !covered(last.items(), Read(slices.Concat(earlier...)).items(), within) {
			break
		}
		all = earlier
	}
	return all
}

// withoutReplaced drops each read that the later ones have widened, narrowed or done again.
func withoutReplaced(all []Read) []Read {
	var kept []Read
	var later []item.Item
	for _, read := range slices.Backward(all) {
		if found := read.items(); !nested(found, later) {
			kept, later = append(kept, read), append(later, found...)
		}
	}
	slices.Reverse(kept)
	return kept
}

// nested reports whether both lists have items, and one has all those of the other.
func nested(a, b []item.Item) bool {
	same := func(x, y item.Item) bool { return within(x, y) || within(y, x) }
	return len(a) > 0 && len(b) > 0 && (covered(a, b, same) || covered(b, a, same))
}

// covered reports whether each of some items has a match among all.
func covered(some, all []item.Item, match func(one, other item.Item) bool) bool {
	// Reads tend to share an order, so each search begins at the last match.
	at := 0
	for _, one := range some {
		tries := 0
		for ; tries < len(all) && !match(one, all[at]); tries++ {
			at = (at + 1) % len(all)
		}
		if tries == len(all) {
			return false
		}
	}
	return true
}

// within reports whether an item is another, or a projection of it.
func within(part, whole item.Item) bool {
	return !slices.ContainsFunc(part, func(attr item.Attr) bool {
		value, has := whole.Get(attr.Name)
		return !has || !value.Equal(attr.Value)
	})
}
