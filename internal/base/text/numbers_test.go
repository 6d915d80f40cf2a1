package text

import "testing"

func TestDollars(t *testing.T) {
	for _, c := range []struct {
		price           float64
		estimate, exact string
	}{
		{0, "$0.00", "$0"}, {2.5, "$2.50", "$2.50"}, {99.99, "$99.99", "$99.99"},
		{100, "$100", "$100"}, {123.5, "$124", "$123.50"}, {1200, "$1,200", "$1,200"},
	} {
		if estimate, exact := Dollars(c.price), ExactDollars(c.price); estimate != c.estimate || exact != c.exact {
			t.Errorf("%v is written %s and %s, want %s and %s", c.price, estimate, exact, c.estimate, c.exact)
		}
	}
}
