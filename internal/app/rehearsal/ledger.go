package rehearsal

// mostOpen bounds each ledger.
const mostOpen = 10_000

// ledger holds what a program has yet to come back to. A full one takes nothing new and
// forgets nothing, since a program may rightly come back very late.
type ledger[K comparable, V any] struct {
	open       map[K]V
	overflowed bool
}

// put reports whether there was room.
func (l *ledger[K, V]) put(key K, value V) bool {
	if _, known := l.open[key]; !known && len(l.open) >= mostOpen {
		l.overflowed = true
		return false
	}
	if l.open == nil {
		l.open = map[K]V{}
	}
	l.open[key] = value
	return true
}
