package console_test

import (
	"context"
	"strings"
	"testing"

	"ddblab/internal/runtime/console"
	"ddblab/internal/runtime/console/doc"
)

// identity is an answer whose every function returns its first argument.
type identity struct{}

func (identity) List() []console.Function {
	return []console.Function{{Name: "pair", Parameters: "first, second, third = 1"}}
}

func (identity) Call(_ context.Context, call console.Invocation) (string, error) {
	return string(call.Args[0]), nil
}

func TestOnlyAListOfObjectsIsPresentedAsItems(t *testing.T) {
	var presented string
	s := open(t, func(c *console.Config) {
		c.Functions = identity{}
		c.Present = func(reply console.Reply) { presented = string(doc.JSON(reply.Document, doc.Style{})) }
	})
	for script, want := range map[string]string{
		`call f '[{"n": 1.5}]'`:       `{"Items":[{"n":{"N":"1.5"}}]}`,
		`call f '[{"n": 1.5}]' | cat`: "",
		`call f '[{"n": 1}, null]'`:   "",
		`call f '{"n": 1}'`:           "",
		`call f '[]'`:                 "",
	} {
		presented = ""
		if printed := s.run(script); presented != want {
			t.Errorf("%s presented %q and printed %q", script, presented, printed)
		}
	}
}

func TestACallWithTooFewArgumentsIsToldWhichItTakes(t *testing.T) {
	s := open(t, func(c *console.Config) { c.Functions = identity{} })
	for script, want := range map[string]bool{"call pair 1": true, "call pair 1 2": false} {
		if printed := s.run(script); strings.Contains(printed, "takes: first, second") != want {
			t.Errorf("%s printed %q", script, printed)
		}
	}
}
