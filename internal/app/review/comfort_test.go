package review

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"ddblab/checks/scorecard"
	"ddblab/internal/app/review/userfiles"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/prices"
	"ddblab/internal/test/must"
)

func listed(patterns ...string) string {
	return "version: 1\npatterns:\n  - {" + strings.Join(patterns, "}\n  - {") + "}\n"
}

func reviewed(t *testing.T, design *userfiles.Design, file string) (*Report, error) {
	t.Helper()
	patterns, err := ReadPatterns("p.yaml", strings.NewReader(file))
	if err != nil {
		return nil, err
	}
	return Run(t.Context(), design, patterns, prices.Builtin())
}

// ticket is one of 20 tenants', though the first has over half. Two in three are open.
func ticket(i int) map[string]any {
	fields := event(i)
	fields["state"] = fmt.Sprintf("T#%02d#%s", max(0, i%40-20), []string{"OPEN", "OPEN", "DONE"}[i%3])
	fields["qty"], fields["paid"], fields["text"] = i, i%2 == 0, "7"
	return fields
}

// spread gives every item a key of its own.
func spread(i int) map[string]any {
	fields := event(i)
	fields["state"] = fields["pk"]
	return fields
}

// limited gives the table and its index capacity settings.
func (s saved) limited(mode, table, index string) saved {
	return s.define(`"PAY_PER_REQUEST",`, `"`+mode+`", `+table+",").define(`"byState",`, `"byState", `+index+",")
}

func provisioned(read, write int) string {
	return fmt.Sprintf(`"ProvisionedThroughput": {"ReadCapacityUnits": %d, "WriteCapacityUnits": %d}`, read, write)
}

func TestCapacityIsJudgedAgainstThePatterns(t *testing.T) {
	items := events(200, spread)
	fixed := items.limited("PROVISIONED", provisioned(100, 100), provisioned(5, 5))
	capped := items.limited("PAY_PER_REQUEST",
		`"OnDemandThroughput": {"MaxWriteRequestUnits": 100}`, `"OnDemandThroughput": {"MaxReadRequestUnits": 5}`)
	local := items.limited("PROVISIONED", provisioned(100, 100), provisioned(100, 100)).define(`"GlobalSecondaryIndexes"`,
		`"LocalSecondaryIndexes": [{"IndexName": "byTime", "Projection": {"ProjectionType": "ALL"}, "KeySchema": [
			{"AttributeName": "pk", "KeyType": "HASH"}, {"AttributeName": "at", "KeyType": "RANGE"}]}], "GlobalSecondaryIndexes"`)
	for _, c := range []struct {
		design        saved
		pattern, want string
	}{
		{fixed, "action: put, rate: 5", ""},
		{fixed, "action: put, rate: 6", "error over-capacity Events/byState"},
		{fixed, "action: put, rate: 1, peakRate: 6", "warning over-capacity Events/byState"},
		{fixed, "action: update, set: [body], rate: 51", "error over-capacity Events"},
		{fixed, "key: state = ?, rate: 10", ""},
		{fixed, "key: state = ?, rate: 11", "error over-capacity Events/byState"},
		{capped, "action: put, rate: 51", "error over-capacity Events"},
		{capped, "key: state = ?, rate: 11", "error over-capacity Events/byState"},
		{local, "action: put, rate: 25", ""},
		{local, "action: put, rate: 26", "error over-capacity Events"},
		{items, "action: put, rate: 20001", "warning over-capacity Events"},
	} {
		t.Run(c.pattern, func(t *testing.T) {
			report := c.design.review(t, listed("name: it, "+c.pattern))
			var got []string
			for _, f := range report.Findings {
				if f.Rule == "over-capacity" {
					got = append(got, string(f.Level)+" "+f.Rule+" "+f.Where())
				}
			}
			status := report.Scorecard.Rows[0].Status
			if strings.Join(got, ", ") != c.want || (status == scorecard.Held) != (c.want == "") {
				t.Errorf("got %q and %s, want %q", got, status, c.want)
			}
		})
	}
}

func TestAutoScalingIsJudgedByItsMaximum(t *testing.T) {
	design := events(200, spread).limited("PROVISIONED", provisioned(5, 5000), provisioned(5, 5)).open(t)
	for most, level := range map[int64]string{499: "error", 500: "warning", 600: "note", userfiles.UnknownMaximum: "note"} {
		design.Tables[0].Scaling = map[userfiles.Scalable]int64{{Index: "byState", Write: true}: most}
		report := must.Value(reviewed(t, design, listed("name: it, action: put, rate: 500, peakRate: 600")))
		expect(t, report, level+" over-capacity Events/byState")
	}
}

func TestMoreLoadNeverLowersAFinding(t *testing.T) {
	design := events(120, ticket).limited("PROVISIONED", provisioned(9000, 9000), provisioned(4000, 4000)).open(t)
	shapes := []string{
		`action: put, where: state = "T#*#OPEN"`, "action: put", "action: update, set: [at]", "action: update, set: [title]",
		"action: delete", "key: state = ?, pageSize: 5", "key: state = ? AND at > ?, pageSize: 5", "key: pk = ?",
	}
	worst := func(report *Report) map[string]int {
		ranks := map[string]int{}
		for _, f := range report.Findings {
			if f.Rule != "unused-index" { // a new reader rightly ends it
				ranks[f.Rule+" "+f.Where()] = max(ranks[f.Rule+" "+f.Where()], 1+f.Level.rank())
			}
		}
		return ranks
	}
	for seed := range uint64(8) {
		random := rand.New(rand.NewPCG(seed, 1))
		rates, before := make([]int, len(shapes)), &Report{Scorecard: &scorecard.Card{}}
		var order []int
		for range 6 {
			raised := random.IntN(len(shapes))
			if rates[raised] == 0 {
				order = append(order, raised)
			}
			rates[raised] += 1 + random.IntN(8000)
			var patterns []string
			for _, i := range order {
				patterns = append(patterns, fmt.Sprintf("name: p%d, %s, rate: %d, peakRate: %d", i, shapes[i], rates[i]/4, rates[i]))
			}
			after := must.Value(reviewed(t, design, listed(patterns...)))
			for finding, rank := range worst(before) {
				if worst(after)[finding] < rank {
					t.Fatalf("seed %d: %s was lowered by %q", seed, finding, patterns)
				}
			}
			for i, row := range before.Scorecard.Rows {
				if row.Status != scorecard.Held && after.Scorecard.Rows[i].Status == scorecard.Held {
					t.Fatalf("seed %d: %s gained a tick by %q", seed, row.Name, patterns)
				}
			}
			before = after
		}
	}
}

func TestScatteredWritesDoNotExcuseOrderedOnes(t *testing.T) {
	report := events(200, event).review(t, listed(
		`name: create, action: put, where: state = "DONE", rate: 2000`, `name: touch, action: update, set: [at], rate: 2000`))
	expect(t, report, "warning low-cardinality-key Events/byState", "warning hot-key Events/byState")
	if report.Scorecard.Contracts[1].Hottest.Splittable || report.Scorecard.Rows[1].Status != scorecard.Failed {
		t.Errorf("%+v", report.Scorecard)
	}
}

func TestAWriteToANamedKeyIsHotOnFewItems(t *testing.T) {
	expect(t, events(3, event).review(t, listed(`name: it, action: update, where: pk = "001", set: [body], rate: 501`)),
		"warning hot-key Events")
}

func TestOnlyAPatternThatFindsItemsGetsATick(t *testing.T) {
	design := events(120, ticket).open(t)
	for pattern, finds := range map[string]bool{
		`key: state = "T#*#OPEN"`:                                         true,
		`key: state = "*#OPEN"`:                                           true,
		`key: state = "T#*#O*"`:                                           true,
		`key: state = ? AND begins_with(at, "*-01T")`:                     true,
		`key: state = ? AND at BETWEEN "*T00:00:00.0" AND "*T23:59:59.9"`: true,
		`action: put; where: state = "T#*#OPEN" AND qty > 5`:              true,
		`action: put; where: state <> "T#*"`:                              false,
		`key: state = "T#*#OPE"`:                                          false,
		`key: state = "T#\*#OPEN"`:                                        false,
		`key: state = ? AND at > "2099"`:                                  false,
		`key: pk = "none" AND sk = "EVENT"`:                               false,
		`key: pk = ?; filter: qty < 0`:                                    false,
		`action: scan; filter: qyt > 0`:                                   false,
		`action: delete; where: state = "t#00#open"`:                      false,
	} {
		report := must.Value(reviewed(t, design, one(pattern)))
		warned := strings.Contains(fmt.Sprint(report.Findings), "unmatched-pattern warning")
		if status := report.Scorecard.Rows[0].Status; (status == scorecard.Held) != finds || warned == finds {
			t.Errorf("%s: %s, %v", pattern, status, report.Findings)
		}
	}
}

func TestAConditionOnATypeThatNoItemHasIsRefused(t *testing.T) {
	design := events(5, ticket).open(t)
	for condition, want := range map[string]string{
		"text >= 1": "`text (N)`", "1 <= text": "`text (N)`", "text = true": "`text (BOOL)`", "text IN (1, 7)": "`text (N)`",
		"qty > 1 OR NOT text BETWEEN 1 AND 9": "`text (N)`", "qty <> '1'": "without quotes", "paid = 'true'": "without quotes",
		"begins_with(qty, '1')": "without quotes", "contains(qty, '1')": "without quotes", "text < qty": "`text (N)`",
		"qty >= 1 AND paid = true AND text = '7'": "", "size(text) > 0": "", "attribute_not_exists(gone) OR gone = 1": "",
	} {
		for _, fields := range []string{"action: scan; filter: ", "action: put; where: "} {
			_, err := reviewed(t, design, one(fields+condition))
			if got := fmt.Sprint(err); (err == nil) != (want == "") || err != nil && !strings.Contains(got, want) {
				t.Errorf("%s%s: %v", fields, condition, err)
			}
		}
	}
}

func TestRecordsThatWereNotLoadedAreFindings(t *testing.T) {
	design := events(3, event)
	design.items["Events"] = append(design.items["Events"], design.items["Events"][0], item.Item{}.With("pk", item.String("no sk")))
	expect(t, design.review(t, ""), "error unloaded-items Events", "note replaced-items Events")
}
