//go:build external && linux

package bench

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"ddblab/internal/app/workshop/report"
	"ddblab/labs"
)

var learners = flag.Int("learners", 30, "the size of the smaller class in BenchmarkRegrade")

// BenchmarkRegrade regrades the core labs of a class, then of one ten times its size.
func BenchmarkRegrade(b *testing.B) {
	regrade := func(size int) usage {
		dir, answers, distinct := classOf(b, size)
		used := run(b, ddblab(b, "class", "grade", dir), fmt.Sprintf("Graded %d of %[1]d", size))
		if passes := strings.Count(used.output, ",pass"); passes != answers {
			b.Errorf("%d passes of %d", passes, answers)
		}
		recordCalls(b, fmt.Sprintf("regrade: %d learners, %d answers, %d distinct", size, answers, distinct), used.wall, goal{})
		return used
	}
	one, ten := regrade(*learners), regrade(*learners*10)
	busy := float64(one.cpu) / float64(one.wall)
	record("regrade: processors kept busy", fmt.Sprint("of ", runtime.GOMAXPROCS(0)), busy, "CPUs", goal{least: 1.5})
	record("regrade: ten times the class", "", float64(ten.wall)/float64(one.wall), "x time", goal{most: 11})
}

// classOf writes a bundle for each learner. In each thirty, they have got evenly from a quarter of
// the way to the end. Right predictions are all alike, and so are two in three of the written
// answers; the third differs in trailing blank lines, which is enough to have it graded.
func classOf(b *testing.B, size int) (dir string, answers, distinct int) {
	const room, ownEvery = 30, 3
	dir, core := b.TempDir(), exercises(b, coreLabs...)
	solutions, seen := make([]labs.Files, len(core)), map[string]bool{}
	for i, ex := range core {
		solutions[i] = solution(b, ex)
	}
	for n := range size {
		handedIn := report.Report{Course: "ddblab", Exercises: map[string]report.Work{}}
		least := len(core) / 4
		for i, ex := range core[:least+(len(core)-least)*(n%room)/(room-1)] {
			files := maps.Clone(solutions[i])
			if ex.Kind != labs.Predict && (n+i)%ownEvery == 0 {
				files[files.Names()[0]] += strings.Repeat("\n", n+1)
			}
			handedIn.Exercises[ex.ID], seen[fmt.Sprint(ex.ID, files)] = report.Work{Passed: true, Passing: files}, true
			answers++
		}
		data, err := handedIn.JSON()
		must(b, err)
		must(b, os.WriteFile(filepath.Join(dir, fmt.Sprint(n, ".json")), data, 0o600))
	}
	return dir, answers, len(seen)
}
