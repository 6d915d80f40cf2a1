package share

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/runtime/console/shell"
	"ddblab/internal/test/must"
	"ddblab/internal/test/testrig"
)

// named are tables whose every answer says who gave it, and to whom.
func named(name string) Tables {
	return Tables{
		Name: name,
		Handler: api.HandlerFunc(func(_ context.Context, request api.Request) (api.Reply, error) {
			return api.Reply{Output: &api.ListTablesOutput{TableNames: []string{name + " for " + request.Caller}}}, nil
		}),
		Lab: func(_ context.Context, call *shell.Call) error {
			if len(call.Args) == 0 {
				return errors.New("name a command")
			}
			_, err := fmt.Fprintf(call.Stdout, "%s ran %q", name, call.Args)
			return err
		},
	}
}

func hostOf(t *testing.T, dir string, tables Tables) *Host {
	t.Helper()
	host, err := Open(dir)
	must.Succeed(t, err)
	t.Cleanup(host.Close)
	must.Succeed(t, host.Offer(t.Context(), tables))
	return host
}

// listTables and lab return what a user would read, be it an answer or an error.
func listTables(t *testing.T, url string) string {
	listed, err := testrig.Client(url).ListTables(t.Context(), nil)
	if err != nil {
		return err.Error()
	}
	return strings.Join(listed.TableNames, ",")
}

func lab(t *testing.T, dir string, args ...string) string {
	var printed strings.Builder
	if err := Lab(t.Context(), dir, args, &printed); err != nil {
		return "failed: " + err.Error()
	}
	return printed.String()
}

func expect(t *testing.T, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestARelayFollowsHostsAsTheyComeAndGo(t *testing.T) {
	dir := t.TempDir()
	relay, err := OpenRelay(dir)
	must.Succeed(t, err)
	defer relay.Close()
	expect(t, listTables(t, relay.URL), ErrGone.Error())

	host := hostOf(t, dir, named("first"))
	expect(t, listTables(t, relay.URL), "first for shell")

	exercise, leave := context.WithCancel(t.Context())
	must.Succeed(t, host.Offer(exercise, named("second")))
	expect(t, listTables(t, relay.URL), "second for shell")
	expect(t, must.Value(Find(dir)).Name, "second")
	leave()
	expect(t, listTables(t, relay.URL), errNoTables.Error())
	expect(t, lab(t, dir, "tables"), errNoTables.Error())

	host.Close()
	expect(t, listTables(t, relay.URL), ErrGone.Error())
	expect(t, lab(t, dir, "tables"), ErrGone.Error())
	hostOf(t, dir, named("third"))
	expect(t, listTables(t, relay.URL), "third for shell")
}

func TestLabRunsOnTheHost(t *testing.T) {
	dir, tables := t.TempDir(), named("shop")
	var uses atomic.Int32
	tables.Used = func() { uses.Add(1) }
	host := hostOf(t, dir, tables)
	expect(t, lab(t, dir, "lag", "two words", "\xff"), `shop ran ["lag" "two words" "�"]`)
	expect(t, lab(t, dir), "failed: name a command")
	expect(t, lab(t, dir, strings.Repeat("x", maxArguments)), "too large")
	expect(t, listTables(t, host.address.Requests), "shop")

	stale := host.address
	stale.Token = "another host's"
	must.Succeed(t, stale.write(dir))
	expect(t, lab(t, dir, "tables"), "only `ddblab shell` may send commands")
	if uses.Load() != 3 {
		t.Errorf("the tables were used %d times, want 3", uses.Load())
	}
}

func TestOnlyALiveLocalAddressIsBelieved(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, addressName)
	host := hostOf(t, dir, named("shop"))
	if mode := must.Value(os.Stat(path)).Mode().Perm(); mode != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("the token is in a file of mode %v", mode)
	}
	expectGone := func(when string) {
		t.Helper()
		if found, err := Find(dir); !errors.Is(err, ErrGone) {
			t.Errorf("%s: found %+v, %v", when, found, err)
		}
	}
	good := host.address
	must.Succeed(t, Address{Requests: "http://elsewhere.invalid", Commands: good.Commands}.write(dir))
	expectGone("requests elsewhere")
	must.Succeed(t, Address{Requests: good.Requests, Commands: "http://elsewhere.invalid"}.write(dir))
	expectGone("commands elsewhere")
	must.Succeed(t, os.WriteFile(path, []byte("{"), 0o600))
	expectGone("a damaged file")

	host.Close()
	must.Succeed(t, good.write(dir))
	expectGone("after a crash")
	next, err := Open(dir)
	must.Succeed(t, err)
	defer next.Close()
	expectGone("before the next host's first offer")
}

func TestASecondWindowIsPrivateAndLeavesNothingBehind(t *testing.T) {
	home := t.TempDir()
	hostOf(t, home, named("first"))
	if _, err := Open(home); !errors.Is(err, ErrTaken) {
		t.Errorf("opening a folder that has a host gave %v", err)
	}
	second, err := OpenWindow(home, func(notice string) { t.Error(notice) })
	must.Succeed(t, err)
	must.Succeed(t, second.Offer(t.Context(), named("second")))
	expect(t, lab(t, second.Dir(), "tables"), "second ran")
	second.Close()
	expect(t, lab(t, home, "tables"), "first ran")
	if _, err := os.Stat(second.Dir()); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("the private folder is still there: %v", err)
	}
}

func TestAWindowTellsOfShellsThatStandApart(t *testing.T) {
	home := t.TempDir()
	leaves := []func(){StandApart(home), StandApart(home)}
	for open := 2; open >= 0; open-- {
		told := false
		must.Value(OpenWindow(home, func(string) { told = true })).Close()
		if told != (open > 0) {
			t.Errorf("with %d shells open, told is %v", open, told)
		}
		if open > 0 {
			leaves[open-1]()
		}
	}
}
