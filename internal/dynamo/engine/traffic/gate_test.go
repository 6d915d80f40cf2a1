package traffic

import (
	"strconv"
	"testing"
	"time"
)

func TestIdleKeysAreForgotten(t *testing.T) {
	var g Gate
	now := time.Unix(1e9, 0)
	for n := range 10_000 {
		now = now.Add(10 * time.Millisecond)
		Admit(now, []Demand{{Gate: &g, Access: Write, Units: 1, Partition: strconv.Itoa(n)}}, false)
	}
	if kept := len(g.keys[Write]); kept < 100 || kept > 250 {
		t.Errorf("%d keys kept at 100 new keys a second", kept)
	}
}

func TestASampleStaysSmall(t *testing.T) {
	var s sample
	for n := range 100_000 {
		s.add(strconv.Itoa(n))
	}
	if n := len(s.drawn); n < sampleSize/4 || n >= sampleSize {
		t.Errorf("%d positions kept", n)
	}
}
