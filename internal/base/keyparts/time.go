package keyparts

import (
	"slices"
	"strings"
)

// Format is a way of writing a time. Its zero value is not a time.
type Format struct {
	// Calendar is how the date is written. Formats that differ in it can sort far out of order.
	Calendar string
	// Clock is how the time of day is joined to the date, and is "" for a date alone.
	Clock string
	// Zone is the zone as it is written, and Precision is the length of the time of day.
	Zone      string
	Precision int
	// Doubtful says that an id or a version could look the same.
	Doubtful bool
}

// Calendars and clocks that callers tell apart.
const (
	YearLast  = "the year last"
	ShortYear = "a year of two digits"
	MonthName = "the month's name"
	Unpadded  = "a month, week or day with no leading zero"
	Compact   = "a date in digits alone"

	HalfDay   = "AM or PM"
	ShortHour = "an hour with no leading zero"

	iso   = "ISO 8601"
	epoch = "epoch"
)

// IsTime reports whether anything was recognised.
func (f Format) IsTime() bool { return f.Calendar != "" }

// IsInstant reports whether it has a time of day.
func (f Format) IsInstant() bool { return f.Clock != "" }

// Style describes all that can make two formats sort far out of order.
func (f Format) Style() string {
	style := f.Calendar
	switch f.Clock {
	case "", "T":
	case "t":
		style += " in lower case"
	default:
		if f.Calendar == epoch {
			return epoch + " " + f.Clock
		}
		style += ", with " + f.Clock
	}
	if strings.Trim(f.Zone, "Zz+-0:") != "" {
		style += " at " + f.Zone
	}
	return style
}

// cursor reads a text from left to right.
type cursor struct {
	text string
	at   int
}

// peek is the byte that many places ahead, or 0 past the end.
func (c *cursor) peek(ahead int) byte {
	if c.at+ahead < len(c.text) {
		return c.text[c.at+ahead]
	}
	return 0
}

func (c *cursor) take(class func(byte) bool) string {
	start := c.at
	for c.at < len(c.text) && class(c.text[c.at]) {
		c.at++
	}
	return c.text[start:c.at]
}

// digitsAfter takes one of the marks and the digits that follow it, or takes nothing.
func (c *cursor) digitsAfter(marks string) string {
	if !isDigit(c.peek(1)) || strings.IndexByte(marks, c.peek(0)) < 0 {
		return ""
	}
	c.at++
	return c.take(isDigit)
}

// timeAt recognises a time at the start of the text, and gives its length.
func timeAt(text string) (int, Format) {
	c := cursor{text: text}
	f := c.date()
	if !f.IsTime() {
		c.at = 0
		f = c.namedDate()
	}
	if f.IsTime() && !f.IsInstant() {
		c.clock(&f)
	}
	if !f.IsTime() || isAlphanumeric(c.peek(0)) {
		return 0, Format{}
	}
	return c.at, f
}

func (c *cursor) date() Format {
	first := c.take(isDigit)
	switch {
	case first == "":
		return Format{}
	case len(first) > len("2027"):
		return c.digitsAlone(first)
	case isYear(first):
		return c.afterYear()
	}
	mark := c.text[c.at:min(c.at+1, len(c.text))]
	second := c.digitsAfter("/.-_")
	third := c.digitsAfter(mark)
	if third == "" && isYear(second) && within(first, 12) && (mark == "/" || mark == "-") {
		return Format{Calendar: YearLast, Doubtful: true}
	}
	if goesOn := c.peek(0) == '.' && isDigit(c.peek(1)); goesOn || !isDayAndMonth(first, second) {
		return Format{}
	}
	padded := len(first) == 2 && len(second) == 2
	switch {
	case isYear(third):
		return Format{Calendar: YearLast}
	case len(third) != 2 || mark == "_":
	case padded && isRecent(first) && within(second, 12) && within(third, 31):
		return Format{Calendar: ShortYear, Doubtful: true}
	case mark == "/" || isRecent(third) && (padded || mark == "-"):
		return Format{Calendar: YearLast, Doubtful: true}
	}
	return Format{}
}

// digitsAlone takes only the years 2014 to 2033 for epoch times, since other numbers are mostly ids.
func (c *cursor) digitsAlone(number string) Format {
	if number >= "14" && number < "2" {
		switch len(number) {
		case 10:
			c.digitsAfter(".")
			return Format{Calendar: epoch, Clock: "seconds", Doubtful: true}
		case 13:
			return Format{Calendar: epoch, Clock: "milliseconds", Doubtful: true}
		case 16:
			return Format{Calendar: epoch, Clock: "microseconds", Doubtful: true}
		case 19:
			return Format{Calendar: epoch, Clock: "nanoseconds", Doubtful: true}
		}
	}
	if len(number) == 8 && number[4:6] == "20" && isRecent(number[6:]) && isDayAndMonth(number[:2], number[2:4]) {
		return Format{Calendar: YearLast, Doubtful: true}
	}
	if len(number) < 8 || !isYear(number[:4]) || !within(number[4:6], 12) || !within(number[6:8], 31) {
		return Format{}
	}
	switch clock := number[8:]; {
	case clock == "" || len(clock) == 2 && clock < "24":
		return Format{Calendar: Compact, Doubtful: true}
	case clock < "24" && slices.Contains([]int{4, 6, 9}, len(clock)):
		return Format{Calendar: Compact, Clock: "the time straight after it", Precision: len(clock), Doubtful: true}
	}
	return Format{}
}

func (c *cursor) afterYear() Format {
	if c.peek(0) == '-' && c.peek(1)|lowerCase == 'w' && isDigit(c.peek(2)) {
		c.at += len("-W")
		if len(c.take(isDigit)) == 1 {
			return Format{Calendar: Unpadded}
		}
		return Format{Calendar: iso}
	}
	mark := c.text[c.at:min(c.at+1, len(c.text))]
	month := c.digitsAfter("-/._#")
	day := c.digitsAfter(mark)
	usual := mark == "-" || mark == "/"
	padded := len(month) == 2 && len(day) != 1
	if !within(month, 12) || day != "" && !within(day, 31) || !usual && (day == "" || !padded) {
		return Format{}
	}
	f := Format{Calendar: iso, Doubtful: !usual || day == ""}
	if !padded {
		f.Calendar = Unpadded
	} else if mark != "-" {
		f.Calendar = "a date with " + mark
	}
	return f
}

// namedDate takes a year and a month's name, with or without a day and a weekday, in any order.
func (c *cursor) namedDate() Format {
	var year, month, day, weekday bool
	end := 0
	for {
		switch word := c.take(isAlphanumeric); {
		case !year && isYear(word):
			year = true
		case !day && within(word, 31):
			day = true
		case !year && day && month && len(word) == 2 && isDigit(word[0]) && isDigit(word[1]):
			year = true
		case !month && abbreviates(word, months):
			month = true
		case !weekday && end == 0 && abbreviates(word, weekdays):
			weekday = true
		default:
			if c.at = end; year && month {
				return Format{Calendar: MonthName, Doubtful: !day}
			}
			return Format{}
		}
		end = c.at
		c.take(func(b byte) bool { return b == ' ' || b == ',' || b == '-' || b == '/' })
	}
}

var (
	months = []string{
		"january", "february", "march", "april", "may", "june", "july", "august", "september", "october", "november", "december",
	}
	weekdays = []string{"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"}
)

func abbreviates(word string, names []string) bool {
	return len(word) >= 3 && slices.ContainsFunc(names, func(name string) bool {
		return name[0] == word[0]|lowerCase && (strings.EqualFold(word, name[:3]) || strings.EqualFold(word, name))
	})
}

// clock takes the time of day after a date, if there is one.
func (c *cursor) clock(f *Format) {
	end := c.at
	if c.peek(0) == ',' {
		c.at++
	}
	joint, start := c.peek(0), c.at+1
	hour := c.digitsAfter("Tt _#-:/|")
	lettered := joint|lowerCase == 't'
	marks := ":"
	if lettered {
		marks = ":-"
	}
	switch {
	case hour != "" && len(hour) <= 2 && len(c.digitsAfter(marks)) == 2:
		c.digitsAfter(marks)
	case lettered && (len(hour) == 4 || len(hour) == 6):
	case lettered && len(hour) == 2:
		return // an hour is a period, as a date is
	default:
		c.at = end
		return
	}
	c.digitsAfter(".")
	f.Precision, f.Doubtful = c.at-start, false
	switch f.Zone = c.zone(); {
	case c.halfDay():
		f.Clock = HalfDay
	case len(hour) == 1:
		f.Clock = ShortHour
	case joint == ' ':
		f.Clock = "a space before the time"
	case lettered:
		f.Clock = c.text[start-1 : start]
	default:
		f.Clock = c.text[start-1:start] + " before the time"
	}
}

func (c *cursor) zone() string {
	start := c.at
	if c.peek(0)|lowerCase == 'z' {
		c.at++
		return c.text[start:c.at]
	}
	hours := c.digitsAfter("+-")
	whole := len(hours) == 2 && len(c.digitsAfter(":")) == 2 || len(hours) == 4 && hours < "15" && strings.HasSuffix(hours, "0")
	// A hyphen may also lead an id.
	if id := len(hours) == 4 && c.text[start] == '-' && hours[2:] != "00"; !whole || id || isAlphanumeric(c.peek(0)) {
		c.at = start
	}
	return c.text[start:c.at]
}

func (c *cursor) halfDay() bool {
	start := c.at
	c.take(func(b byte) bool { return b == ' ' })
	if word := c.take(isAlphanumeric); strings.EqualFold(word, "am") || strings.EqualFold(word, "pm") {
		return true
	}
	c.at = start
	return false
}

func isYear(word string) bool {
	return len(word) == 4 && (word[:2] == "19" || word[:2] == "20") && isDigit(word[2]) && isDigit(word[3])
}

// isDayAndMonth takes them in either order.
func isDayAndMonth(a, b string) bool {
	return within(a, 31) && within(b, 12) || within(a, 12) && within(b, 31)
}

// isRecent reports whether two digits are likely as the year of a record.
func isRecent(year string) bool { return year >= "15" && year <= "39" }

// within reports whether the word is a number of one or two digits, from 1 to the limit.
func within(word string, limit int) bool {
	if len(word) > 2 {
		return false
	}
	n := 0
	for _, b := range []byte(word) {
		if !isDigit(b) {
			return false
		}
		n = 10*n + int(b-'0')
	}
	return n >= 1 && n <= limit
}
