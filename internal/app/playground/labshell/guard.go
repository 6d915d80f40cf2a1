package labshell

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"ddblab/internal/app/playground/share"
	"ddblab/internal/runtime/program"
)

// ErrNoShell means that a lab shell's own command was run somewhere else.
var ErrNoShell = errors.New("this works only inside `ddblab shell` or `ddblab run`")

// guarded is a lab shell's environment as it must be.
func guarded(v program.Variables) program.Variables {
	safe := v.Safe(v[endpointVariable])
	path := "PATH"
	if _, spelt := safe["Path"]; spelt && runtime.GOOS == "windows" {
		path = "Path"
	}
	if bin := filepath.Join(v[filesVariable], "bin"); !slices.Contains(filepath.SplitList(safe[path]), bin) {
		safe[path] = bin + string(os.PathListSeparator) + safe[path]
	}
	safe[labelVariable] = "ddblab closed"
	if host, err := share.Find(v[HostVariable]); err == nil {
		// A prompt is expanded by the shell, and a pack chooses its own ids.
		safe[labelVariable] = strings.TrimSpace("ddblab " + regexp.MustCompile(`[^\w/.-]`).ReplaceAllString(host.Name, "_"))
	}
	return safe
}

// Guard writes the commands that put a lab shell's environment right again, in the dialect of
// sh or of fish. The shell runs them after the user's start-up files and before every prompt.
func Guard(env program.Variables, dialect string, commands, remarks io.Writer) error {
	if env[endpointVariable] == "" {
		return ErrNoShell
	}
	// An alias such as aws='aws-vault exec prod -- aws' would fetch real keys.
	script, set, unset, quote := "unalias aws 2>/dev/null; unset -f aws 2>/dev/null\n", "export %s=%s\n", "unset %s\n", shQuote
	if dialect == "fish" {
		// Erasing a universal variable would lose it for good, so it is hidden instead.
		script, set, unset, quote = "functions --erase aws\n", "set -gx %s %s\n", "set -gu %s\n", fishQuote
	}
	wanted := guarded(env)
	var undone []string
	for _, name := range slices.Sorted(maps.Keys(env)) {
		value, kept := wanted[name]
		if !kept && syntax.ValidName(name) {
			script += fmt.Sprintf(unset, name)
		}
		if program.LeadsToAWS(name) && (!kept || value != env[name]) {
			undone = append(undone, name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(wanted)) {
		if value, has := env[name]; !has || value != wanted[name] {
			script += fmt.Sprintf(set, name, quote(wanted[name]))
		}
	}
	if len(undone) > 0 {
		fmt.Fprintf(remarks, "ddblab: ignoring your %s in this shell, so that nothing reaches AWS.\n", strings.Join(undone, ", "))
	}
	if _, err := share.Find(env[HostVariable]); wanted[labelVariable] != env[labelVariable] {
		if err != nil {
			fmt.Fprintf(remarks, "ddblab: %v.\n", err)
		} else {
			fmt.Fprintf(remarks, "ddblab: requests now go to the tables of %s.\n", strings.TrimPrefix(wanted[labelVariable], "ddblab "))
		}
	}
	_, err := io.WriteString(commands, script)
	return err
}

func shQuote(value string) string { return "'" + strings.ReplaceAll(value, "'", `'\''`) + "'" }

func fishQuote(value string) string {
	return "'" + strings.NewReplacer(`\`, `\\`, "'", `\'`).Replace(value) + "'"
}
