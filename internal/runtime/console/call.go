package console

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"ddblab/internal/base/lists"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/clock"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/mistakes"
	"ddblab/internal/runtime/console/doc"
	"ddblab/internal/runtime/console/shell"
	"ddblab/internal/runtime/runner"
)

// Functions are the learner's, as they are saved at the moment of each use.
type Functions interface {
	// List is safe while Call runs.
	List() []Function
	// Call returns the result as JSON. A failure of the function is a *runner.Error.
	Call(context.Context, Invocation) (string, error)
}

// Function is one that the exercise asks for.
type Function struct {
	Name string
	// Parameters are as the learner wrote them, or "".
	Parameters string
}

// leastArguments counts the parameters that have no default. Of those in a pattern, which has commas of its own, it counts one.
func (f Function) leastArguments() (count int) {
	if strings.ContainsAny(f.Parameters, "{[") {
		return 1
	}
	for parameter := range strings.SplitSeq(f.Parameters, ",") {
		if strings.TrimSpace(parameter) != "" && !strings.ContainsAny(parameter, "=*.") {
			count++
		}
	}
	return count
}

// Invocation is one call of a function, and the world that it runs in.
type Invocation struct {
	Function string
	Args     []json.RawMessage
	Options  runner.Options
	Handler  api.Handler
	Clock    clock.Clock
	Output   io.Writer
}

func (c *Console) functionNames() []string {
	if c.config.Functions == nil {
		return nil
	}
	return lists.Map(c.config.Functions.List(), func(f Function) string { return f.Name })
}

// spelled gives a function's name as the answer spells it, so that to_pack and toPack are the same.
func (c *Console) spelled(typed string) string {
	for _, name := range c.functionNames() {
		if text.SnakeCase(name) == text.SnakeCase(typed) {
			return name
		}
	}
	return typed
}

func (c *Console) call(ctx context.Context, call *Call) error {
	c.flush()
	if c.config.Functions == nil {
		return errors.New("there is no function to run here. Use call in an exercise where you write functions")
	}
	if len(call.Args) == 0 || call.Args[0] == "--help" {
		return c.listFunctions(call.Stdout)
	}
	name := c.spelled(call.Args[0])
	args, warning, err := arguments(call)
	if err != nil {
		return err
	}
	command := &Command{Line: call.Line, Op: name, IsFunction: true, Explanation: warning}
	printed := call.Stderr // a pipe or a variable gets only the result
	if call.Shown {
		printed = call.Stdout
	}
	result, err := c.config.Functions.Call(ctx, Invocation{
		Function: name, Args: args, Options: runner.Options{Caller: c.config.Caller, Seed: c.random.Int64(), Env: call.Env},
		Handler: metered{c.config.Handler, command}, Clock: c.config.Clock, Output: printed,
	})
	c.pending, command.Explanation = command, cmp.Or(c.missingArguments(name, len(args)), command.Explanation)
	failure, failed := errors.AsType[*runner.Error](err)
	switch {
	case failed && failure.Kind == runner.Missing:
		if near := text.Closest(name, c.functionNames()); near != "" && near != name {
			return fmt.Errorf("there is no function %s. Did you mean %s?", text.Safe(name), near)
		}
		fallthrough
	case failed:
		_, _ = fmt.Fprintln(call.Stderr, failure)
		return shell.Exit(1)
	case err != nil:
		return err
	}
	if command.Pages == 0 {
		command.Notes = []string{name + " sent no request."}
	}
	shown := oneLineEach(result)
	if present, items := c.presenter(call), asItems(result); present != nil && items != nil {
		source := api.NewRequest(&api.ScanInput{TableName: command.Table, IndexName: command.Index})
		present(Reply{Request: source, Document: &doc.Object{Members: []doc.Member{{Key: "Items", Value: items}}}, Text: shown})
		return nil
	}
	_, err = io.WriteString(call.Stdout, shown)
	return err
}

// asItems gives a list of objects the form that items have in a reply. It is nil for any other result.
func asItems(result string) (items []any) {
	var objects []map[string]any
	exact := json.NewDecoder(strings.NewReader(result))
	if exact.UseNumber(); exact.Decode(&objects) != nil {
		return nil
	}
	for _, object := range objects {
		it, err := item.ItemFromUntyped(object)
		if err != nil || len(it) == 0 {
			return nil
		}
		typed, err := doc.Parse(string(it.AppendJSON(nil)))
		if err != nil {
			return nil
		}
		items = append(items, typed)
	}
	return items
}

func (c *Console) missingArguments(name string, given int) string {
	for _, f := range c.config.Functions.List() {
		if f.Name == name && given < f.leastArguments() {
			const tooFew = "You gave %s. %s takes: %s. Write each value after the function's name."
			return fmt.Sprintf(tooFew, text.Plural(given, "argument"), name, f.Parameters)
		}
	}
	return ""
}

func (c *Console) listFunctions(w io.Writer) error {
	list := "Type call, the name of one of your functions, then its arguments:\n"
	for _, f := range c.config.Functions.List() {
		list += strings.TrimRight("  call "+f.Name+" "+withoutCommas(f.Parameters), " ") + "\n"
	}
	_, err := io.WriteString(w, list+`An argument is text (w-1), a number (42), JSON ('{"id": "o-1"}') or file://NAME.`+"\n")
	return err
}

// withoutCommas writes parameters as a command takes them, unless one of them is a pattern with commas of its own.
func withoutCommas(parameters string) string {
	if strings.ContainsAny(parameters, "{[") {
		return parameters
	}
	return strings.ReplaceAll(parameters, ", ", " ")
}

// arguments takes each word as JSON if it is JSON, and otherwise as text.
func arguments(call *Call) (args []json.RawMessage, warning string, err error) {
	for _, word := range call.Args[1:] {
		if name, ok := strings.CutPrefix(word, "file://"); ok {
			if word, err = readFilled(call, name); err != nil {
				return nil, "", err
			}
			word = strings.TrimSuffix(word, "\n")
		}
		arg := []byte(word)
		if !json.Valid(arg) {
			if strings.IndexAny(word, "{[") == 0 || call.SplitBraces {
				warning = `An argument is not valid JSON, so the function got it as text. Write JSON in single quotes: '{"id": "o-1"}'`
			}
			arg = doc.JSON(word, doc.Style{})
		}
		args = append(args, arg)
	}
	return args, warning, nil
}

// oneLineEach writes JSON with one line for each element of a list.
func oneLineEach(result string) string {
	value, err := doc.Parse(result)
	if err != nil {
		return result + "\n"
	}
	line := func(v any) string { return string(doc.JSON(v, doc.Style{Spaced: true})) }
	if list, ok := value.([]any); ok && len(list) > 0 {
		return "[\n  " + strings.Join(lists.Map(list, line), ",\n  ") + "\n]\n"
	}
	return line(value) + "\n"
}

// metered adds each request of a function to its meter line.
type metered struct {
	api.Handler
	command *Command
}

func (m metered) Handle(ctx context.Context, request api.Request) (api.Reply, error) {
	reply, err := m.Handler.Handle(ctx, request)
	if err != nil {
		return reply, err
	}
	c := m.command
	c.Pages++
	c.Cost.Add(reply.Cost)
	c.Table, c.Index = api.Target(request)
	c.Stale, c.Modelled = c.Stale || reply.Stale, c.Modelled || reply.Modelled
	if reply.Err != nil && (reply.Err.Code == api.CodeValidation || reply.Err.Code == api.CodeResourceNotFound) {
		c.Explanation = cmp.Or(c.Explanation, mistakes.Explain(request, reply.Err))
	}
	return reply, nil
}
