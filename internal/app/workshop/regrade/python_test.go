//go:build external && linux

package regrade

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"ddblab/checks"
	"ddblab/internal/test/must"
	"ddblab/labs"
)

func TestAReportsPythonGetsAClearRowAndDoesNoHarm(t *testing.T) {
	const secret = "planted-by-the-test"
	dir := t.TempDir()
	planted, forked := filepath.Join(dir, "planted"), filepath.Join(dir, "forked")
	must.Succeed(t, os.WriteFile(planted, []byte(secret), 0o600))
	listener := must.Value(net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)}))
	defer func() { _ = listener.Close() }()
	port := listener.Addr().(*net.TCPAddr).Port

	cases := map[string]struct{ source, want string }{
		"loops":     {"while True: pass", "loop that never ends"},
		"allocates": {"hoard = []\nwhile True: hoard.append(b'x' * 10**6)", "memory"},
		"forks":     {fmt.Sprintf("import os\nif os.fork() == 0: os.mkdir(%q); os._exit(0)", forked), "answer.py:2: PermissionError"},
		"reads":     {fmt.Sprintf("raise Exception(open(%q).read())", planted), "answer.py:1: PermissionError"},
		"connects":  {fmt.Sprintf("import socket\nsocket.create_connection(('127.0.0.1', %d))", port), "answer.py:2: PermissionError"},
	}
	files := map[string]string{}
	for name, c := range cases {
		files[name] = handedIn("", exercises{module: {Latest: labs.Files{labs.PythonFile: c.source}}})
	}
	rows := gradeFiles(t, files, Options{Grader: checks.Grader{}, Seeds: 1})
	for name, c := range cases {
		if row := rows[name]; row[module] != "fail: runs" || !strings.Contains(row["notes"], c.want) {
			t.Errorf("the report that %s got %q, want a failure with %q", name, row, c.want)
		}
	}
	if strings.Contains(fmt.Sprint(rows), secret) {
		t.Error("an answer read the file")
	}
	if _, err := os.Stat(forked); err == nil {
		t.Error("an answer forked")
	}
	must.Succeed(t, listener.SetDeadline(time.Now().Add(10*time.Millisecond)))
	if _, err := listener.Accept(); err == nil {
		t.Error("an answer connected")
	}
}
