// Package shortanswer reads short answers as people type them. What could mean two things is an
// error that asks again, so that it is never marked wrong.
package shortanswer

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
)

var (
	figure = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^[~≈$=\s]*(-?[\d.,]*\d(?:[ _'’\x{a0}\x{202f}]\d{3})*(?:[.,]\d+)?)\.?\s*(\D*)$`)
	})
	commas    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^-?[1-9]\d{0,2}(,\d{2,3})*,\d{3}(\.\d+)?$`) })
	dots      = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^-?[1-9]\d{0,2}(\.\d{3})+(,\d+)?$`) })
	separator = strings.NewReplacer(" ", "", "_", "", "'", "", "’", "", "\u00a0", "", "\u202f", "")
)

// Number reads "2.5", "2,5", "1,000" or "2.5 RCU". Words after the figure must name the unit asked for.
func Number(answer, unit string) (float64, error) {
	answer = strings.TrimSpace(answer)
	parts := figure().FindStringSubmatch(answer)
	if parts == nil {
		return 0, fmt.Errorf("%q is not one number; type a figure such as 12 or 2.5", answer)
	}
	if words := strings.ToLower(strings.Trim(parts[2], " .")); words != "" && !names(words, strings.ToLower(unit)) {
		return 0, fmt.Errorf("%q could change what the figure means; type the number %s", strings.TrimSpace(parts[2]), inUnit(unit))
	}
	digits := separator.Replace(parts[1])
	switch {
	case commas().MatchString(digits):
		digits = strings.ReplaceAll(digits, ",", "")
	case dots().MatchString(digits) && len(digits)-strings.Index(digits, ".") == len(".000"):
		whole := strings.Replace(digits, ".", "", 1)
		return 0, fmt.Errorf("%s could be %s or a decimal; type %[2]s, or %[1]s0 for the decimal", digits, whole)
	case dots().MatchString(digits):
		digits = strings.Replace(strings.ReplaceAll(digits, ".", ""), ",", ".", 1)
	default:
		digits = strings.Replace(digits, ",", ".", 1)
	}
	number, err := strconv.ParseFloat(digits, 64)
	if err != nil {
		return 0, fmt.Errorf("%q is not one number; type a figure such as 12 or 2.5", answer)
	}
	return number, nil
}

var spelledOut = map[string]string{
	"rcu": "read capacity request units rru", "wcu": "write capacity request units wru",
	"usd": "$ dollars", "bytes": "b", "kb": "kib kilobytes", "mb": "mib megabytes", "gb": "gib gigabytes",
}

// names reports whether each of the words belongs to the unit, in the singular or plural.
func names(words, unit string) bool {
	known := strings.Fields(unit + " a per / s sec second month total in")
	for _, word := range strings.Fields(unit) {
		known = append(known, strings.Fields(spelledOut[word])...)
	}
	for _, word := range strings.Fields(strings.ReplaceAll(words, "/", " / ")) {
		if !slices.ContainsFunc(known, func(k string) bool { return strings.TrimSuffix(k, "s") == strings.TrimSuffix(word, "s") }) {
			return false
		}
	}
	return true
}

func inUnit(unit string) string {
	if unit == "" {
		return "alone"
	}
	return "in " + unit
}

// Letter labels the option at an index.
func Letter(index int) string { return string(rune('a' + index)) }

// Letters reads "b", "B)", "b d", "B,D", "b and d" or "bd" as the sorted indexes of options.
func Letters(answer string, options int) ([]int, error) {
	var picked []int
	unclear := fmt.Errorf("%q does not name an option; type its letter, from a to %s", strings.TrimSpace(answer), Letter(options-1))
	separates := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for _, word := range strings.FieldsFunc(strings.ToLower(answer), separates) {
		if word == "and" {
			continue
		}
		for _, letter := range word {
			if letter < 'a' || int(letter-'a') >= options {
				return nil, unclear
			}
			picked = append(picked, int(letter-'a'))
		}
	}
	if len(picked) == 0 {
		return nil, unclear
	}
	slices.Sort(picked)
	return slices.Compact(picked), nil
}
