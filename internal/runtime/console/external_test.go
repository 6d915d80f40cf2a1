//go:build external

package console_test

import (
	"os"
	"strings"
	"testing"

	"ddblab/internal/dynamo/engine/wire"
	"ddblab/internal/runtime/console"
	"ddblab/internal/test/testrig"
)

// Each line of the file runs in the console, and in bash with the real AWS CLI,
// on two engines that start alike.
func TestSameAsTheAWSCLI(t *testing.T) {
	commands, err := os.ReadFile("testdata/compared.sh")
	if err != nil {
		t.Fatal(err)
	}
	var stderr strings.Builder
	ours := open(t, func(c *console.Config) { c.Stderr, c.Meter = &stderr, func(console.Command) {} })
	theirs := open(t)
	ours.engine.SetPlain(true)
	theirs.engine.SetPlain(true)
	server, err := wire.Listen(0, theirs.engine)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Close() })
	dir, compared := t.TempDir(), 0

	for line := range strings.Lines(string(commands)) {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		compared++
		t.Run(line[:min(len(line), 60)], func(t *testing.T) {
			ours.out.Reset()
			stderr.Reset()
			exit, err := ours.Run(t.Context(), line)
			if err != nil {
				t.Fatal(err)
			}
			var wantOut, wantErr strings.Builder
			bash := testrig.Command(t, server.URL(), "bash", "-c", line)
			bash.Dir, bash.Stdout, bash.Stderr, bash.Env = dir, &wantOut, &wantErr, append(bash.Env, "TZ=UTC")
			_ = bash.Run() // the status is compared below
			wantExit := bash.ProcessState.ExitCode()
			// The CLI's own complaints quote Python; the service's must be equal.
			if got := ours.out.String(); exit != wantExit || got != wantOut.String() || exit == 254 && stderr.String() != wantErr.String() {
				t.Errorf("%s\nconsole, exit %d:\n%s%s\nAWS CLI, exit %d:\n%s%s", line, exit, got, &stderr, wantExit, &wantOut, &wantErr)
			}
		})
	}
	if compared < 60 {
		t.Errorf("only %d commands were compared", compared)
	}
}
