package tools

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/itchyny/timefmt-go"

	"ddblab/internal/dynamo/engine/clock"
	"ddblab/internal/runtime/console/shell"
)

const day = 24 * time.Hour

func sleep(c clock.Clock) shell.Builtin {
	return func(ctx context.Context, call *shell.Call) error {
		const longest = 366 * day
		if len(call.Args) != 1 {
			return errors.New("give one length of time, such as 2, 0.5 or 10m")
		}
		amount, unit := call.Args[0], time.Second
		for suffix, length := range map[string]time.Duration{"s": time.Second, "m": time.Minute, "h": time.Hour, "d": day} {
			if rest, ok := strings.CutSuffix(call.Args[0], suffix); ok {
				amount, unit = rest, length
			}
		}
		n, err := strconv.ParseFloat(amount, 64)
		if length := n * float64(unit); err == nil && length >= 0 && length <= float64(longest) {
			return c.Sleep(ctx, time.Duration(length))
		}
		return fmt.Errorf("invalid time interval %q; give up to a year, such as 2, 0.5 or 10m", call.Args[0])
	}
}

// date prints the lab's time, which is always UTC.
func date(c clock.Clock) shell.Builtin {
	return func(_ context.Context, call *shell.Call) error {
		o := newOptions(call)
		o.flag("utc", "u")
		when := o.StringP("date", "d", "", "")
		iso := o.StringP("iso-8601", "I", "", "")
		o.Lookup("iso-8601").NoOptDefVal = "date"
		for i, arg := range call.Args {
			if precision, ok := strings.CutPrefix(arg, "-I"); ok && precision != "" {
				call.Args[i] = "--iso-8601=" + precision
			}
		}
		if err := o.parse(); err != nil {
			return err
		}
		at, err := moment(c.Now().UTC(), *when)
		if err != nil {
			return err
		}
		format, ok := strings.CutPrefix(o.Arg(0), "+")
		switch {
		case ok:
		case o.NArg() > 0:
			return errors.New("a format begins with +, as in +%Y-%m-%d; sleep moves the clock")
		case *iso == "":
			format = "%a %b %e %H:%M:%S UTC %Y"
		case *iso == "date":
			format = "%Y-%m-%d"
		case strings.HasPrefix("seconds", *iso):
			format = "%Y-%m-%dT%H:%M:%S+00:00"
		default:
			return errors.New("this console has -I and -Iseconds")
		}
		nanos := fmt.Sprintf("%09d", at.Nanosecond())
		format = strings.NewReplacer("%%", "%%", "%N", nanos, "%3N", nanos[:3], "%6N", nanos[:6]).Replace(format)
		return printLines(call, timefmt.Format(at, format))
	}
}

// moment reads the usual forms of date -d: a timestamp, an offset such as
// "+7 days" or "2 hours ago", or one and then the other.
func moment(now time.Time, text string) (time.Time, error) {
	bad := fmt.Errorf(`invalid date %q; this console reads 2027-04-15, 2027-04-15T09:00:00Z, @SECONDS, "+7 days" and "2 hours ago"`, text)
	words := strings.Fields(text)
	for len(words) > 0 {
		if at, ok := absoluteMoment(now, words[0]); ok {
			now, words = at, words[1:]
			continue
		}
		if len(words) > 1 && (words[0] == "+" || words[0] == "-") {
			words = append([]string{words[0] + words[1]}, words[2:]...)
		}
		n, err := strconv.Atoi(words[0])
		if err != nil || len(words) < 2 {
			return now, bad
		}
		unit := strings.TrimSuffix(words[1], "s")
		if words = words[2:]; len(words) > 0 && words[0] == "ago" {
			n, words = -n, words[1:]
		}
		lengths := map[string]time.Duration{
			"second": time.Second, "sec": time.Second, "minute": time.Minute, "min": time.Minute,
			"hour": time.Hour, "day": day, "week": 7 * day,
		}
		if months := map[string]int{"month": 1, "year": 12}[unit]; months > 0 {
			now = now.AddDate(0, n*months, 0)
		} else if now = now.Add(time.Duration(n) * lengths[unit]); lengths[unit] == 0 {
			return now, bad
		}
	}
	return now, nil
}

func absoluteMoment(now time.Time, word string) (time.Time, bool) {
	if days, ok := map[string]int{"now": 0, "today": 0, "yesterday": -1, "tomorrow": 1}[word]; ok {
		return now.AddDate(0, 0, days), true
	}
	if seconds, err := strconv.ParseInt(word[1:], 10, 64); err == nil && word[0] == '@' {
		return time.Unix(seconds, 0).UTC(), true
	}
	if _, err := time.Parse(time.TimeOnly, word); err == nil {
		word = now.Format(time.DateOnly) + "T" + word
	}
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05", time.DateOnly} {
		if at, err := time.Parse(layout, word); err == nil {
			return at.UTC(), true
		}
	}
	return now, false
}
