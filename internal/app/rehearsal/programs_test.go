//go:build external

package rehearsal

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"ddblab/internal/app/review"
	"ddblab/internal/test/must"
	"ddblab/internal/test/testrig"
)

// TestPlantedBugsPassOnDynaliteAndAreFound runs each program with one bug at a time, and with none.
func TestPlantedBugsPassOnDynaliteAndAreFound(t *testing.T) {
	dynalite, dir := testrig.Dynalite(t), testrig.NodeDir(t)
	for runtime, file := range map[string]string{"python3": "shop.py", "node": "shop.mjs"} {
		program := filepath.Join(dir, file)
		must.Succeed(t, os.WriteFile(program, must.Value(os.ReadFile(filepath.Join("testdata", file))), 0o644))
		for _, bug := range []string{"", "unread-pages", "unprocessed-dropped", "stale-read", "wasteful-read", "hot-key"} {
			t.Run(runtime+"/"+cmp.Or(bug, "mended"), func(t *testing.T) {
				t.Parallel()
				planted := strings.Fields(bug)
				args := append([]string{program}, planted...)
				if output, err := testrig.Command(t, dynalite.URL, runtime, args...).CombinedOutput(); err != nil {
					t.Fatalf("on dynalite: %v\n%s", err, output)
				}
				path := filepath.Join(t.TempDir(), "report.json")
				// The long lag keeps a busy machine from hiding the stale read. The general endpoint is another service's mock.
				run := []string{"run", "--lag", "1m", "--peak", "2000", "--fail-on", "warning", "--json", path, "--", runtime}
				output, err := testrig.Command(t, dynalite.URL, testrig.Binary(t), append(run, args...)...).CombinedOutput()
				var report struct {
					Findings []review.Finding `json:"findings"`
				}
				must.Succeed(t, json.Unmarshal(must.Value(os.ReadFile(path)), &report))
				var rules []string
				for _, found := range report.Findings {
					rules = append(rules, found.Rule)
				}
				warned, failed := review.Reaches(report.Findings, review.Warning), err != nil
				if !slices.Equal(rules, planted) || warned != (bug != "") || failed != warned {
					t.Errorf("found %q (%v):\n%s", rules, err, output)
				}
			})
		}
	}
}
