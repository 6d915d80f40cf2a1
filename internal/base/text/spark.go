package text

import "math"

// Spark draws shares from 0 to 1 as a row of bars. Only zero is flat.
func Spark(shares []float64) string {
	levels := []rune("_▁▂▃▄▅▆▇█")
	bars := make([]rune, len(shares))
	for i, share := range shares {
		bars[i] = levels[0]
		if share > 0 {
			bars[i] = levels[max(1, int(math.Round(min(share, 1)*float64(len(levels)-1))))]
		}
	}
	return string(bars)
}
