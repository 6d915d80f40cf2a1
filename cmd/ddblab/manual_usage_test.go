package main

import (
	"fmt"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

// TestTheManualNamesRealCommandsAndFlags covers the blocks that cannot be run too, and inline code.
func TestTheManualNamesRealCommandsAndFlags(t *testing.T) {
	for _, p := range manual(t) {
		for _, b := range p.blocks {
			if b.language == "bash" || b.language == "shell" {
				t.Errorf("%s:%d: call the language sh, so that the block is run", filepath.Base(p.path), b.line)
			} else if b.language != "sh" {
				continue
			}
			calls, err := callsOfDdblab(b.code)
			if err != nil {
				t.Errorf("%s:%d: %v", filepath.Base(p.path), b.line, err)
			}
			for _, args := range calls {
				if err := checkUsage(args, true); err != nil {
					t.Errorf("%s:%d: ddblab %s: %v", filepath.Base(p.path), b.line, strings.Join(args, " "), err)
				}
			}
		}
		for _, span := range p.spans {
			if words := strings.Fields(span); len(words) > 1 && words[0] == "ddblab" {
				if err := checkUsage(words[1:], false); err != nil {
					t.Errorf("%s: `%s`: %v", filepath.Base(p.path), span, err)
				}
			}
		}
	}
}

func TestAMisuseOfDdblabIsNoticed(t *testing.T) {
	misuses := []string{"ddblab chek", "ddblab class crate", "x | ddblab check --sed 1", "bin/ddblab show a b", "ddblab serve --lag soon"}
	for _, line := range misuses {
		if calls, err := callsOfDdblab(line); err != nil || len(calls) != 1 || checkUsage(calls[0], true) == nil {
			t.Errorf("%s: found %q, %v", line, calls, err)
		}
	}
}

// callsOfDdblab lists the arguments of each call in a script.
func callsOfDdblab(script string) (calls [][]string, err error) {
	file, err := syntax.NewParser().Parse(strings.NewReader(script), "")
	if err != nil {
		return nil, err
	}
	for node := range syntax.Preorder(file) {
		call, ok := node.(*syntax.CallExpr)
		if !ok {
			continue
		}
		var words []string
		for _, word := range call.Args {
			literal, _ := expand.Literal(&expand.Config{}, word) // a $(...) is left empty
			words = append(words, literal)
		}
		if len(words) > 2 && words[0] == "go" && words[1] == "run" {
			words = words[2:]
		}
		if len(words) > 0 && path.Base(words[0]) == "ddblab" {
			calls = append(calls, words[1:])
		}
	}
	return calls, nil
}

// checkUsage holds arguments to the command tree. Unless they are whole, they
// may stop short or have placeholders, so only the names are looked at.
func checkUsage(args []string, whole bool) error {
	root := newRootCommand(&app{})
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	cmd, rest, err := root.Find(args)
	if err != nil {
		return err
	}
	cmd.InitDefaultHelpFlag()
	cmd.InitDefaultVersionFlag()
	if cmd.HasSubCommands() && len(rest) > 0 && unicode.IsLower(rune((rest[0] + " ")[0])) { // not a flag or a placeholder
		return fmt.Errorf("%s has no command %q", cmd.CommandPath(), rest[0])
	}
	if whole {
		if err := cmd.ParseFlags(rest); err != nil {
			return err
		}
		return cmd.ValidateArgs(cmd.Flags().Args())
	}
	for _, word := range rest {
		if word == "--" { // the rest is another program's
			break
		}
		name, _, _ := strings.Cut(strings.Trim(word, "[]"), "=")
		if strings.HasPrefix(name, "--") && cmd.Flag(name[2:]) == nil {
			return fmt.Errorf("%s has no flag %s", cmd.CommandPath(), name)
		}
	}
	return nil
}
