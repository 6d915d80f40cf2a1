package main

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/spf13/cobra"

	"ddblab/checks"
	"ddblab/internal/app/drill"
	"ddblab/internal/app/learner/desk"
	"ddblab/internal/app/workshop/classroom"
	"ddblab/internal/base/text"
	"ddblab/labs"
	"ddblab/tui/screens/printout"
)

func (a *app) openCourse() (*labs.Course, error) {
	if a.pack == "" {
		return labs.Builtin()
	}
	dir, err := absolute(a.pack)
	if err != nil {
		return nil, err
	}
	course, err := labs.Open(dir)
	if err != nil {
		return nil, fmt.Errorf("in the pack %s: %w", a.pack, err)
	}
	return course, nil
}

func (a *app) openDesk(cmd *cobra.Command) (*desk.Desk, error) {
	course, err := a.openCourse()
	if err != nil {
		return nil, err
	}
	list, err := a.priceList()
	if err != nil {
		return nil, err
	}
	if a.grader, err = a.openEndpoint(); err != nil {
		return nil, err
	}
	a.grader.Spare = &checks.Spare{}
	a.desk, err = desk.Open(desk.Config{
		Prices: list, Home: a.home, Course: course, Grader: a.grader, Endpoint: a.shared, Language: a.language, TrustPython: a.trustPython,
	})
	if err == nil {
		a.study = drill.Open(a.home, time.Now, a.desk.Notify)
		a.study.Watch(a.desk)
		a.attendance = classroom.Attend(a.desk, time.Now)
	}
	a.printNotices(cmd)
	return a.desk, err
}

// openExercise finds the exercise that args names, or else the current one.
func (a *app) openExercise(cmd *cobra.Command, args []string) (*desk.Desk, *labs.Exercise, error) {
	d, err := a.openDesk(cmd)
	if err != nil {
		return nil, nil, err
	}
	if len(args) == 0 {
		return d, d.Current(), nil
	}
	ex, err := d.Find(args[0])
	return d, ex, err
}

// onExercise makes cmd a command that takes an optional exercise id.
func (a *app) onExercise(cmd *cobra.Command, run func(*desk.Desk, *labs.Exercise, *printout.Page) error) *cobra.Command {
	cmd.Args, cmd.ValidArgsFunction = atMostOneArgument, a.completeID
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		d, ex, err := a.openExercise(cmd, args)
		if err != nil {
			return err
		}
		return run(d, ex, a.newPage(cmd))
	}
	return cmd
}

func atMostOneArgument(cmd *cobra.Command, args []string) error {
	if len(args) > 1 {
		return fmt.Errorf("%q is one argument too many; the form is `%s`", args[1], cmd.UseLine())
	}
	return nil
}

// completeID offers the ids of exercises to the shell.
func (a *app) completeID(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if len(args) > 0 || a.loadSettings(cmd) != nil {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	course, err := a.openCourse()
	if err != nil {
		return nil, cobra.ShellCompDirectiveError
	}
	var ids []cobra.Completion
	for _, ex := range course.Exercises() {
		if strings.HasPrefix(ex.ID, typed) {
			ids = append(ids, cobra.CompletionWithDesc(ex.ID, text.Safe(ex.Title)))
		}
	}
	return ids, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveKeepOrder
}

// printNotices prints what the desk has had to say since it was last asked.
func (a *app) printNotices(cmd *cobra.Command) {
	if a.desk == nil {
		return
	}
	for _, notice := range a.desk.Notices()[a.told:] {
		cmd.PrintErrln("ddblab:", text.Safe(notice))
		a.told++
	}
}

func (a *app) newPage(cmd *cobra.Command) *printout.Page {
	return printout.New(cmd.OutOrStdout(), a.program)
}

func printJSON(cmd *cobra.Command, value any) error { return encodeJSON(cmd.OutOrStdout(), value) }

func encodeJSON(out io.Writer, value any) error {
	data, err := json.Marshal(value, jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true))
	if err == nil {
		_, err = fmt.Fprintln(out, text.Safe(string(data)))
	}
	return err
}
