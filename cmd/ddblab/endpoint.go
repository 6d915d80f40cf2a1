package main

import (
	"context"
	"os"
	"os/signal"
	"strings"
	"sync"
	"syscall"

	"github.com/spf13/cobra"

	"ddblab/checks"
	"ddblab/internal/app/learner/desk"
	"ddblab/internal/app/playground"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/endpoint"
	"ddblab/tui/screens/printout"
)

func (a *app) onEndpoint() bool {
	typed := strings.TrimSpace(a.endpoint)
	return typed != "" && !strings.EqualFold(typed, endpoint.Embedded)
}

// openEndpoint checks the endpoint's address, without calling it, and returns the grader to use.
func (a *app) openEndpoint() (checks.Grader, error) {
	if !a.onEndpoint() {
		return checks.Grader{}, nil
	}
	if a.shared == nil {
		address, err := endpoint.ParseURL(a.endpoint)
		if err != nil {
			return checks.Grader{}, err
		}
		a.shared = &endpoint.Shared{Config: endpoint.Config{URL: address, Home: a.home}}
	}
	return checks.Grader{Endpoint: a.shared.Config}, nil
}

func (a *app) closeEndpoint(cmd *cobra.Command) {
	if a.shared == nil {
		return
	}
	defer a.catchSignals(cmd)() // one Ctrl+C too many is no wish to leave tables behind
	if err := a.shared.Close(); err != nil {
		cmd.PrintErrln("ddblab:", text.Safe(err.Error()))
	}
}

// reachBackend makes sure that the backend answers, and returns its short name.
func (a *app) reachBackend(ctx context.Context) (string, error) {
	if a.shared == nil {
		return endpoint.Embedded, nil
	}
	outliveHangUps()
	_, err := a.shared.Session(ctx)
	return strings.TrimPrefix(a.shared.Config.URL, "http://"), err
}

// connect gives the glossary to a bench that belongs to no exercise, and moves it onto the endpoint, if there is one.
func (a *app) connect(cmd *cobra.Command, bench *playground.Bench) error {
	bench.Glossary = lateGlossary(func() (*desk.Desk, error) {
		if a.desk != nil {
			return a.desk, nil
		}
		return a.openDesk(cmd)
	})
	if !a.onEndpoint() {
		return nil
	}
	d, err := a.openDesk(cmd)
	if err != nil {
		return err
	}
	return d.Connect(cmd.Context(), bench)
}

// catchSignals has a signal cancel the command's context, until stop is called, so
// that its tables on an endpoint are deleted. A second Ctrl+C ends the program at once.
func (a *app) catchSignals(cmd *cobra.Command) (stop func()) {
	if !a.onEndpoint() {
		return func() {}
	}
	outliveHangUps()
	before := cmd.Context()
	ctx, release := signal.NotifyContext(before, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	context.AfterFunc(ctx, release)
	cmd.SetContext(ctx)
	return func() {
		release()
		cmd.SetContext(before)
	}
}

// outliveHangUps keeps a hang-up from being fatal for the rest of the run. A closed terminal ends
// the input and also signals, and the signal can come just as the tables are about to be deleted.
func outliveHangUps() { signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP) }

// showLoading reports on the filling of tables on an endpoint, and lets it be stopped, until done is called.
func (a *app) showLoading(cmd *cobra.Command) (done func()) {
	if _, err := a.openEndpoint(); err != nil || a.shared == nil {
		return func() {} // whatever loads will meet the same error
	}
	stop := a.catchSignals(cmd)
	ctx, status := cmd.Context(), printout.NewStatus(cmd.ErrOrStderr())
	var showing sync.WaitGroup
	showing.Go(func() { status.Filling(ctx, a.shared) })
	return func() {
		stop()
		showing.Wait()
	}
}
