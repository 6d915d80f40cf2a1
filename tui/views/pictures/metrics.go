package pictures

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine"
	"ddblab/tui/views/draw"
	"ddblab/tui/views/theme"
)

// tallestChart is how many lines a series gets where there is room.
const tallestChart = 3

// charted picks what someone on call looks at, in that order: throttling, then
// the capacity used, nearest to its limit first. Few lines may be on screen.
func charted(all []engine.Series) []engine.Series {
	order := []string{"WriteThrottleEvents", "ReadThrottleEvents", "ConsumedReadCapacityUnits", "ConsumedWriteCapacityUnits"}
	rank := func(s engine.Series) int { return slices.Index(order, s.Name) }
	urgency := func(s engine.Series) float64 {
		if throttles(s) {
			return math.Inf(1)
		} else if limit := limitOf(s, all); limit > 0 {
			return peak(s) / limit
		}
		return 0
	}
	chosen := slices.DeleteFunc(slices.Clone(all), func(s engine.Series) bool { return rank(s) < 0 || peak(s) == 0 })
	slices.SortStableFunc(chosen, func(a, b engine.Series) int {
		return cmp.Or(cmp.Compare(urgency(b), urgency(a)), cmp.Compare(rank(a), rank(b)))
	})
	return chosen
}

func throttles(s engine.Series) bool { return strings.HasSuffix(s.Name, "ThrottleEvents") }

func peak(s engine.Series) (most float64) {
	for _, point := range s.Points {
		most = max(most, point.Sum)
	}
	return most
}

// limitOf is the provisioned rate or on-demand cap that a series of consumed units runs against, or 0.
func limitOf(consumed engine.Series, all []engine.Series) float64 {
	access := strings.TrimSuffix(strings.TrimPrefix(consumed.Name, "Consumed"), "CapacityUnits")
	for _, s := range all {
		if s.Table == consumed.Table && s.Index == consumed.Index && len(s.Points) > 0 &&
			(s.Name == "Provisioned"+access+"CapacityUnits" || s.Name == "OnDemandMax"+access+"RequestUnits") {
			return s.Points[len(s.Points)-1].Sum
		}
	}
	return 0
}

// drawMetrics charts each series over one span of time, on a scale of its own.
func drawMetrics(th *theme.Theme, s Scene, width, height int) []string {
	series := charted(s.Metrics)
	from, to := series[0].Points[0].At, series[0].Points[0].At
	nameWidth := 0
	for _, one := range series {
		from = slices.MinFunc([]time.Time{from, one.Points[0].At}, time.Time.Compare)
		to = slices.MaxFunc([]time.Time{to, one.Points[len(one.Points)-1].At}, time.Time.Compare)
		nameWidth = max(nameWidth, min(draw.Width(place(one.Table, one.Index)), width/6))
	}
	const figuresWidth = 14
	metricWidth := min(len("ConsumedWriteCapacityUnits"), width/3+1)
	chartWidth := max(1, width-nameWidth-metricWidth-figuresWidth-3)
	seconds := int(to.Sub(from)/time.Second) + 1
	lines := []string{th.Muted.Render(draw.Spaces(nameWidth+metricWidth+2) +
		draw.Spread("0 s", span(seconds), chartWidth) + " " + draw.Right("peak/s · limit", figuresWidth))}
	// Tall charts need a blank line between them.
	rows := max(1, min(tallestChart, height/len(series)-1))
	for i, one := range series {
		if i > 0 && rows > 1 {
			lines = append(lines, "")
		}
		limit, style, figures := limitOf(one, s.Metrics), th.Info, text.Units(peak(one))
		if limit > 0 {
			figures += " · " + text.Units(limit)
		}
		if throttles(one) {
			style = th.Bad
		} else if limit > 0 && peak(one) >= limit {
			style, figures = th.Warn, "! "+figures
		}
		// A column shows the highest second that it covers, so that no spike is averaged away.
		shares, full := make([]float64, chartWidth), max(peak(one), limit)
		for _, point := range one.Points {
			second := int(point.At.Sub(from) / time.Second)
			first := second * chartWidth / seconds
			for column := first; column < max(first+1, (second+1)*chartWidth/seconds); column++ {
				shares[column] = max(shares[column], point.Sum/full)
			}
		}
		chart := bars(shares, rows)
		for _, upper := range chart[:rows-1] {
			lines = append(lines, draw.Spaces(nameWidth+metricWidth+2)+style.Render(upper))
		}
		lines = append(lines, th.Strong.Render(draw.Fit(place(one.Table, one.Index), nameWidth))+" "+
			draw.Fit(plain(one.Name), metricWidth)+" "+style.Render(chart[rows-1])+" "+draw.Right(figures, figuresWidth))
	}
	return cut(th, lines, height)
}

// bars draws shares from 0 to 1 over so many rows, the top one first.
func bars(shares []float64, rows int) []string {
	chart, part := make([]string, rows), make([]float64, len(shares))
	for row := range chart {
		below := rows - 1 - row
		for i, share := range shares {
			part[i] = share*float64(rows) - float64(below)
		}
		if chart[row] = text.Spark(part); below > 0 {
			chart[row] = strings.ReplaceAll(chart[row], "_", " ")
		}
	}
	return chart
}

func span(seconds int) string {
	switch length := time.Duration(seconds) * time.Second; {
	case length >= 3*time.Hour:
		return fmt.Sprintf("%.0f h", length.Hours())
	case length >= 10*time.Minute:
		return fmt.Sprintf("%.0f min", length.Minutes())
	}
	return fmt.Sprintf("%d s", seconds)
}
