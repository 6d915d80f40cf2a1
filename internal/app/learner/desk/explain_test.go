package desk

import (
	"regexp"
	"strings"
	"testing"

	"ddblab/internal/app/playground"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/clock"
	"ddblab/internal/runtime/console"
	"ddblab/internal/test/must"
	"ddblab/labs"
)

func TestEveryExampleOfTheGlossaryRuns(t *testing.T) {
	d := must.Value(Open(Config{Home: t.TempDir(), Course: must.Value(labs.Builtin())}))
	scripts := func(name string) (found []string) {
		for _, block := range regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(must.Value(d.Explain(name)), -1) {
			found = append(found, "set -e\n"+block[1])
		}
		return found
	}
	const setup = "example table"
	isRead, ran := regexp.MustCompile(`dynamodb (get-item|query|scan)|SELECT`), 0
	for _, name := range must.Value(d.Explainable()) {
		if name == setup {
			continue
		}
		for _, script := range scripts(name) {
			now := clock.NewVirtual(clock.Epoch)
			bench := playground.NewBench(engine.New(engine.Config{Clock: now}), now)
			var out, problems strings.Builder
			c := must.Value(console.New(console.Config{Handler: bench.Handler, Clock: now, Stdout: &out, Stderr: &problems}))
			for _, step := range append(scripts(setup), script) {
				out.Reset()
				if exit, err := c.Run(t.Context(), step); exit != 0 || err != nil {
					t.Errorf("%s: exit %d, %v\n%s", name, exit, err, &problems)
				}
			}
			if ran++; isRead.MatchString(script) && !strings.Contains(out.String(), `"o-1"`) {
				t.Errorf("%s does not find the first order:\n%s", name, &out)
			}
		}
	}
	if ran < 15 {
		t.Errorf("only %d examples were found", ran)
	}
}
