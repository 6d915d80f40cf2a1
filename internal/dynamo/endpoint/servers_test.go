//go:build external

package endpoint_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"ddblab/internal/dynamo/endpoint"
	"ddblab/internal/test/must"
	"ddblab/internal/test/testrig"
)

func TestOnDynalite(t *testing.T) {
	url := testrig.Dynalite(t).URL
	t.Run("directly", func(t *testing.T) { behave(t, url) })
	t.Run("like DynamoDB Local", func(t *testing.T) { behave(t, testrig.LikeLocal(t, url)) })

	// It accepts a new index and ignores it, so only trying the index tells.
	for _, feature := range []endpoint.Feature{endpoint.AddIndex, endpoint.Transactions} {
		if has, err := open(t, url, t.TempDir()).Has(t.Context(), feature); has || err != nil {
			t.Errorf("%s: %v, %v", feature, has, err)
		}
	}
}

func TestOnMoto(t *testing.T) {
	url := testrig.Moto(t).URL
	behave(t, url)
	// moto has PartiQL only if py-partiql-parser is installed beside it.
	withPartiQL, err := open(t, url, t.TempDir()).Has(t.Context(), endpoint.PartiQL)
	must.Succeed(t, err)
	t.Run("features", func(t *testing.T) { featuresAgree(t, url, withPartiQL) })
}

func TestCheckExitsWith2WhenTheEndpointIsGone(t *testing.T) {
	server := testrig.Dynalite(t)
	server.Stop()
	check := testrig.Command(t, server.URL, testrig.Binary(t), "check", "query-vs-scan/query-by-key", "--endpoint", server.URL)
	output, err := check.CombinedOutput()
	exit, ok := errors.AsType[*exec.ExitError](err)
	if !ok || exit.ExitCode() != 2 || !strings.Contains(string(output), "dynamodb-local &") {
		t.Errorf("%v\n%s", err, output)
	}
}

func TestAKilledRunIsSweptUpAtTheNextStart(t *testing.T) {
	url, home := testrig.Dynalite(t).URL, t.TempDir()
	console := testrig.Command(t, url, testrig.Binary(t), "console", "query-vs-scan/first-scan", "--home", home, "--endpoint", url)
	_, err := console.StdinPipe() // the console waits for a script that never comes
	must.Succeed(t, err)
	must.Succeed(t, console.Start())
	for start := time.Now(); len(tablesOn(t, url)) == 0 && time.Since(start) < time.Minute; {
		time.Sleep(20 * time.Millisecond)
	}
	must.Succeed(t, console.Process.Kill())
	_ = console.Wait() // it was killed
	if len(tablesOn(t, url)) == 0 {
		t.Fatal("the killed run left nothing to clean up")
	}
	next := testrig.Command(t, url, testrig.Binary(t), "console", "--home", home, "--endpoint", url)
	if output, err := next.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	journals, _ := os.ReadDir(filepath.Join(home, "endpoint"))
	if left := tablesOn(t, url); len(left)+len(journals) > 0 {
		t.Errorf("the next start left %v and %v", left, journals)
	}
}
