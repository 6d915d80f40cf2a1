package text

import (
	"math"
	"strconv"
	"strings"
)

// Count writes n with thousands separators: "4,812".
func Count(n int) string { return group(strconv.Itoa(n)) }

// Units writes capacity units with at most two decimals: "301", "2.5", "1,200".
func Units(units float64) string {
	whole, fraction, _ := strings.Cut(strconv.FormatFloat(units, 'f', 2, 64), ".")
	if fraction = strings.TrimRight(fraction, "0"); fraction != "" {
		return group(whole) + "." + fraction
	}
	return group(whole)
}

// Dollars writes an estimate to the dollar, or to the cent if it is small: "$1,200", "$2.50".
func Dollars(price float64) string {
	if price < 100 {
		return cents(price)
	}
	return ExactDollars(math.Round(price))
}

// ExactDollars writes a price with its cents, if it has any: "$5", "$123.45".
func ExactDollars(price float64) string {
	if price == math.Trunc(price) {
		return "$" + Units(price)
	}
	return cents(price)
}

func cents(price float64) string { return "$" + strconv.FormatFloat(price, 'f', 2, 64) }

// Plural writes a count and its regular English noun: "1 item", "4,812 items",
// "2 indexes", "3 queries".
func Plural(n int, noun string) string {
	ends := func(suffix string) bool { return strings.HasSuffix(noun, suffix) }
	switch {
	case n == 1:
	case ends("s") || ends("x") || ends("ch") || ends("sh"):
		noun += "es"
	case ends("y") && !ends("ay") && !ends("ey") && !ends("oy"):
		noun = strings.TrimSuffix(noun, "y") + "ies"
	default:
		noun += "s"
	}
	return Count(n) + " " + noun
}

func group(number string) string {
	sign := len(number) - len(strings.TrimPrefix(number, "-"))
	for at := len(number) - 3; at > sign; at -= 3 {
		number = number[:at] + "," + number[at:]
	}
	return number
}
