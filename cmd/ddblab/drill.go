package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"ddblab/internal/app/drill"
	"ddblab/internal/app/drill/bank"
	"ddblab/tui/screens/practice"
	"ddblab/tui/screens/printout"
	"ddblab/tui/views/theme"
	"ddblab/tui/widgets/screen"
)

const disclaimerHelp = `The questions cover DynamoDB keys, indexes, consistency and capacity. They are
not a whole exam, and not AWS's.`

// practiceFlags are the flags that drills and exams share.
type practiceFlags struct {
	topics []string
	exam   string
	seed   int64
	plain  bool
}

func (f *practiceFlags) addTo(cmd *cobra.Command) {
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if len(args) > 0 {
			return fmt.Errorf("%q is not a flag; to choose a topic, use `%s --topic NAME`", args[0], cmd.CommandPath())
		}
		return nil
	}
	cmd.Flags().StringSliceVar(&f.topics, "topic", nil, "keep to these `TOPICS`, such as capacity,keys")
	cmd.Flags().StringVar(&f.exam, "for", "", "keep to the topics of an `EXAM`, such as DVA-C03")
	cmd.Flags().Int64Var(&f.seed, "seed", 0, "draw the questions from seed `S` (default random)")
	cmd.Flags().BoolVar(&f.plain, "plain", false, "ask in plain text, a line at a time")
}

// scope returns the topics asked for, and settles the seed.
func (f *practiceFlags) scope(cmd *cobra.Command) ([]bank.Topic, error) {
	if !cmd.Flags().Changed("seed") {
		f.seed = drill.NewSeed()
	}
	return drill.Scope(f.topics, f.exam)
}

func (f *practiceFlags) fullScreen() bool { return !f.plain && onTerminal() }

func newDrillCommand(a *app) *cobra.Command {
	var (
		flags  practiceFlags
		export int
		format string
		status bool
	)
	cmd := &cobra.Command{
		Use:   "drill",
		Short: "Practise exam-style questions, starting with what is due",
		Long: `Drill asks what is due for review, and then new questions from your weakest
topics. After a generated question, one key runs its case on the engine.

` + disclaimerHelp,
		Example: "  ddblab drill --topic capacity\n  ddblab drill --export 20 --seed 7 --format markdown",
		RunE: func(cmd *cobra.Command, _ []string) error {
			topics, err := flags.scope(cmd)
			switch {
			case err != nil:
				return err
			case cmd.Flags().Changed("export"):
				return exportQuestions(cmd, topics, export, flags.seed, format)
			case cmd.Flags().Changed("format"):
				return errors.New("--format goes with --export N; add that")
			}
			if _, err := a.openDesk(cmd); err != nil {
				return err
			}
			run, page := a.study.Drill(topics, flags.seed), a.newPage(cmd)
			switch {
			case status:
				standings, err := run.Standings()
				if err != nil {
					return err
				}
				page.Mastery(standings)
				return page.Print()
			case flags.fullScreen():
				return a.playFrom(cmd, func(th *theme.Theme) screen.Screen { return practice.NewDrill(cmd.Context(), th, a.desk, run) })
			}
			return printout.NewDialogue(page, cmd.InOrStdin()).Drill(cmd.Context(), run)
		},
	}
	flags.addTo(cmd)
	cmd.Flags().BoolVar(&status, "status", false, "print mastery by topic and what is due")
	cmd.Flags().IntVar(&export, "export", 0, "print `N` questions with their answers")
	cmd.Flags().StringVar(&format, "format", "json", "export as json or markdown")
	cmd.MarkFlagsMutuallyExclusive("status", "export")
	return cmd
}

func exportQuestions(cmd *cobra.Command, topics []bank.Topic, count int, seed int64, format string) error {
	if count < 1 || count > drill.MaxExport {
		return fmt.Errorf("--export takes a number of questions from 1 to %d", drill.MaxExport)
	}
	paper, err := drill.Compose(topics, count, seed)
	switch {
	case err != nil:
		return err
	case format == "json":
		return printJSON(cmd, drill.Export(paper))
	case format == "markdown":
		_, err = fmt.Fprint(cmd.OutOrStdout(), drill.Handout(paper, seed))
		return err
	}
	return fmt.Errorf("there is no format %q; use json or markdown", format)
}
