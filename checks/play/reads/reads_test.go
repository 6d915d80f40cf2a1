package reads

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"ddblab/internal/dynamo/engine/item"
)

func TestTheFirstReadingFollowsTheCursorsOfTheLastRead(t *testing.T) {
	page := func(id, from, next string, segment int) Page {
		return Page{items: []item.Item{{{Name: "id", Value: item.String(id)}}}, from: from, next: next, segment: segment}
	}
	rows := func(ids ...string) any {
		all := []any{}
		for _, id := range ids {
			all = append(all, map[string]any{"id": id})
		}
		return all
	}
	twoReads := []Page{page("a", "", "", 0), page("b", "", "b", 0), page("c", "b", "", 0)}
	for name, test := range map[string]struct {
		pages    []Page
		allReads bool
		want     any
	}{
		"no read":         {},
		"the last read":   {twoReads, false, rows("b", "c")},
		"all reads":       {twoReads, true, rows("a", "b", "c")},
		"a failed read":   {[]Page{page("a", "", "", 0), {failed: true}}, true, nil},
		"a retried page":  {[]Page{page("a", "", "a", 0), {from: "a", failed: true}, page("b", "a", "", 0)}, false, rows("a", "b")},
		"a parallel scan": {[]Page{page("a", "", "", 0), page("b", "", "", 1), page("c", "", "", 2)}, false, rows("b", "c")},
	} {
		readings := Readings(test.pages)
		if test.allReads {
			readings = Everything(test.pages)
		}
		var got any
		if len(readings) > 0 {
			got = readings[0].Rows
		}
		if diff := cmp.Diff(test.want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}
