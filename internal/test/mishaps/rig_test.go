//go:build unix

package mishaps

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"ddblab/internal/app/learner/progress"
	"ddblab/internal/test/testrig"
	. "ddblab/internal/test/tuitest"
)

const (
	nowhere    = "http://127.0.0.1:9"
	firstScan  = "query-vs-scan/first-scan"
	answerFile = "work/" + firstScan + "/answer.sh"
	passFile   = "passes/" + firstScan + ".json"
)

// learner is a home folder, in which ddblab is started again and again.
type learner struct {
	t    *testing.T
	home string
	// limit is a shell command that comes before each start, such as a ulimit.
	limit string
	user  *syscall.Credential
}

func newLearner(t *testing.T) *learner { return &learner{t: t, home: t.TempDir()} }

// returning has the home folder that format version 1 wrote.
func returning(t *testing.T) *learner {
	l := newLearner(t)
	l.must(os.CopyFS(l.home, os.DirFS("testdata/home-v1")))
	return l
}

func (l *learner) must(errs ...error) {
	l.t.Helper()
	if err := errors.Join(errs...); err != nil {
		l.t.Fatal(err)
	}
}

func (l *learner) command(args ...string) *exec.Cmd {
	args = append([]string{testrig.Binary(l.t), "--home", l.home}, args...)
	if l.limit != "" {
		args = append([]string{"sh", "-c", l.limit + `; exec "$0" "$@"`}, args...)
	}
	command := testrig.Command(l.t, nowhere, args[0], args[1:]...)
	command.Dir, command.SysProcAttr = l.home, &syscall.SysProcAttr{Credential: l.user}
	return command
}

type result struct {
	status         int
	stdout, stderr string
}

// run gives a command its input without a terminal, and waits for it.
func (l *learner) run(input string, args ...string) result {
	l.t.Helper()
	var stdout, stderr bytes.Buffer
	command := l.command(args...)
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(input), &stdout, &stderr
	if err := command.Run(); command.ProcessState == nil {
		l.t.Fatal(err)
	}
	return result{command.ProcessState.ExitCode(), stdout.String(), stderr.String()}
}

// expect runs a command line, and wants parts of its output. An empty stderr means none.
func (l *learner) expect(line, input string, want result) {
	l.t.Helper()
	got := l.run(input, strings.Fields(line)...)
	printed := strings.Contains(got.stdout, want.stdout) && strings.Contains(got.stderr, want.stderr)
	if got.status != want.status || !printed || want.stderr == "" && got.stderr != "" {
		l.t.Errorf("ddblab %s: want %+v, got status %d and\n%s\n%s", line, want, got.status, got.stdout, got.stderr)
	}
}

func (l *learner) open(args ...string) *Terminal { return Start(l.t, l.command(args...), 80, 24) }

// edit opens the TUI at the current exercise's editor.
func (l *learner) edit() *Terminal {
	term := l.open()
	term.Wait("Lesson")
	term.Type(ShiftTab)
	term.Wait(" · saved")
	return term
}

func (l *learner) path(name string) string { return filepath.Join(l.home, name) }

func (l *learner) read(name string) string {
	l.t.Helper()
	data, err := os.ReadFile(l.path(name))
	l.must(err)
	return string(data)
}

func (l *learner) write(name, content string) {
	l.t.Helper()
	l.must(os.MkdirAll(filepath.Dir(l.path(name)), 0o755), os.WriteFile(l.path(name), []byte(content), 0o644))
}

// files has the text of each file in the home folder, apart from locks and the address of shared tables, with its draft.
func (l *learner) files() map[string]string {
	files := map[string]string{}
	l.must(fs.WalkDir(os.DirFS(l.home), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() && !strings.HasSuffix(name, ".lock") && !strings.HasPrefix(name, "shared.json") {
			if data, err := os.ReadFile(l.path(name)); err == nil { // a draft may have been renamed since it was listed
				files[name] = string(data)
			}
		}
		return err
	}))
	return files
}

func (l *learner) expectFiles(want map[string]string) {
	l.t.Helper()
	got := l.files()
	for name, content := range got {
		if content != want[name] {
			l.t.Errorf("%s has become %.200q", name, content)
		}
	}
	for name := range want {
		if _, kept := got[name]; !kept {
			l.t.Errorf("%s has gone", name)
		}
	}
	if len(got) > len(want) {
		l.t.Errorf("%d files have become %d", len(want), len(got))
	}
}

// progress fails the test if a file is found damaged.
func (l *learner) progress() *progress.Store {
	l.t.Helper()
	store, err := progress.Open(l.home, time.Now, func(damage string) { l.t.Error(damage) })
	l.must(err)
	return store
}
