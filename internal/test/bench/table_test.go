//go:build external && linux

package bench

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"text/tabwriter"
	"time"
)

var table strings.Builder

func TestMain(m *testing.M) {
	// Each benchmark chooses its own repetitions, so that a whole run has a known length.
	if err := flag.Set("test.benchtime", "1x"); err != nil {
		panic(err)
	}
	m.Run()
	if table.Len() > 0 {
		w := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
		fmt.Fprint(w, "\nWHAT\tMEASURED\tFIGURE\tGOAL\n", &table)
		_ = w.Flush() // there is nowhere else to report it
	}
}

// goal bounds a figure from above or below. The zero goal is none.
type goal struct{ most, least float64 }

func (g goal) judge(figure float64) string {
	switch {
	case g.most > 0 && figure <= g.most:
		return fmt.Sprintf("≤ %.4g", g.most)
	case g.most > 0:
		return fmt.Sprintf("≤ %.4g MISSED", g.most)
	case g.least > 0 && figure >= g.least:
		return fmt.Sprintf("≥ %.4g", g.least)
	case g.least > 0:
		return fmt.Sprintf("≥ %.4g MISSED", g.least)
	}
	return ""
}

// record adds a row to the table. A missed goal fails nothing, since a busy machine can cause it.
func record(what, measured string, figure float64, unit string, g goal) {
	decimals := 3
	for limit := 1.0; figure >= limit && decimals > 0; limit *= 10 {
		decimals--
	}
	fmt.Fprintf(&table, "%s\t%s\t%.*f %s\t%s\n", what, measured, decimals, figure, unit, g.judge(figure))
}

func brief(d time.Duration) string {
	if d >= time.Second {
		return fmt.Sprintf("%.2f s", d.Seconds())
	}
	return fmt.Sprintf("%.3g ms", d.Seconds()*1000)
}

func median(times []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)/2]
}

func medianOf(runs int, timed func() time.Duration) time.Duration {
	times := make([]time.Duration, runs)
	for i := range times {
		times[i] = timed()
	}
	return median(times)
}

func must(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}
