// Package labshell is `ddblab shell`: the user's own shell, kept pointed at the lab's tables and away from AWS.
package labshell

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"

	"ddblab/internal/app/playground/share"
	"ddblab/internal/runtime/program"
)

// The hidden subcommands that a lab shell calls.
const (
	GuardCommand = "shell-guard"
	LabCommand   = "shell-lab"
)

// The variables through which they, and the files in rc, learn about their shell.
const (
	// VariablePrefix sets them apart from the user's settings.
	VariablePrefix = "DDBLAB_SHELL_"
	// HostVariable holds the folder of the share.Host that has the shell's tables.
	HostVariable     = "DDBLAB_SHELL_HOST"
	endpointVariable = "DDBLAB_SHELL_ENDPOINT"
	programVariable  = "DDBLAB_SHELL_PROGRAM"
	filesVariable    = "DDBLAB_SHELL_FILES"
	labelVariable    = "DDBLAB_SHELL_LABEL"
	zdotdirVariable  = "DDBLAB_SHELL_ZDOTDIR"
	// hangUpPatience is how long a shell gets to save its history.
	hangUpPatience = 2 * time.Second
)

// Greeting is what to tell the user as the shell opens.
const Greeting = "aws and the SDKs talk to the lab here, with dummy credentials. Try: lab tables. Leave with exit."

//go:embed rc
var startupFiles embed.FS

// Shell is the user's own shell, pointed at the tables of a share.Host.
type Shell struct {
	// Host is the host's folder.
	Host string
	// Dir is where the shell starts; empty is the current folder.
	Dir string
	// Env is the user's environment, before it is made safe.
	Env            program.Variables
	Stdin          io.Reader
	Stdout, Stderr io.Writer
}

// Run returns the shell's exit status when the user leaves it. When ctx ends, the shell is hung up on.
func (s Shell) Run(ctx context.Context) (int, error) {
	relay, err := share.OpenRelay(s.Host)
	if err != nil {
		return 0, err
	}
	defer relay.Close()
	env, done, err := Equip(s.Env, s.Host, relay.URL)
	if err != nil {
		return 0, err
	}
	defer done()
	words := s.choose(env)
	cmd := exec.CommandContext(ctx, words[0], words[1:]...)
	cmd.Dir, cmd.Env, cmd.Stdin, cmd.Stdout, cmd.Stderr = s.Dir, env.List(), s.Stdin, s.Stdout, s.Stderr
	cmd.Cancel, cmd.WaitDelay = func() error { return cmd.Process.Signal(syscall.SIGHUP) }, hangUpPatience

	// Ctrl+C is for the shell's command, and must not take the tables with it.
	interrupts := make(chan os.Signal, 1)
	signal.Notify(interrupts, os.Interrupt, syscall.SIGQUIT)
	defer signal.Stop(interrupts)
	if err := cmd.Run(); cmd.ProcessState == nil {
		return 0, fmt.Errorf("cannot start your shell: %w; set SHELL to one that works", err)
	}
	return cmd.ProcessState.ExitCode(), nil
}

// Equip returns the user's environment made safe, aimed at the endpoint, and with the `lab` program
// of a share.Host's folder on its PATH until done is called.
func Equip(own program.Variables, host, endpoint string) (env program.Variables, done func(), err error) {
	self, err := os.Executable()
	if err != nil {
		return nil, nil, err
	}
	files, err := writeStartupFiles()
	done = func() { _ = os.RemoveAll(files) } // it holds nothing of the user's
	if err != nil {
		done()
		return nil, nil, fmt.Errorf("cannot write the shell's start-up files: %w; set TMPDIR to a folder that you may write to", err)
	}
	env = maps.Clone(own)
	if env[filesVariable] == "" { // or else this is a lab shell within another
		env[zdotdirVariable] = env["ZDOTDIR"]
	}
	maps.Copy(env, program.Variables{HostVariable: host, endpointVariable: endpoint, programVariable: self, filesVariable: files})
	return guarded(env), done, nil
}

func writeStartupFiles() (string, error) {
	dir, err := os.MkdirTemp("", "ddblab-shell-")
	if err != nil {
		return "", err
	}
	files := map[string][]byte{
		"bin/lab":     []byte("#!/bin/sh\nexec \"$" + programVariable + "\" " + LabCommand + " \"$@\"\n"),
		"bin/lab.cmd": []byte("@\"%" + programVariable + "%\" " + LabCommand + " %*\r\n"),
	}
	err = os.Mkdir(filepath.Join(dir, "bin"), 0o700)
	for _, name := range []string{"bashrc", "zshenv", "zshrc", "fishrc"} {
		content, unread := startupFiles.ReadFile("rc/" + name)
		files["."+name], err = content, errors.Join(err, unread)
	}
	for name, content := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), content, 0o700))
	}
	return dir, err
}

// choose returns the shell's command, and adds to env what that shell needs. A shell reads the
// user's start-up files only if the guard can run after them.
func (s Shell) choose(env program.Variables) []string {
	files := env[filesVariable]
	if runtime.GOOS == "windows" {
		env["PROMPT"] = "(ddblab) $P$G"
		return []string{cmp.Or(env["ComSpec"], "cmd"), "/d"}
	}
	chosen := env["SHELL"]
	switch name := filepath.Base(chosen); {
	case strings.HasPrefix(name, "bash"):
		return []string{chosen, "--rcfile", filepath.Join(files, ".bashrc")}
	case strings.HasPrefix(name, "zsh"):
		env["ZDOTDIR"] = files
		return []string{chosen}
	case name == "fish":
		return []string{chosen, "--init-command", "source $" + filesVariable + "/.fishrc"}
	}
	if bash, err := exec.LookPath("bash"); err == nil {
		if chosen != "" {
			const reason = "only bash, zsh and fish can be kept from loading your AWS settings again."
			fmt.Fprintln(s.Stderr, "ddblab: starting bash, because", reason)
		}
		env["SHELL"] = bash
		return s.choose(env)
	}
	delete(env, "ENV")
	env["PS1"] = "(ddblab) $ "
	return []string{"/bin/sh"}
}
