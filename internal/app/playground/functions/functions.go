// Package functions runs the learner's functions for the console's `call`. Each call has a process of its own,
// so that nothing it does can harm the console, and it sends its requests back to the console's tables.
package functions

import (
	"context"
	"encoding/json" // lets through the broken UTF-8 that an answer may hold or print
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"ddblab/checks"
	"ddblab/internal/base/lists"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/runtime/console"
	"ddblab/internal/runtime/runner"
	"ddblab/labs"
)

const (
	// maxMessage bounds what the console takes from the process at once.
	maxMessage = 32 << 20
	// grace is how long a process that was told to stop has, before it is killed.
	grace = 500 * time.Millisecond
)

// Answer is a console.Functions.
type Answer struct {
	// Names are the functions that the exercise asks for.
	Names []string
	// TrustPython lets Python run where the kernel cannot confine it.
	TrustPython bool
	// Read returns the answer as it is saved now.
	Read func() (labs.Files, error)
}

// List implements console.Functions.
func (a Answer) List() []console.Function {
	files, _ := a.Read() // Call reports an answer that cannot be read
	return lists.Map(a.Names, func(name string) console.Function {
		name = files.Language().FunctionName(name)
		if files.Language() == labs.Python {
			return console.Function{Name: name, Parameters: pythonParameters(files[files.Module()], name)}
		}
		return console.Function{Name: name, Parameters: parameters(files[files.Module()], name)}
	})
}

// parameters finds a function's, on the first line with no indentation that has its name and a bracket.
func parameters(source, name string) string {
	for line := range strings.Lines(source) {
		_, rest, found := strings.Cut(line, " "+name+"(")
		if list, _, closed := strings.Cut(rest, ")"); found && closed && strings.IndexAny(line, " \t/#") != 0 {
			return text.OneLine(list)
		}
	}
	return ""
}

// pythonParameters finds a function's, without their type hints.
func pythonParameters(source, name string) string {
	_, rest, _ := strings.Cut("\n"+source, "\ndef "+name+"(")
	list, _, _ := strings.Cut(rest, ")")
	var kept strings.Builder
	depth, inHint := 0, false
	for _, letter := range list {
		switch {
		case letter == '[':
			depth++
		case letter == ']':
			depth--
		case depth == 0 && strings.ContainsRune(":,=", letter):
			inHint = letter == ':'
		}
		if !inHint {
			kept.WriteRune(letter)
		}
	}
	return strings.ReplaceAll(strings.TrimSuffix(text.Squeeze(text.Safe(kept.String())), ","), "= ", "=")
}

// Call implements console.Functions.
func (a Answer) Call(ctx context.Context, call console.Invocation) (string, error) {
	files, err := a.Read()
	if err != nil {
		return "", err
	}
	self, err := os.Executable()
	if err != nil {
		return "", err
	}
	running, stop := context.WithCancel(ctx)
	defer stop()
	var complaints text.Beginning
	child := exec.CommandContext(running, self, WorkerCommand)
	child.Stderr = &complaints
	// The child has no use for the learner's credentials, so it never sees them.
	child.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool { return strings.HasPrefix(variable, "AWS_") })
	input, err := child.StdinPipe()
	if err != nil {
		return "", err
	}
	output, err := child.StdoutPipe()
	if err != nil {
		return "", err
	}
	child.Cancel, child.WaitDelay = input.Close, grace // it may have a process of its own to end
	if err := child.Start(); err != nil {
		return "", err
	}
	wanted := order{Answer: files, Function: call.Function, Args: call.Args, Options: call.Options, Now: call.Clock.Now()}
	wanted.TrustPython = a.TrustPython
	last, err := serve(ctx, wanted, call, input, output)
	stop()
	_ = child.Wait() // how it ended adds nothing to its last message
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case err != nil && checks.Exhausted(complaints.String()):
		return "", stopped(runner.OutOfMemory)
	case errors.Is(err, io.EOF):
		return "", fmt.Errorf("the function ended without a result. %s", complaints.String())
	case err != nil:
		return "", err
	case last.Failure != nil:
		return "", last.Failure
	}
	return string(last.Result), nil
}

func stopped(reason string) *runner.Error {
	return runner.Errorf(runner.Fatal, "Your function was stopped: %s", reason)
}

// serve answers the process until it sends its last message.
func serve(ctx context.Context, wanted order, call console.Invocation, input io.Writer, output io.Reader) (message, error) {
	allowance := &io.LimitedReader{R: output}
	to, from := json.NewEncoder(input), json.NewDecoder(allowance)
	err := to.Encode(wanted)
	for err == nil {
		var m message
		allowance.N = maxMessage
		if err = from.Decode(&m); allowance.N == 0 {
			return m, stopped(fmt.Sprintf("it returned, printed or sent more than %d MB at once.", maxMessage>>20))
		}
		var a answer
		switch {
		case err != nil, m.Failure != nil, m.Result != nil:
			return m, err
		case m.Printed != "":
			_, err = io.WriteString(call.Output, m.Printed)
		case m.Op != "":
			a, err = handle(ctx, call, m)
		default:
			err = call.Clock.Sleep(ctx, m.Sleep)
		}
		if a.Now = call.Clock.Now(); err == nil {
			err = to.Encode(a)
		}
	}
	return message{}, err
}

func handle(ctx context.Context, call console.Invocation, m message) (answer, error) {
	request, refusal := api.Decode(m.Op, []byte(m.Input))
	if refusal != nil {
		return answer{Refusal: refusal}, nil
	}
	request.Caller, request.Blank = call.Options.Caller, m.Blank
	reply, err := call.Handler.Handle(ctx, request)
	if err != nil || reply.Err != nil {
		return answer{Refusal: reply.Err}, err
	}
	body, _ := api.Encode(nil, reply)
	return answer{Output: string(body)}, nil
}
