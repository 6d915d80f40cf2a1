package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"ddblab/labs"
)

// languageFlag is the value of --language.
type languageFlag struct{ language *labs.Language }

func (f languageFlag) String() string { return string(*f.language) }

func (languageFlag) Type() string { return "language" }

func (f languageFlag) Set(name string) (err error) {
	*f.language, err = labs.ParseLanguage(name)
	return err
}

func newLanguageCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "language [python|javascript]",
		Short: "Show or choose the language of your functions",
		Long: `Choose the language that you write functions in, and remember it. Your answers in
the other language are kept, and so are your passes.`,
		Args:      atMostOneArgument,
		ValidArgs: []string{string(labs.Python), string(labs.JavaScript)},
		RunE: func(cmd *cobra.Command, args []string) error {
			d, err := a.openDesk(cmd)
			if err != nil {
				return err
			}
			if len(args) > 0 {
				language, err := labs.ParseLanguage(args[0])
				if err != nil {
					return fmt.Errorf("%q is not a language of the course; %w", args[0], err)
				}
				if err := d.ChooseLanguage(language); err != nil {
					return err
				}
			}
			if lack := d.Lack(); lack != nil {
				d.Notify(lack.Error())
			}
			page := a.newPage(cmd)
			page.Language(d.Language(), a.language)
			return page.Print()
		},
	}
}
