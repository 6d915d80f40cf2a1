package console

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
)

// Glossary is what `explain` knows.
type Glossary interface {
	// Explainable lists the terms.
	Explainable() ([]string, error)
	// Explain returns Markdown. For no term, it says which terms there are.
	Explain(term string) (string, error)
}

func (c *Console) explainTerm(_ context.Context, call *Call) error {
	c.flush()
	if c.config.Glossary == nil {
		return errors.New("there is no glossary here. Outside the console, run: ddblab explain TERM")
	}
	markdown, err := c.config.Glossary.Explain(strings.Join(call.Args, " "))
	if err != nil {
		return err
	}
	_, err = io.WriteString(call.Stdout, plainText(markdown, c.width()))
	return err
}

// plainText drops the marks of Markdown, and wraps what is not code.
func plainText(markdown string, width int) string {
	var out strings.Builder
	var paragraph string
	endParagraph := func() {
		if paragraph != "" {
			out.WriteString(Wrap(strings.NewReplacer("**", "", "`", "").Replace(paragraph), width) + "\n")
		}
		paragraph = ""
	}
	inCode := false
	for line := range strings.Lines(strings.TrimSpace(markdown) + "\n") {
		switch {
		case strings.HasPrefix(line, "```"):
			endParagraph()
			inCode = !inCode
		case inCode:
			out.WriteString("  " + line)
		case strings.TrimSpace(line) == "":
			endParagraph()
			out.WriteString("\n")
		case strings.HasPrefix(line, "#"), strings.HasPrefix(line, "- "), strings.HasPrefix(line, "|"):
			endParagraph()
			paragraph = strings.TrimLeft(line, "#")
		default:
			paragraph += line
		}
	}
	endParagraph()
	return out.String()
}

const shellHelp = `This console is a small bash. Variables, loops, functions, heredocs and pipes
work. Files that you write stay in memory. sleep moves the lab's clock at once.

Programs:`

func (c *Console) help(_ context.Context, call *Call) error {
	if len(call.Args) > 0 && call.Args[0] == "shell" {
		_, err := fmt.Fprintf(call.Stdout, "%s\n%s\n", shellHelp, Wrap(strings.Join(c.shell.Names(), " "), c.width()))
		return err
	}
	var b strings.Builder
	offer := func(available bool, command, does string) {
		if available {
			fmt.Fprintf(&b, "  %-26s %s\n", command, does)
		}
	}
	table := "TABLE"
	if names := c.tables.Tables(); len(names) > 0 {
		if table = names[0]; strings.ContainsAny(table, "-.") {
			table = `"` + table + `"`
		}
	}
	b.WriteString("You can type these. Nothing here reaches AWS.\n")
	offer(true, "SELECT * FROM "+table, "read with SQL, and see what it costs")
	offer(true, "aws dynamodb help", "list the DynamoDB commands")
	offer(true, "aws dynamodb query help", "see one command's options, and an example")
	offer(c.config.Functions != nil, "call", "run one of your functions")
	offer(c.config.Glossary != nil, "explain partition key", "learn what a word means")
	offer(c.config.Extra["lab"] != nil, "lab tables", "see the tables and keys (lab shows more)")
	offer(true, "help shell", "see the other programs, such as jq")
	b.WriteString("Tab completes names. Up brings back an earlier command.\n")
	_, err := io.WriteString(call.Stdout, b.String())
	return err
}
