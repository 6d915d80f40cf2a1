package js

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/clock"
	"ddblab/internal/runtime/runner"
)

// Each sample's main returns named outcomes. The JSON file beside it holds what Node gave with the
// real SDK; the external tests check that it still does, and rewrite it under -update.
func eachSample(t *testing.T, test func(t *testing.T, name, recorded string)) {
	paths, _ := filepath.Glob("testdata/samples/*.mjs")
	if len(paths) == 0 {
		t.Fatal("no samples")
	}
	for _, path := range paths {
		name := filepath.Base(path)
		t.Run(name, func(t *testing.T) { test(t, "samples/"+name, strings.TrimSuffix(path, "mjs")+"json") })
	}
}

func plainEngine() *engine.Engine {
	return engine.New(engine.Config{Clock: clock.NewVirtual(clock.Epoch), Plain: true})
}

func matchRecorded(t *testing.T, recorded string, gotJSON []byte) {
	t.Helper()
	wantJSON, err := os.ReadFile(recorded)
	if err != nil {
		t.Fatal(err)
	}
	var want, got map[string]any
	if err := errors.Join(json.Unmarshal(wantJSON, &want), json.Unmarshal(gotJSON, &got)); err != nil {
		t.Fatal(err)
	}
	if len(got) != len(want) {
		t.Errorf("got %d outcomes, want %d", len(got), len(want))
	}
	for name := range want {
		if !cmp.Equal(want[name], got[name]) {
			t.Errorf("%s:\n got %v\nwant %v", name, got[name], want[name])
		}
	}
}

func runSample(t *testing.T, name, recorded string) {
	program, err := Compile(os.DirFS("testdata"), name)
	if err != nil {
		t.Fatal(err)
	}
	db := plainEngine()
	host := newHost(func(request api.Request) api.Reply {
		reply, err := db.Handle(context.Background(), request)
		if err != nil {
			t.Fatal(err)
		}
		return reply
	})
	result, failure := host.call(host.start(t, program, runner.Options{}), "main")
	if failure != nil {
		t.Fatal(failure)
	}
	got, err := json.Marshal(result)
	if err != nil {
		t.Fatal(err)
	}
	matchRecorded(t, recorded, got)
}

func TestSamplesGiveWhatNodeGives(t *testing.T) { eachSample(t, runSample) }

func TestTheMachinesTimeZoneChangesNothing(t *testing.T) {
	defer func(zone *time.Location) { time.Local = zone }(time.Local)
	time.Local = time.FixedZone("PDT", -7*60*60)
	runSample(t, "samples/language.mjs", "testdata/samples/language.json")
	runSample(t, "samples/marshall.mjs", "testdata/samples/marshall.json")
}
