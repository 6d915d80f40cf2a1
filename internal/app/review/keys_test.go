package review

import (
	"crypto/sha256"
	"encoding/base32"
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
	"testing"

	"ddblab/internal/app/review/userfiles"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/schema"
)

// judgeKeys gives the findings on a table with these sort keys, as "level rule". A key is "partition => sort", or a sort key alone.
func judgeKeys(attribute string, values []string) string {
	keys := schema.Keys{Partition: []schema.Key{{Name: "pk", Kind: item.S}}, Sort: []schema.Key{{Name: attribute, Kind: item.S}}}
	var entries []item.Item
	for _, value := range slices.Compact(slices.Sorted(slices.Values(values))) {
		partition, sort, both := strings.Cut(value, " => ")
		if !both {
			partition, sort = "p", value
		}
		entries = append(entries, item.Item{}.With("pk", item.String(partition)).With(attribute, item.String(sort)))
	}
	table := &Table{Measure: Measure{keys: keys}, source: &userfiles.Table{}}
	table.survey(slices.Values(entries), keys)
	var report Report
	report.unpaddedNumbers(&table.Measure)
	report.timeFormats(&table.Measure)
	report.tieBreaker(table)
	var found []string
	for _, f := range report.Findings {
		found = append(found, string(f.Level)+" "+f.Rule)
	}
	return strings.Join(found, ", ")
}

func TestKeysAsPeopleWriteThem(t *testing.T) {
	for want, designs := range map[string][]string{
		"warning unpadded-number": {
			"$leg_1#seq_2; $leg_1#seq_10", "$trips#seq_9#leg_1; $trips#seq_10#leg_1", "stop:9; stop:10", "P2#a; P10#b", "v9; v10",
			"scene|9; scene|10", "page/9/a; page/10/a", "line-9; line-10", "scene#1; scene#10; bow#5", "ROW_099; ROW_100; ROW_1000",
			"1.9.0; 1.10.0", "v1.9; v1.10", "S1E9; S1E10", "950#ann; 12000#bo", "PRICE#9.99; PRICE#10.50", "2027#3#9; 2027#3#10",
			"2027-03-01#SCORE#95; 2027-03-01#SCORE#1200", "USER#u-1#POST#9; USER#u-1#POST#10", "INV-9; INV-10; INV-11",
			"BEST|950|r-1; BEST|12000|r-2", "2027-03-01#9; 2027-03-01#10",
		},
		"note unpadded-number": {"USER#9; USER#10", "ORDER#98213; ORDER#104977", "WID-75; WID-300", "$cart_1#itemid_9; $cart_1#itemid_10"},
		"warning time-format": {
			"12/30/26; 1/19/27", "30.12.26; 19.01.27; 02.04.27", "28/12/26; 19/01/27", "DUE:12-30-26; DUE:01-19-27", "03/2027; 11/2026",
			"2027-3-9; 2027-10-11", "01-Mar-2027; 02-Apr-2027", "Mon, 01 Mar 2027 08:00:00 GMT#e1", "2027-03-01 9:00#1; 2027-03-01 10:00#2",
			"2027-03-01 09:00 PM#1", "30122026; 19012027",
			"2027-W9; 2027-W10", "report_12_30_2026", "2027/03/01; 2027-03-02", "20270301; 2027-03-02",
			"log_1798794000_1; log_1798794000123_2",
			"$e_1#at_2027-03-01t08:00:00z#id_1; $e_1#at_2027-03-01t09:00:00+02:00#id_2",
		},
		"note no-tie-breaker": {
			"Van:a => 2027-03-01T08:00:00Z; Yard:x => info", "1798794000; 1798794001; info", "at:2027-03-01T08:00:00Z",
			"$e_1#at_2027-03-01t08:00:00.000z", "$log#at_2027-03-01t08:00:00.000z#e_1", "OPEN#2027-03-01T08:00:00.000Z",
			"EVENT_20270301T080000Z", "2027-03-01T08:00:00Z#LOGIN",
		},
		"": {
			"v009; v010", "1.25; 1.5", "SKU#AB-9; SKU#AB-10", "ZIP#2134; ZIP#10001", "E1 6AN; E10 5NP; E2 7DG", "+4930901820; +14155550100",
			"ann9@example.com; ann10@example.com", "10.0.0.9; 10.0.0.10", "01-02-03; 16-02-20; 40-15-07", "26-12-30; 27-01-19; 27-04-02",
			"2027-03; 2027-03-01; 2027-W09", "2027-03-01T08; 2027-03-01T09", "a => scene#1; b => scene#10",
			"DUE_1798794000_1; SEEN_2027-03-01",
			"$e_1#at_2027-03-01t08:00:00.000z#id_7", "$e_1#at_2027-03-01t08:00:00.000z#by_ann",
			"2027-03-01T08:00:00Z_9; 2027-03-01T08:00:00Z_10",
			"v0_latest; v001_old", "2027-03-01#999; 2027-03-01#1000", "00:1a:2b:3c:4d:b9; 00:1a:2b:3c:4d:e1",
			"2027-03-01T08:00:00Z#ann@example.com", "2027-03-01T08:00:00-0500#1; 2027-03-01T09:00:00-0500#2",
		},
	} {
		for _, design := range designs {
			if got := judgeKeys("sk", strings.Split(design, "; ")); got != want {
				t.Errorf("%s: got %q, want %q", design, got, want)
			}
		}
	}
}

func TestTheAttributeNamesItsNumbers(t *testing.T) {
	for attribute, want := range map[string]string{
		"state#score": "warning unpadded-number", "state#customerId": "note unpadded-number", "state#phoneNumber": "",
		"userId": "note unpadded-number",
	} {
		if got := judgeKeys(attribute, []string{"OPEN#95", "OPEN#120"}); got != want {
			t.Errorf("%s: got %q, want %q", attribute, got, want)
		}
	}
}

func TestGapsTellAnIDFromACount(t *testing.T) {
	for gap, want := range map[int]string{1: "warning unpadded-number", 7: "note unpadded-number"} {
		values := make([]string, 50)
		for i := range values {
			values[i] = fmt.Sprint("SHELF#", 1+i*gap)
		}
		if got := judgeKeys("sk", values); got != want {
			t.Errorf("with gaps of %d: got %q, want %q", gap, got, want)
		}
	}
}

func TestRandomIDsHaveNoFindings(t *testing.T) {
	for name, id := range map[string]func(b []byte) string{
		"UUID":      func(b []byte) string { return fmt.Sprintf("%x-%x-%x-%x-%x", b[:4], b[4:6], b[6:8], b[8:10], b[10:16]) },
		"base 32":   func(b []byte) string { return "01J" + base32.HexEncoding.EncodeToString(b)[:23] },
		"base 64":   func(b []byte) string { return base64.RawURLEncoding.EncodeToString(b)[:21] },
		"short":     func(b []byte) string { return base64.RawURLEncoding.EncodeToString(b)[:8] },
		"hash":      func(b []byte) string { return fmt.Sprintf("%x", b[:4]) },
		"short hex": func(b []byte) string { return fmt.Sprintf("%x", int(b[0])<<8|int(b[1])) },
	} {
		for _, lead := range []string{"", "NOTE#", "note_", "$note_1#ref_"} {
			values := make([]string, 3000)
			for i := range values {
				hash := sha256.Sum256(fmt.Append(nil, i))
				values[i] = lead + id(hash[:])
			}
			if got := judgeKeys("sk", values); got != "" {
				t.Errorf("%s%s: %s", lead, name, got)
			}
		}
	}
}

func TestPartitionKeysAsPeopleWriteThem(t *testing.T) {
	const few, dated = "warning low-cardinality-key Events/byState", "note date-partition-key Events/byState"
	for format, want := range map[string][]string{
		"%d#OPEN": nil, "open:%d:eu": nil, "$jobs#slot_%d#state_open": nil, "SHARD#%c": nil, "P%d": {few}, "tier_%d": {few},
		"day:2027-03-0%d": {dated}, "$logs#day_2027-03-0%d": {dated}, "2027030%d": {dated}, "LOG_2027-03-01T0%d": {dated},
		"2027-03-01_%d": nil, "logs/v2/2027/03/0%d": {dated}, "eu-west-%d": {few},
	} {
		t.Run(format, func(t *testing.T) {
			expect(t, events(120, func(i int) map[string]any {
				n := 1 + i%6
				if strings.Contains(format, "%c") {
					n += 'a'
				}
				return map[string]any{"pk": fmt.Sprint(i), "sk": "EVENT", "state": fmt.Sprintf(format, n), "at": event(i)["at"]}
			}).review(t, ""), want...)
		})
	}
}
