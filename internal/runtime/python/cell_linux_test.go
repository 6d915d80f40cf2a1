//go:build external

package python

import (
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"ddblab/internal/runtime/runner"
	"ddblab/internal/test/must"
)

func TestAnAnswerReachesNothingOutside(t *testing.T) {
	dir := t.TempDir()
	planted := filepath.Join(dir, "planted")
	must.Succeed(t, os.WriteFile(planted, []byte("private"), 0o600))
	listener := must.Value(net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)}))
	defer func() { _ = listener.Close() }()
	t.Setenv("AWS_SECRET_ACCESS_KEY", "private")
	t.Setenv("SOME_TOKEN", "private")
	t.Setenv("PYTHONPATH", dir)
	python := interpreter(t)
	for _, body := range []string{
		fmt.Sprintf("return open(%q).read()", planted),
		fmt.Sprintf("return os.listdir(%q)", dir),
		fmt.Sprintf("open(%q, 'w')", planted),
		fmt.Sprintf("os.open(%q, os.O_RDONLY | os.O_TRUNC)", planted),
		fmt.Sprintf("os.remove(%q)", planted),
		fmt.Sprintf("os.chmod(%q, 0o777)", planted),
		fmt.Sprintf("import socket; socket.create_connection(('127.0.0.1', %d))", listener.Addr().(*net.TCPAddr).Port),
		fmt.Sprintf("return open('/proc/%d/environ').read()", os.Getpid()),
		fmt.Sprintf("os.kill(%d, 0)", os.Getpid()),
		"os.fork()",
		"os.execv('/bin/true', ['true'])",
	} {
		if got := newHost(t, python).run(body); !strings.HasPrefix(got, "answer.py:3: PermissionError") {
			t.Errorf("%s: got %s", body, got)
		}
	}
	const search = "import posix\nreturn 'private' in repr((posix.environ, dict(os.environ)))"
	if got := newHost(t, python).run(search); got != "false" {
		t.Errorf("looking for the user's secrets gave %s", got)
	}
	must.Succeed(t, listener.SetDeadline(time.Now().Add(10*time.Millisecond)))
	if _, err := listener.Accept(); err == nil || string(must.Value(os.ReadFile(planted))) != "private" {
		t.Error("the answer connected, or changed the file")
	}
}

func TestAnAnswerIsBoundedAndTheNextOneRuns(t *testing.T) {
	python := interpreter(t)
	for body, want := range map[string]string{
		"hoard = []\nwhile True: hoard.append(b'x' * 10**6)": "more than 400 MB",
		"bytearray(10**10)":       "MemoryError",
		"return 'x' * 70_000_000": "more than 64 MB",
		"os._exit(0)":             "Python itself ended",
		"while True: threading.Thread(target=threading.Event().wait).start()": "can't start new thread",
	} {
		if got := newHost(t, python).run(body); !strings.Contains(got, want) {
			t.Errorf("%s: got %.200s", body, got)
		}
	}
	h := newHost(t, python)
	spinning := h.start("def main():\n  while True: pass", runner.Options{})
	time.AfterFunc(3*time.Second, func() { spinning.Interrupt("it took too long") })
	if got := h.call(spinning, "main"); !strings.HasSuffix(got, "it took too long") {
		t.Errorf("got %s", got)
	}
	if got := h.run("return 1"); got != "1" {
		t.Errorf("afterwards, got %s", got)
	}
}

func TestUnconfinedPythonRunsOnlyWhatIsTrusted(t *testing.T) {
	python, answer := interpreter(t), map[string]string{"answer.py": ""}
	must.Value(python.Prepare())
	python.process.Unconfined = "the kernel has no Landlock"
	_, refusal := python.Compile(answer, "answer.py", false)
	if !errors.Is(refusal, ErrUnconfined) || !strings.Contains(refusal.Error(), "--trust-python") {
		t.Errorf("got %v", refusal)
	}
	must.Value(python.Compile(answer, "answer.py", true))
}
