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

// withFunctions lists the exercises whose answer has functions, in one language.
func withFunctions(b *testing.B, language labs.Language) (chosen []*labs.Exercise) {
	for _, ex := range exercises(b) {
		if slices.Contains(ex.Languages(), language) {
			chosen = append(chosen, ex.In(language))
		}
	}
	return chosen
}

func BenchmarkCheck(b *testing.B) {
	all := checkEach(b, exercises(b), "--language", "javascript")
	recordMedian(b, "check: median", all, goal{most: 0.25})
	recordMedian(b, "check: median written answer", having(all, func(c checked) bool { return c.exercise.Kind != labs.Predict }), goal{})
	recordMedian(b, "check: median with functions", having(all, func(c checked) bool { return len(c.exercise.Languages()) > 0 }), goal{})
	recordExtremes(b, "check", all, goal{most: 4}, goal{most: 8}, goal{most: 200})
}

func BenchmarkCheckInPython(b *testing.B) {
	all := checkEach(b, withFunctions(b, labs.Python), "--language", "python")
	recordMedian(b, "check in Python: median with functions", all, goal{most: 1.5})
	recordExtremes(b, "check in Python", all, goal{most: 12}, goal{most: 20}, goal{most: 300})
}

func recordExtremes(b *testing.B, what string, all []checked, heaviest, capstone, memory goal) {
	recordSlowest(b, what+": heaviest", having(all, func(c checked) bool { return c.spec.Scorecard == nil }), heaviest)
	recordSlowest(b, what+": capstone", having(all, func(c checked) bool { return c.spec.Scorecard != nil }), capstone)
	// The peaks need not coincide, so the sum errs on the high side.
	sum := func(c checked) float64 { return c.largestMB + c.ownMB + c.pythonMB }
	largest := slices.MaxFunc(all, func(x, y checked) int { return cmp.Compare(sum(x), sum(y)) })
	measured := fmt.Sprintf("%.0f + %.0f + %.0f MB", largest.largestMB, largest.ownMB, largest.pythonMB)
	record(what+": most memory, "+largest.exercise.ID, measured, sum(largest), "MB", memory)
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
