//go:build external && linux

package bench

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"ddblab/checks"
	"ddblab/internal/test/testrig"
	"ddblab/labs"
)

const firstScan = "query-vs-scan/first-scan"

var coreLabs = []string{"query-vs-scan", "stale-index", "sparse-index", "sharded-status"}

// exercises lists those with the ids, or all for none.
func exercises(b *testing.B, ids ...string) []*labs.Exercise {
	course, err := labs.Builtin()
	must(b, err)
	chosen, err := course.Choose(ids)
	must(b, err)
	return chosen
}

func solution(b *testing.B, ex *labs.Exercise) labs.Files {
	files, _, err := checks.Lesson(ex, labs.ExploreSeed).Solution()
	must(b, err)
	return files
}

// solvedHome is a home folder that holds the reference answers.
func solvedHome(b *testing.B, solved []*labs.Exercise) string {
	home := b.TempDir()
	for _, ex := range solved {
		must(b, os.CopyFS(filepath.Join(home, "work", ex.ID), solution(b, ex).FS()))
	}
	return home
}

func BenchmarkConsole(b *testing.B) {
	const listTables, puts = "aws dynamodb list-tables", 1000
	timeCommand(b, "console: one command", 15, instant, listTables, "TableNames", "console")
	timeCommand(b, "console: one command, first lab", 15, instant, listTables, "Orders", "console", firstScan)
	timeCommand(b, "console: one command, capstone", 15, instant, listTables, "TableNames", "console", "capstone-orders")
	script := fmt.Sprintf(`aws dynamodb create-table --cli-input-json '%s'
		for n in {1..%d}; do aws dynamodb put-item --table-name orders --item '{"pk":{"S":"c"},"sk":{"S":"'$n'"}}'; done
		aws dynamodb scan --table-name orders`, ordersTable, puts)
	timeCommand(b, "console: 1,000 puts and a scan", 5, goal{}, script, fmt.Sprint(`"Count": `, puts), "console", "--plain")
	timeCommand(b, "list", 15, goal{}, "", "capstone-orders", "list")
	timeCommand(b, "show", 15, goal{}, "", labs.ScriptFile, "show", firstScan)
}

// checked is one whole `ddblab check`.
type checked struct {
	usage
	exercise *labs.Exercise
	spec     *labs.Spec
}

// checkEach grades reference answers on fresh seeds, and lists them from the quickest to the slowest.
func checkEach(b *testing.B, chosen []*labs.Exercise, flags ...string) (all []checked) {
	home := solvedHome(b, chosen)
	for _, ex := range chosen {
		forgetPeak(b)
		spec, err := ex.Spec()
		must(b, err)
		used, err := try(onOneCPU(b, ddblab(b, append([]string{"check", ex.ID, "--home", home}, flags...)...)), "Passed")
		if err == nil {
			all = append(all, checked{used, ex, spec})
			if testing.Verbose() {
				b.Logf("%-44s %9s %9s cpu %4.0f + %.0f MB", ex.ID, brief(used.wall), brief(used.cpu), used.largestMB, used.ownMB)
			}
		} else if !strings.Contains(used.output, "lacks the feature") {
			b.Error(err)
		}
	}
	if len(all) == 0 {
		b.Fatal("nothing was graded")
	}
	slices.SortFunc(all, func(x, y checked) int { return cmp.Compare(x.wall, y.wall) })
	return all
}

func having(all []checked, wanted func(checked) bool) []checked {
	return slices.DeleteFunc(slices.Clone(all), func(c checked) bool { return !wanted(c) })
}

func recordMedian(b *testing.B, what string, sorted []checked, g goal) {
	recordCalls(b, fmt.Sprint(what, " of ", len(sorted)), sorted[len(sorted)/2].wall, g)
}

func recordSlowest(b *testing.B, what string, sorted []checked, g goal) {
	last := sorted[len(sorted)-1]
	recordCalls(b, what+", "+last.exercise.ID, last.wall, g)
}

func BenchmarkCheck(b *testing.B) {
	all := checkEach(b, exercises(b))
	recordMedian(b, "check: median", all, goal{most: 0.25})
	written := having(all, func(c checked) bool { return c.exercise.Kind != labs.Predict })
	recordMedian(b, "check: median written answer", written, goal{most: 0.25})
	recordSlowest(b, "check: heaviest", having(all, func(c checked) bool { return c.spec.Scorecard == nil }), goal{most: 4})
	recordSlowest(b, "check: capstone", having(all, func(c checked) bool { return c.spec.Scorecard != nil }), goal{most: 8})
	// The two peaks need not coincide, so the sum errs on the high side.
	memory := func(c checked) float64 { return c.largestMB + c.ownMB }
	largest := slices.MaxFunc(all, func(x, y checked) int { return cmp.Compare(memory(x), memory(y)) })
	measured := fmt.Sprintf("%.0f + %.0f MB", largest.largestMB, largest.ownMB)
	record("check: most memory, "+largest.exercise.ID, measured, memory(largest), "MB", goal{most: 200})
}

func BenchmarkCheckOnDynalite(b *testing.B) {
	all := checkEach(b, exercises(b, coreLabs...), "--endpoint", testrig.Dynalite(b).URL)
	recordMedian(b, "check --endpoint: median", all, goal{})
	recordSlowest(b, "check --endpoint: heaviest", all, goal{})
}

func BenchmarkVerify(b *testing.B) {
	verify := func(ids ...string) time.Duration {
		return run(b, ddblab(b, "verify", "--seeds", "1", "--only", strings.Join(ids, ",")), " 0 failed").wall
	}
	recordCalls(b, "verify: one lab", verify(coreLabs[0]), goal{})
	recordCalls(b, "verify: the core labs", verify(coreLabs...), goal{})
}

func BenchmarkDrill(b *testing.B) {
	timeCommand(b, "drill: export 20", 5, goal{}, "", "{", "drill", "--export", "20")
	timeCommand(b, "drill: export 1,000", 3, goal{}, "", "{", "drill", "--export", "1000")
}
