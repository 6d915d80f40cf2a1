package pictures

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/google/go-cmp/cmp"

	"ddblab/checks/judge"
	"ddblab/checks/play/history"
	"ddblab/checks/scorecard"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/clock"
	"ddblab/internal/dynamo/engine/metrics"
	"ddblab/internal/dynamo/engine/requestlog"
	"ddblab/internal/dynamo/prices"
	"ddblab/labs"
	"ddblab/tui/views/draw"
	"ddblab/tui/views/rows"
	"ddblab/tui/views/theme"
)

func scene(key string) Scene {
	charges := []api.Charge{{Table: "Orders", Index: "byStatus", WCU: 2}, {Table: "Orders", WCU: 1}}
	return Scene{
		Reads: []Read{{Label: "Scan", Detail: key, Read: 2000, Returned: 16, RCU: 129}, {Label: "Query", Read: 16, Returned: 16, RCU: 1.5}},
		Copies: []Copy{{Table: "Orders", Index: "byStatus", TableItems: 3, IndexItems: 1, Waiting: 2, Held: true, Rows: []Row{
			{Key: "o-1", Written: true, InTable: "NEW", Waiting: []string{"add"}},
			{Key: "o-2", Written: true, InTable: "PAID", InIndex: key, Waiting: []string{"move"}},
			{Key: "o-3", Lacks: "status"},
		}}},
		Frames: []history.Frame{{Millis: 1000, Requests: 8000, Throttled: 7000, Heat: []engine.KeyHeat{
			{Table: "Orders", Key: "o-1", WCU: 1, WantedWCU: 1},
			{Table: "Orders", Index: "byStatus", Key: key, WCU: 1000, WantedWCU: 8000},
		}}},
		Metrics: []engine.Series{
			{Name: "ConsumedWriteCapacityUnits", Table: "Orders", Index: "byStatus", Points: []metrics.Point{at(0, 25), at(3, 50)}},
			{Name: "ProvisionedWriteCapacityUnits", Table: "Orders", Index: "byStatus", Points: []metrics.Point{at(0, 50)}},
			{Name: "WriteThrottleEvents", Table: key, Points: []metrics.Point{at(3, 7)}},
		},
		Month: Month{
			prices.List{Region: "r", Date: "d"},
			prices.Bill{{Name: key, Writes: 300, Reads: 100}, {Name: "byStatus", Storage: 200}},
			prices.Bill{{Writes: 450}},
		},
		Scorecard: &scorecard.Card{Peak: 0.7, Rows: []scorecard.Row{
			{Pattern: labs.Pattern{Name: "list"}, Status: scorecard.Failed, Calls: 1, RCU: 2, ReadPerReturned: 1,
				Hottest: &scorecard.Heat{Key: key, Share: 0.9},
				Paths:   []scorecard.Path{{Op: "Query", Table: "Orders", Index: "byStatus", Condition: "s = ?"}}},
			{Pattern: labs.Pattern{Name: key}, Status: scorecard.Missing},
		}},
		Migrating: []engine.TableInfo{{Items: 10, Indexes: []engine.IndexInfo{
			{Name: key, Status: "CREATING", Backfilling: true, Progress: 0.4, Items: 4},
		}}},
		Placement: &Placement{Table: "Orders", Roles: "keys", Sorted: true, Key: key, Partitions: [PartitionCount]Partition{
			{Used: true, Items: 9, Groups: []Group{{Key: key, Items: 2, Shown: []Placed{{Sort: "a"}, {key, engine.Written}}}}},
		}, Tally: rows.Tally{Written: 1}},
		Gates:   []Gate{{key, true}},
		Charges: charges, Latest: charges,
		Requests: []requestlog.Line{
			{Seq: 1, Op: "Query", Index: "byStatus", Detail: key, Stale: true},
			{Seq: 2, Op: "PutItem", Table: "Orders", Error: "ThrottlingException"},
			{Seq: 3, Op: "PutItem", Table: "Orders", Detail: key, Cost: api.Cost{Charges: charges}},
		},
		Timeline: []judge.Moment{
			{Actor: "A", Kind: history.Stale, Text: key},
			{Millis: 4, Actor: "B", Kind: history.Crashed, Text: "killed"},
		},
	}
}

func at(second int, sum float64) metrics.Point {
	return metrics.Point{At: clock.Epoch.Add(time.Duration(second) * time.Second), Sum: sum}
}

// The pictures are compared without colour, which must never be needed.
func TestPictures(t *testing.T) {
	want := map[labs.Picture]string{
		labs.PictureReads: `
Scan NEW                  2,000 read → 16 returned · 129 RCU
█░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░
Query                        16 read → 16 returned · 1.5 RCU
█
              █ returned   ░ read and paid for, not returned`,
		labs.PictureIndex: `
Orders 3 items            queue HELD 2  byStatus 1 item
▸ o-1 NEW                 ─[add]╌╌╌╌╌╌▷ (no entry yet)
▸ o-2 PAID                ─[move]╌╌╌╌╌▷ stale: NEW
  o-3 (no status)                       (no entry)`,
		labs.PictureHeat: `
1.0 s · 8,000 requests · 7,000 throttled
              ceiling 1,000 WCU/s ┐ × refused
byStatus NEW       ■■■■■■■■■■■■■■■│×××××××    8,000 WCU 800%
every other key is under 1% of its ceiling`,
		labs.PictureCost: `
           □ read  ■ write              last command  so far
Orders     ■■■■■■■■■■■■■■··············        1 WCU   1 WCU
└ byStatus ■■■■■■■■■■■■■■■■■■■■■■■■■■■■        2 WCU   2 WCU`,
		labs.PictureLog: `
1 Query byStatus NEW                                   stale
2 PutItem Orders                                ✗ Throttling
3 PutItem Orders NEW                                   3 WCU`,
		labs.PictureWrites: `
█ table  1 byStatus
PutItem NEW          ████11111111              1 + 2 = 3 WCU
3× what the table alone would cost`,
		labs.PictureMetrics: `
                               0 s        4 s peak/s · limit
NEW      WriteThrottleEvents   __________████              7
byStatus ConsumedWriteCapacit… ▄▄▄_______████      ! 50 · 50`,
		labs.PictureBackfill: `
NEW  ● allocating ── ▶ backfilling 40% ── ○ ACTIVE
■■■■■■■■■■■■■■■······················ 4 of 10 items indexed
gates  ✗ readable  ✓ caught up  ✓ NEW
IndexStatus CREATING, Backfilling true: queries are refused`,
		labs.PictureBill: `
$600 a month · the reference $450                        r d
NEW      ■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■□□□□□□□□□□       $400
byStatus ▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒                           $200
■ writes  □ reads  ▒ storage`,
		labs.PictureScorecard: `
pattern · served by      read/row    RCU    WCU  hottest key
✗ list · byStatus               1      2               ! 90%
  Query s = ? · hottest NEW
○ NEW · not served`,
		labs.PicturePartitions: `
Orders  keys
             ┌━▶ partition 1 [NEW: a, *NEW] +7 items
NEW ━▶ hash ━┼── partition 2 (empty)
             └── partition 3 (empty)
The partitions are an example.                   * 1 written`,
		labs.PictureTimeline: `
0 ms ≈ │ A NEW
4 ms │ † B killed`,
	}
	for _, picture := range All() {
		got := ""
		for _, line := range picture.Draw(theme.For(true), scene("NEW"), 60, 5) {
			got += "\n" + strings.TrimRight(strings.ReplaceAll(ansi.Strip(line), "\u00a0", " "), " ")
		}
		if diff := cmp.Diff(want[picture.Name], got); diff != "" {
			t.Errorf("%s: %s", picture.Name, diff)
		}
	}
}

func TestTheCulpritIsShownInAFewLines(t *testing.T) {
	var s Scene
	for index, used := range map[string]float64{"a": 10, "b": 20, "c": 30, "short": 60} {
		s.Metrics = append(s.Metrics,
			engine.Series{Name: "ConsumedWriteCapacityUnits", Index: index, Points: []metrics.Point{at(0, used), at(48*3600, 1)}},
			engine.Series{Name: "ProvisionedWriteCapacityUnits", Index: index, Points: []metrics.Point{at(0, 50)}})
	}
	lines := drawMetrics(theme.For(true), s, 76, 3)
	shortFirst := strings.HasPrefix(ansi.Strip(lines[1]), "short") && strings.Contains(lines[1], "! 60 · 50")
	if !strings.Contains(lines[0], "48 h") || !shortFirst {
		t.Errorf("got %q", lines)
	}
}

func TestTallBars(t *testing.T) {
	if diff := cmp.Diff([]string{"   ▄█", "_▄███"}, bars([]float64{0, 0.25, 0.5, 0.75, 1}, 2)); diff != "" {
		t.Error(diff)
	}
}

func TestOnlyTheKeyThatRefusedIsMarked(t *testing.T) {
	bystander := engine.KeyHeat{WCU: 400, WantedWCU: 600}
	culprit := engine.KeyHeat{WCU: 400, WantedWCU: 600, Throttled: 200}
	for key, marked := range map[engine.KeyHeat]bool{bystander: false, culprit: true} {
		if bar := loadOf(key).bar(theme.For(true), 20, 30); strings.Contains(bar, "×") != marked {
			t.Errorf("%+v is drawn as %s", key, bar)
		}
	}
}

func TestPicturesFitAnySizeAndKeepDataInert(t *testing.T) {
	hostile := scene("\x1b]0;title\a\nnext\t" + strings.Repeat("注", 60))
	for _, picture := range All() {
		for _, s := range []Scene{{}, hostile} {
			for width := 0; width < 100; width += 7 {
				for height := range 9 {
					lines := picture.Draw(theme.Default(), s, width, height)
					if len(lines) > height || slices.ContainsFunc(lines, func(line string) bool {
						return draw.Width(line) > width || strings.ContainsAny(line, "\n\t\a")
					}) {
						t.Fatalf("%s at %dx%d: %q", picture.Name, width, height, lines)
					}
				}
			}
		}
	}
}
