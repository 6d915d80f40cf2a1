package main

import (
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"ddblab/internal/app/learner/desk"
	"ddblab/internal/app/playground/labshell"
	"ddblab/internal/app/playground/share"
	"ddblab/internal/runtime/program"
	"ddblab/tui/screens/lab"
)

func newShellCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "shell [ID]",
		Short: "Open your own shell, with the AWS CLI and SDKs aimed at the lab",
		Long: `Shell starts your own shell with the lab's endpoint and dummy credentials, and
without your AWS settings. If ddblab is open in another window, the shell uses
that window's tables, and its requests appear in the pictures there. Otherwise
it has the tables of exercise ID to itself, or an empty engine.`,
		Args:              atMostOneArgument,
		ValidArgsFunction: a.completeID,
		RunE: func(cmd *cobra.Command, args []string) error {
			ctx, stop := signal.NotifyContext(cmd.Context(), syscall.SIGTERM, syscall.SIGHUP)
			defer stop()
			cmd.SetContext(ctx)
			return a.runShell(cmd, args)
		},
	}
}

// shellEnv lets a ddblab that is run inside the shell work on the same course, home and backend.
func (a *app) shellEnv() (env program.Variables, err error) {
	env = program.Environ(os.Environ())
	env[envName("home")] = a.home
	if a.onEndpoint() {
		env[envName("endpoint")] = a.endpoint
	}
	if a.pack != "" {
		env[envName("pack")], err = absolute(a.pack)
	}
	return env, err
}

func (a *app) runShell(cmd *cobra.Command, args []string) error {
	env, err := a.shellEnv()
	if err != nil {
		return err
	}
	shell := labshell.Shell{Env: env, Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr}
	var id string
	if len(args) > 0 {
		d, ex, err := a.openExercise(cmd, args)
		if err != nil {
			return err
		}
		if _, err := d.Start(ex); err != nil {
			return err
		}
		id, shell.Dir = ex.ID, d.Dir(ex)
	}
	done, err := shell.Attach(cmd.Context(), a.home, id, func() (share.Tables, error) {
		defer a.showLoading(cmd)()
		bench, _, err := a.consoleBench(cmd, args)
		if err != nil {
			return share.Tables{}, err
		}
		return share.Tables{Name: id, Handler: bench.Handler, Lab: bench.Lab}, nil
	})
	if err != nil {
		return err
	}
	defer done()
	cmd.PrintErrln(labshell.Greeting)
	status, err := shell.Run(cmd.Context())
	if err == nil && status != 0 {
		return exitStatus(status)
	}
	return err
}

// shareWindow lets shells use the tables of the TUI.
func (a *app) shareWindow(d *desk.Desk) (sharing lab.Sharing, done func()) {
	host, err := share.OpenWindow(a.home, d.Notify)
	if err != nil {
		return lab.Sharing{Problem: err}, func() {}
	}
	env, err := a.shellEnv()
	return lab.Sharing{Host: host, Env: env, Problem: err}, host.Close
}

func newGuardCommand() *cobra.Command {
	return insideShell(labshell.GuardCommand, cobra.ExactArgs(1), func(cmd *cobra.Command, args []string) error {
		return labshell.Guard(program.Environ(os.Environ()), args[0], cmd.OutOrStdout(), cmd.ErrOrStderr())
	})
}

func newLabCommand() *cobra.Command {
	return insideShell(labshell.LabCommand, cobra.ArbitraryArgs, func(cmd *cobra.Command, args []string) error {
		host := os.Getenv(labshell.HostVariable)
		if host == "" {
			return labshell.ErrNoShell
		}
		return share.Lab(cmd.Context(), host, args, cmd.OutOrStdout())
	})
}

// insideShell makes a hidden command that a lab shell calls, and that reads no settings.
func insideShell(name string, args cobra.PositionalArgs, run func(*cobra.Command, []string) error) *cobra.Command {
	return &cobra.Command{
		Use: name, Hidden: true, Args: args, DisableFlagParsing: true, RunE: run,
		PersistentPreRunE: func(*cobra.Command, []string) error { return nil },
	}
}
