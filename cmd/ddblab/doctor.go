package main

import (
	"os"
	"os/exec"
	"slices"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"ddblab/internal/app/doctor"
	"ddblab/internal/base/text"
	"ddblab/internal/runtime/program"
	"ddblab/tui"
)

func newDoctorCommand(a *app) *cobra.Command {
	var unreadSettings error
	return &cobra.Command{
		Use:   "doctor",
		Short: "Check the terminal, the home folder and the backend",
		Long: `Check the terminal, the home folder, the course and the backend, and give a
remedy for each problem. The exit status is 1 if a problem would stop the
course.`,
		Args: cobra.NoArgs,
		// Settings that cannot be read are a finding, and no reason to look no further.
		PersistentPreRun: func(cmd *cobra.Command, _ []string) { unreadSettings = a.loadSettings(cmd) },
		RunE: func(cmd *cobra.Command, _ []string) error {
			defer a.catchSignals(cmd)()
			findings := a.examine(cmd, unreadSettings)
			page := a.newPage(cmd)
			for _, finding := range findings {
				page.Finding(finding)
			}
			if err := page.Print(); err != nil || !slices.ContainsFunc(findings, func(f doctor.Finding) bool { return f.Level == doctor.Problem }) {
				return err
			}
			return exitNotPassed
		},
	}
}

func (a *app) examine(cmd *cobra.Command, unreadSettings error) []doctor.Finding {
	var size doctor.Size
	if term.IsTerminal(int(os.Stdin.Fd())) {
		size.Width, size.Height, _ = term.GetSize(int(os.Stdout.Fd())) // zero without a terminal
	}
	findings := []doctor.Finding{doctor.Terminal(size, doctor.Size{Width: tui.MinWidth, Height: tui.MinHeight}, os.Getenv)}
	if editor, err := program.Editor(); err != nil {
		findings = append(findings, doctor.Finding{Level: doctor.Warning, Subject: "editor", Text: err.Error()})
	} else {
		findings = append(findings, doctor.Editor(editor, exec.LookPath))
	}
	findings = append(findings, doctor.Home(a.home))
	if unreadSettings != nil {
		findings = append(findings, doctor.Failed("settings", unreadSettings))
	}
	course, err := a.openCourse()
	if err != nil {
		findings = append(findings, doctor.Failed("course", err))
	} else {
		findings = append(findings, doctor.Finding{Subject: "course", Text: text.Plural(len(course.Exercises()), "exercise") + " in " + text.Plural(len(course.Labs), "lab")})
	}
	if _, err := a.openEndpoint(); err != nil {
		return append(findings, doctor.Failed("backend", err))
	}
	return append(findings, doctor.Backend(cmd.Context(), a.shared, course)...)
}
