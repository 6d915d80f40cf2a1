package tools

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"ddblab/internal/runtime/console/shell"
)

func seq(_ context.Context, c *shell.Call) error {
	const most = 1_000_000
	if i := slices.IndexFunc(c.Args, func(arg string) bool { return leadingNumber(arg) < 0 }); i >= 0 {
		c.Args = slices.Insert(c.Args, i, "--") // so that -1 is a number
	}
	o := newOptions(c)
	pad, separator, format := o.flag("equal-width", "w"), o.StringP("separator", "s", "\n", ""), o.StringP("format", "f", "", "")
	if err := o.parse(); err != nil {
		return err
	}
	var numbers []int32
	width := 0
	for _, arg := range o.Args() {
		n, err := strconv.ParseInt(arg, 10, 32)
		if err != nil {
			return fmt.Errorf("%q is not a whole number below two billion", arg)
		}
		if numbers = append(numbers, int32(n)); *pad {
			width = max(width, len(arg))
		}
	}
	if len(numbers) == 1 {
		numbers = slices.Insert(numbers, 0, 1)
	}
	if len(numbers) == 2 {
		numbers = slices.Insert(numbers, 1, 1)
	}
	if len(numbers) != 3 || numbers[1] == 0 {
		return errors.New("give LAST, FIRST LAST or FIRST STEP LAST, with a step other than 0")
	}
	first, step, last := int64(numbers[0]), int64(numbers[1]), int64(numbers[2])
	if (last-first)/step >= most {
		return errors.New("the console counts at most 1,000,000 numbers")
	}
	var b strings.Builder
	for n := first; cmp.Compare(n, last) != cmp.Compare(step, 0); n += step {
		if n != first {
			b.WriteString(*separator)
		}
		if *format != "" {
			fmt.Fprintf(&b, *format, float64(n))
		} else {
			fmt.Fprintf(&b, "%0*d", width, n)
		}
		if b.Len() > shell.MaxData {
			return errTooMuch
		}
	}
	return printLines(c, splitLines([]byte(b.String()))...)
}

func cut(_ context.Context, c *shell.Call) error {
	o := newOptions(c)
	delimiter := o.StringP("delimiter", "d", "\t", "")
	fields := o.StringP("fields", "f", "", "")
	characters := o.StringP("characters", "c", "", "")
	data, err := o.input()
	if err != nil {
		return err
	}
	var ranges [][2]int
	for part := range strings.SplitSeq(cmp.Or(*fields, *characters), ",") {
		from, to, isRange := strings.Cut(part, "-")
		if !isRange {
			to = from
		}
		first, err1 := strconv.Atoi(cmp.Or(from, "1"))
		last, err2 := strconv.Atoi(cmp.Or(to, strconv.Itoa(math.MaxInt32)))
		if part == "" || err1 != nil || err2 != nil || first < 1 {
			return errors.New("give -f or -c a list such as 2, 1,3 or 2-")
		}
		ranges = append(ranges, [2]int{first, last})
	}
	if *fields == "" {
		*delimiter = ""
	}
	lines := splitLines(data)
	for i, line := range lines {
		if !strings.Contains(line, *delimiter) {
			continue
		}
		var kept []string
		for n, part := range strings.Split(line, *delimiter) {
			if slices.ContainsFunc(ranges, func(r [2]int) bool { return r[0] <= n+1 && n+1 <= r[1] }) {
				kept = append(kept, part)
			}
		}
		lines[i] = strings.Join(kept, *delimiter)
	}
	return printLines(c, lines...)
}

// characters expands the classes, escapes and ranges in a set of tr.
func characters(set string) (all []rune) {
	written := []rune(strings.NewReplacer(
		"[:lower:]", "a-z", "[:upper:]", "A-Z", "[:digit:]", "0-9", "[:alpha:]", "A-Za-z", "[:alnum:]", "0-9A-Za-z",
		"[:space:]", " \t\n\r\v\f", "[:blank:]", " \t", `\n`, "\n", `\t`, "\t", `\r`, "\r", `\\`, `\`,
	).Replace(set))
	for i := 0; i < len(written); i++ {
		first, last := written[i], written[i]
		if i+2 < len(written) && written[i+1] == '-' && written[i+2] <= math.MaxUint8 {
			last, i = written[i+2], i+2
		}
		for r := first; r <= last; r++ {
			all = append(all, r)
		}
	}
	return all
}

func tr(_ context.Context, c *shell.Call) error {
	o := newOptions(c)
	remove, squeeze, complement := o.flag("delete", "d"), o.flag("squeeze-repeats", "s"), o.flag("complement", "c")
	if err := o.parse(); err != nil {
		return err
	}
	from, to := characters(o.Arg(0)), characters(o.Arg(1))
	if o.NArg() == 0 || len(to) == 0 && !*remove && !*squeeze {
		return errors.New("give two sets of characters, or one with -d or -s")
	}
	data, err := read(c, nil)
	if err != nil {
		return err
	}
	previous := rune(-1)
	_, err = io.WriteString(c.Stdout, strings.Map(func(r rune) rune {
		i := slices.Index(from, r)
		chosen := i >= 0 != *complement
		if chosen && *remove {
			return -1
		} else if chosen && len(to) > 0 {
			if r = to[len(to)-1]; i >= 0 && i < len(to) {
				r = to[i]
			}
		}
		if *squeeze && r == previous && (chosen || slices.Contains(to, r)) {
			return -1
		}
		previous = r
		return r
	}, string(data)))
	return err
}

func encodeBase64(_ context.Context, c *shell.Call) error {
	o := newOptions(c)
	decode, wrap := o.flag("decode", "d"), o.IntP("wrap", "w", 76, "")
	data, err := o.input()
	switch {
	case err != nil:
		return err
	case *decode:
		if data, err = base64.StdEncoding.AppendDecode(nil, data); err != nil {
			return err
		}
	case *wrap <= 0:
		data = base64.StdEncoding.AppendEncode(nil, data)
	default:
		var lines []string
		for line := range slices.Chunk(base64.StdEncoding.AppendEncode(nil, data), *wrap) {
			lines = append(lines, string(line))
		}
		return printLines(c, lines...)
	}
	_, err = c.Stdout.Write(data)
	return err
}
