package keyparts

import (
	"strings"
	"testing"
)

func TestParts(t *testing.T) {
	for key, want := range map[string]string{
		"ORDER#o-17#IN_PROGRESS":                     "w#i#w",
		"$shop#order_1#at_2027-03-01t08:00:00.000z":  "$w#w_n#w_t",
		"P10|ann.b9@example.com":                     "wn|w",
		"2027-03-01 08:00:00+02:00/v1.10":            "t/wn.n",
		"ord_12345678-1234-4234-8234-123456789012#7": "w_i#n",
		"Mar 1, 2027#SW1A 1AA#+44 20 7946 0000":      "t#i#+i",
	} {
		var got strings.Builder
		for _, p := range Append(nil, key) {
			got.WriteString(p.Marks + string("wnti"[p.Kind]))
		}
		if got.String() != want {
			t.Errorf("%s: got %s, want %s", key, got.String(), want)
		}
	}
}

func FuzzPartsSpellTheKey(f *testing.F) {
	for _, key := range []string{"", "#", "a-", "é9", "S1E10", "26-12-30T08", "2027-03-01T08:00:00-0500_a@b.c", "1 Mar 27 9:00 pm"} {
		f.Add(key)
	}
	f.Fuzz(func(t *testing.T, key string) {
		var spelt strings.Builder
		for _, p := range Append(nil, key) {
			spelt.WriteString(p.Marks + p.Text)
		}
		if spelt.String() != key || !strings.HasPrefix(key, Type(key)) {
			t.Errorf("%q gives %q, of the type %q", key, spelt.String(), Type(key))
		}
	})
}
