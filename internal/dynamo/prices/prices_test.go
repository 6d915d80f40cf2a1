package prices

import (
	"math"
	"testing"
)

func TestAMonth(t *testing.T) {
	bill := Builtin().Bill([]Usage{{Writes: 8e6, Reads: 16e6, GB: 100}, {WCU: 100, PITRGB: 10, StreamReads: 5e6}})
	if want := 5 + 2 + 25 + 46.8 + 2 + 1; math.Abs(bill.Total()-want) > 1e-9 {
		t.Errorf("total %v, want %v", bill.Total(), want)
	}
}

func TestOverride(t *testing.T) {
	list, err := Override([]byte("\ufeffmillionWrites: 0.71\r\n"))
	if err != nil || list.MillionWrites != 0.71 || list.MillionReads != Builtin().MillionReads || list.Date == Builtin().Date {
		t.Errorf("got %+v, %v", list, err)
	}
	for _, bad := range []string{
		"", "millionReads:", "millionWrites: [1]", "millionWrite: 1", "millionWrites: 0,71", "millionWrites: -1", "millionWrites: .nan",
	} {
		if _, err := Override([]byte(bad)); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}
