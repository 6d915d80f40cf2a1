package shorthand

import (
	"strings"
	"testing"

	"ddblab/internal/runtime/console/doc"
)

var examples = map[string]string{
	"a=b":                    `{"a":"b"}`,
	"a=":                     `{"a":""}`,
	"a = b c , d=e":          `{"a":"b c","d":"e"}`,
	"a=b,c,d=e,f":            `{"a":["b","c"],"d":["e","f"]}`,
	"a=b,c={d=e}":            `{"a":"b","c":{"d":"e"}}`,
	"a=b,c=[d]":              `{"a":"b","c":["d"]}`,
	`a=b\,c`:                 `{"a":"b,c"}`,
	"a=b==":                  `{"a":"b=="}`,
	`a="b,\"c",d='}'`:        `{"a":"b,\"c","d":"}"}`,
	":v={L=[{S=x#1},{N=2}]}": `{":v":{"L":[{"S":"x#1"},{"N":"2"}]}}`,
	"a=[],b={}":              `{"a":[],"b":{}}`,
	"a@=name,b=name":         `{"a":"NAME","b":"name"}`,
	"a":                      "Expected: '=', received: 'EOF'",
	"a=b,":                   "Expected: '<second>'",
	"a={b=c":                 "Expected: ',', received: 'EOF'",
	"a='b":                   "Expected: '<closing quote>'",
	"a=b,a=c":                `Second instance of key "a"`,
}

func shout(value string) (string, error) { return strings.ToUpper(value), nil }

func TestParse(t *testing.T) {
	for source, want := range examples {
		o, err := Parse(source, shout)
		got := string(doc.JSON(o, doc.Style{}))
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%s gave %s, want %s", source, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for source := range examples {
		f.Add(source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		if o, err := Parse(source, shout); err == nil && (len(o.Members) == 0 || !strings.Contains(source, "=")) {
			t.Errorf("%q was accepted with no key", source)
		}
	})
}
