package js

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/dop251/goja"
	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// patch makes a standard built-in behave as Node's. To keep instances cheap, a program gets only
// the patches whose word is in its code.
type patch struct {
	word  string
	apply func(*Instance)
}

func patchesFor(code string) (needed []patch) {
	script := func(file string) func(*Instance) { return func(in *Instance) { in.library(file) } }
	all := []patch{
		{"localeCompare", patchLocaleCompare},
		{"Intl", patchLocaleCompare},
		{"Intl", script("intl")},
		{"toLocale", script("intl")},
		{"sort", script("sort")},
		{"toSorted", script("sort")},
		{"fromAsync", script("extras")},
		{"captureStackTrace", script("extras")},
	}
	// The interpreter's local time is the process's, which cannot be set for one instance.
	if !localIsUTC() {
		all = append(all, patch{"Date", script("utc")})
	}
	for _, p := range all {
		if strings.Contains(code, p.word) {
			needed = append(needed, p)
		}
	}
	return needed
}

func localIsUTC() bool {
	name, _ := time.Unix(0, 0).Zone()
	return name == "UTC"
}

// collators holds one collator for each set of options: they are slow to make and not safe to share.
var collators struct {
	sync.Mutex
	byTag map[string]*collate.Collator
}

// compareText orders by the Unicode root collation, as Node does for English.
func compareText(a, b string, options goja.Value) int {
	tag := "und-u-kn-false"
	if field(options, "numeric").ToBoolean() {
		a, b = sizeNumbers(a), sizeNumbers(b)
	}
	switch field(options, "sensitivity").String() {
	case "base":
		tag += "-ks-level1"
	case "accent":
		tag += "-ks-level2"
	}
	collators.Lock()
	defer collators.Unlock()
	if collators.byTag == nil {
		collators.byTag = map[string]*collate.Collator{}
	}
	if collators.byTag[tag] == nil {
		collators.byTag[tag] = collate.New(language.MustParse(tag))
	}
	return collators.byTag[tag].CompareString(a, b)
}

var digits = regexp.MustCompile(`[0-9]+`)

// sizeNumbers puts each number's length before it, so that text order is numeric order.
// The collator's own numeric mode misplaces a zero that has more text after it, as in 00:10:00.
func sizeNumbers(text string) string {
	return digits.ReplaceAllStringFunc(text, func(number string) string {
		number = strings.TrimLeft(number, "0")
		return fmt.Sprintf("%04d%s", len(number), number)
	})
}

func patchLocaleCompare(in *Instance) {
	in.method(in.prototypeOf(in.vm.Get("String")), "localeCompare", func(c goja.FunctionCall) goja.Value {
		return in.vm.ToValue(compareText(c.This.String(), c.Argument(0).String(), c.Argument(2)))
	})
}
