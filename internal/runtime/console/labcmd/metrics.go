package labcmd

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine"
)

// chartColumns keeps a row with the longest metric name within 80 columns.
const chartColumns = 16

// metrics lists the series whose name, table or index contains the word.
func metrics(all []engine.Series, word string) string {
	all = slices.DeleteFunc(all, func(s engine.Series) bool { return !mentions(word, s.Name, resource(s.Table, s.Index)) })
	if len(all) == 0 {
		return noneFor("metric has data", word)
	}
	first, last := all[0].Points[0].At, all[0].Points[0].At
	for _, s := range all {
		if at := s.Points[0].At; at.Before(first) {
			first = at
		}
		if at := s.Points[len(s.Points)-1].At; at.After(last) {
			last = at
		}
	}
	var b strings.Builder
	const stamp = "2 Jan 15:04:05"
	fmt.Fprintf(&b, "From %s to %s. PEAK is the highest second.\n", first.Format(stamp), last.Format(stamp))
	heading := ""
	for _, s := range all {
		if name := resource(s.Table, s.Index); name != heading {
			heading = name
			fmt.Fprintf(&b, "%s\tSUM\tPEAK\n", name)
		}
		var sum, peak float64
		for _, p := range s.Points {
			sum, peak = sum+p.Sum, max(peak, p.Sum)
		}
		total := text.Units(sum)
		if isLevel(s.Name) {
			total = "-"
		}
		fmt.Fprintf(&b, "  %s\t%s\t%s\t%s\n", s.Name, total, text.Units(peak), chart(s.Points, first, last, peak))
	}
	return b.String()
}

// isLevel tells a setting or a percentage, which has no sum, from a count.
func isLevel(metric string) bool {
	return strings.HasPrefix(metric, "Provisioned") || strings.HasPrefix(metric, "On")
}

// chart draws the highest second of each stretch of time, against the series' own peak.
func chart(points []engine.Point, first, last time.Time, peak float64) string {
	seconds := int(last.Sub(first)/time.Second) + 1
	shares := make([]float64, min(seconds, chartColumns))
	for _, p := range points {
		if column := int(p.At.Sub(first)/time.Second) * len(shares) / seconds; p.Sum > 0 {
			shares[column] = max(shares[column], p.Sum/peak)
		}
	}
	return text.Spark(shares)
}

func resource(table, index string) string {
	switch {
	case index != "":
		return "index " + index + " of " + table
	case table != "":
		return "table " + table
	}
	return "all tables"
}

// mentions reports whether any of the texts contains the word, in any case.
func mentions(word string, texts ...string) bool {
	return slices.ContainsFunc(texts, func(t string) bool { return strings.Contains(strings.ToLower(t), strings.ToLower(word)) })
}

func noneFor(what, word string) string {
	if word == "" {
		return "No " + what + " yet.\n"
	}
	return fmt.Sprintf("No %s for %q. Leave the word out to see them all.\n", what, word)
}
