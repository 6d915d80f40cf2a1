// Package keytime recognises the ways in which people write times into keys.
package keytime

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// Format is a way of writing a time. Its zero value is not a time.
type Format struct {
	// Style differs between formats that can sort far out of order.
	Style string
	// Detail differs between formats that can sort out of order only when times are close.
	Detail string
}

// Styles that callers tell apart.
const (
	EpochSeconds      = "epoch seconds"
	EpochMilliseconds = "epoch milliseconds"
	Date              = "a date"
	YearLast          = "a date with the year last"
)

// IsTime reports whether anything was recognised.
func (f Format) IsTime() bool { return f.Style != "" }

// IsEpoch reports whether the time is a number, which could also be an id.
func (f Format) IsEpoch() bool { return f.Style == EpochSeconds || f.Style == EpochMilliseconds }

var (
	isoTime = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^\d{4}-\d\d-\d\d(?:([T ])(\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:?\d\d)?)?$`)
	})
	localDate = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^[0-3]?\d[/.-][0-3]?\d[/.-](?:19|20)\d\d(?:$|[ ,T])`)
	})
)

// Of recognises a part of a key, which is the text between two separators.
func Of(part string) Format {
	if len(part) < len("1/1/2000") || part[0] < '0' || part[0] > '9' {
		return Format{}
	}
	if strings.Trim(part, "0123456789") == "" {
		// Only the years 2014 to 2033 are taken for times, since other numbers are mostly ids.
		if recent := part >= "14" && part < "2"; recent && len(part) == 10 {
			return Format{Style: EpochSeconds}
		} else if recent && len(part) == 13 {
			return Format{Style: EpochMilliseconds}
		}
		return Format{}
	}
	match := isoTime().FindStringSubmatch(part)
	switch {
	case match == nil && localDate().MatchString(part):
		return Format{Style: YearLast}
	case match == nil:
		return Format{}
	case match[1] == "":
		return Format{Style: Date}
	}
	style, clock, zone := "ISO 8601", match[2], match[3]
	if match[1] == " " {
		style = "a date, a space and a time"
	}
	if strings.Trim(zone, "Z+-0:") != "" {
		style += " at " + zone
	}
	return Format{style, strconv.Itoa(len(clock)) + zone}
}
