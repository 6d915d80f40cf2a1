package tools

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"ddblab/internal/runtime/console/shell"
)

func head(_ context.Context, c *shell.Call) error { return ends(c, true) }
func tail(_ context.Context, c *shell.Call) error { return ends(c, false) }

func ends(c *shell.Call, fromStart bool) error {
	if len(c.Args) > 0 && strings.HasPrefix(c.Args[0], "-") && strings.Trim(c.Args[0][1:], "0123456789") == "" && c.Args[0] != "-" {
		c.Args[0] = "-n" + c.Args[0][1:] // head -5
	}
	o := newOptions(c)
	lines, size := o.StringP("lines", "n", "10", ""), o.StringP("bytes", "c", "", "")
	data, err := o.input()
	if err != nil {
		return err
	}
	amount := cmp.Or(*size, *lines)
	n, err := strconv.Atoi(amount)
	if err != nil {
		return fmt.Errorf("%q is not a whole number", amount)
	}
	total := len(data)
	if *size == "" {
		total = len(splitLines(data))
	}
	// The place of the cut, in lines or bytes.
	at := total - max(n, -n)
	if fromStart && n >= 0 {
		at = n
	} else if !fromStart && amount[0] == '+' {
		at = n - 1
	}
	if at = min(max(at, 0), total); *size == "" {
		parts := bytes.SplitAfterN(data, []byte("\n"), at+1)
		at = len(bytes.Join(parts[:min(at, len(parts))], nil))
	}
	if fromStart {
		_, err = c.Stdout.Write(data[:at])
	} else {
		_, err = c.Stdout.Write(data[at:])
	}
	return err
}

func wc(_ context.Context, c *shell.Call) error {
	o := newOptions(c)
	wanted := []*bool{o.flag("lines", "l"), o.flag("words", "w"), o.flag("chars", "m"), o.flag("bytes", "c")}
	data, err := o.input()
	if err != nil {
		return err
	}
	if o.NFlag() == 0 {
		*wanted[0], *wanted[1], *wanted[3] = true, true, true
	}
	var fields []string
	for i, n := range []int{bytes.Count(data, []byte("\n")), len(bytes.Fields(data)), utf8.RuneCount(data), len(data)} {
		if *wanted[i] {
			fields = append(fields, strconv.Itoa(n))
		}
	}
	return printLines(c, strings.Join(append(fields, o.Args()...), " "))
}

// leadingNumber reads a line as sort -n does.
func leadingNumber(s string) float64 {
	s = strings.TrimSpace(s)
	if end := strings.IndexFunc(strings.TrimPrefix(s, "-"), func(r rune) bool { return r != '.' && (r < '0' || r > '9') }); end >= 0 {
		s = s[:end+len(s)-len(strings.TrimPrefix(s, "-"))]
	}
	n, _ := strconv.ParseFloat(s, 64)
	return n
}

type sortKey struct {
	first, last      int // fields, from 1; last is 0 for the end of the line
	numeric, reverse bool
}

func (k sortKey) compare(a, b, separator string) int {
	of := func(line string) string {
		if k.first == 0 {
			return line
		}
		fields := strings.Fields(line)
		if separator != "" {
			fields = strings.Split(line, separator)
		}
		end := min(cmp.Or(k.last, len(fields)), len(fields))
		return strings.Join(fields[min(k.first-1, end):end], cmp.Or(separator, " "))
	}
	if k.reverse {
		a, b = b, a
	}
	if k.numeric {
		return cmp.Compare(leadingNumber(of(a)), leadingNumber(of(b)))
	}
	return strings.Compare(of(a), of(b))
}

// sortLines orders by bytes, as DynamoDB does.
func sortLines(_ context.Context, c *shell.Call) error {
	o := newOptions(c)
	numeric, reverse, unique := o.flag("numeric-sort", "n"), o.flag("reverse", "r"), o.flag("unique", "u")
	specs, separator := o.StringArrayP("key", "k", nil, ""), o.StringP("field-separator", "t", "", "")
	data, err := o.input()
	if err != nil {
		return err
	}
	var keys []sortKey
	for _, spec := range *specs {
		k := sortKey{numeric: *numeric, reverse: *reverse}
		if strings.ContainsAny(spec, "nr") {
			k.numeric, k.reverse = strings.Contains(spec, "n"), strings.Contains(spec, "r")
		}
		first, last, _ := strings.Cut(strings.NewReplacer("n", "", "r", "").Replace(spec), ",")
		k.first, _ = strconv.Atoi(first)
		if k.last, err = strconv.Atoi(cmp.Or(last, "0")); err != nil || k.first < 1 || k.last < 0 {
			return fmt.Errorf("invalid key %q; write it like 2, 2,2 or 2nr", spec)
		}
		keys = append(keys, k)
	}
	if keys == nil {
		keys = []sortKey{{numeric: *numeric, reverse: *reverse}}
	}
	if !*unique { // ties go by the whole line
		keys = append(keys, sortKey{reverse: *reverse})
	}
	order := func(a, b string) (result int) {
		for i := 0; i < len(keys) && result == 0; i++ {
			result = keys[i].compare(a, b, *separator)
		}
		return result
	}
	lines := splitLines(data)
	if slices.SortStableFunc(lines, order); *unique {
		lines = slices.CompactFunc(lines, func(a, b string) bool { return order(a, b) == 0 })
	}
	return printLines(c, lines...)
}

func uniq(_ context.Context, c *shell.Call) error {
	o := newOptions(c)
	count, repeated, single := o.flag("count", "c"), o.flag("repeated", "d"), o.flag("unique", "u")
	data, err := o.input()
	if err != nil {
		return err
	}
	var kept []string
	for lines := splitLines(data); len(lines) > 0; {
		line, n := lines[0], 1
		for n < len(lines) && lines[n] == line {
			n++
		}
		if lines = lines[n:]; *count {
			line = fmt.Sprintf("%7d %s", n, line)
		}
		if n > 1 && !*single || n == 1 && !*repeated {
			kept = append(kept, line)
		}
	}
	return printLines(c, kept...)
}

// fromBasic turns grep's default syntax, where these characters are special
// only after a backslash, into the extended one.
func fromBasic(pattern string) string {
	pairs := []string{`\\`, `\\`}
	for _, r := range "+?|(){}" {
		pairs = append(pairs, `\`+string(r), string(r), string(r), `\`+string(r))
	}
	return strings.NewReplacer(pairs...).Replace(pattern)
}

func grep(_ context.Context, c *shell.Call) error {
	o := newOptions(c)
	extended, fixed, anyCase := o.flag("extended-regexp", "E"), o.flag("fixed-strings", "F"), o.flag("ignore-case", "i")
	wholeWord, wholeLine := o.flag("word-regexp", "w"), o.flag("line-regexp", "x")
	g := search{
		invert: o.flag("invert-match", "v"), only: o.flag("only-matching", "o"), number: o.flag("line-number", "n"),
		after: o.IntP("after-context", "A", 0, ""), before: o.IntP("before-context", "B", 0, ""),
	}
	count, quiet, patterns := o.flag("count", "c"), o.flag("quiet", "q"), o.StringArrayP("regexp", "e", nil, "")
	if err := o.parse(); err != nil {
		return err
	}
	files := o.Args()
	if len(*patterns) == 0 && len(files) == 0 {
		return errors.New("give a pattern")
	} else if len(*patterns) == 0 {
		*patterns, files = files[:1], files[1:]
	}
	for i, p := range *patterns {
		if *fixed {
			(*patterns)[i] = regexp.QuoteMeta(p)
		} else if !*extended {
			(*patterns)[i] = fromBasic(p)
		}
	}
	source := "(?:" + strings.Join(*patterns, "|") + ")"
	if *wholeLine {
		source = "^" + source + "$"
	} else if *wholeWord {
		source = `\b` + source + `\b`
	}
	if *anyCase {
		source = "(?i)" + source
	}
	pattern, err := regexp.Compile(source)
	if err != nil {
		return err
	}
	data, err := read(c, files)
	if err != nil {
		return err
	}
	shown, matches := g.run(pattern, splitLines(data))
	if *count {
		shown = []string{strconv.Itoa(matches)}
	}
	if !*quiet {
		err = printLines(c, shown...)
	}
	if err == nil && matches == 0 {
		return shell.Exit(1)
	}
	return err
}

type search struct {
	invert, only, number *bool
	after, before        *int
}

func (s search) run(pattern *regexp.Regexp, lines []string) (shown []string, matches int) {
	next, until := 0, -1 // the first line not yet shown, and the end of the trailing context
	show := func(i int, mark string, texts ...string) {
		if i > next && shown != nil && *s.after+*s.before > 0 {
			shown = append(shown, "--")
		}
		for _, text := range texts {
			if *s.number {
				text = strconv.Itoa(i+1) + mark + text
			}
			shown = append(shown, text)
		}
		next = i + 1
	}
	for i, line := range lines {
		if pattern.MatchString(line) == *s.invert {
			if i <= until {
				show(i, "-", line)
			}
			continue
		}
		matches, until = matches+1, i+*s.after
		for j := max(next, i-*s.before); j < i; j++ {
			show(j, "-", lines[j])
		}
		if *s.only {
			show(i, ":", slices.DeleteFunc(pattern.FindAllString(line, -1), func(m string) bool { return m == "" })...)
		} else {
			show(i, ":", line)
		}
	}
	return shown, matches
}
