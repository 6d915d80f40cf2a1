package main

import (
	"bufio"
	"errors"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"ddblab/internal/app/workshop/class"
	"ddblab/tui/screens/printout"
)

// withYes gives cmd the flag that answers askFirst. It is no setting, so that
// nothing left in the environment can agree for the user.
func withYes(cmd *cobra.Command) *cobra.Command {
	cmd.Flags().BoolP("yes", "y", false, "go ahead without asking")
	return cmd
}

// askFirst says what is about to happen, and returns an error unless the user agrees.
func askFirst(cmd *cobra.Command, question string, plan ...string) error {
	page := printout.New(cmd.ErrOrStderr(), "")
	page.Paragraphs(plan...)
	if err := page.Print(); err != nil {
		return err
	}
	if yes, err := cmd.Flags().GetBool("yes"); yes || err != nil {
		return err
	}
	if _, seen := printout.TerminalWidth(cmd.ErrOrStderr()); !seen || !term.IsTerminal(int(os.Stdin.Fd())) {
		return errors.New("there is no terminal to ask on, so nothing was done; add --yes to agree")
	}
	cmd.PrintErr(question, " [y/N] ")
	reply, _ := bufio.NewReader(os.Stdin).ReadString('\n') // the end of input is a no
	if reply = strings.ToLower(strings.TrimSpace(reply)); reply != "y" && reply != "yes" {
		return errors.New("nothing was done")
	}
	return nil
}

func credentialsUsed(code class.Code, onAWS string) string {
	if !code.OnAWS() {
		return "Your AWS credentials are not read: requests carry dummy ones. Anyone who can reach that address can read and change the whole class."
	}
	return strings.TrimSpace("It will use your AWS credentials, found as the AWS CLI finds them, and first ask AWS STS whose they are. " + onAWS)
}

func say(cmd *cobra.Command, format string, args ...any) error {
	page := printout.New(cmd.OutOrStdout(), "")
	page.Say(format, args...)
	return page.Print()
}
