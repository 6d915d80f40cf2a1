//go:build unix

package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"ddblab/internal/test/testrig"
)

// haveOutsideTools is set by the tag external.
var haveOutsideTools = false

// TestTheManualsCommandsRun gives each page one shell, with an empty home and folder.
func TestTheManualsCommandsRun(t *testing.T) {
	for _, p := range manual(t) {
		if blocks := slices.DeleteFunc(slices.Clone(p.blocks), func(b block) bool { return !b.runs() && b.file == "" }); len(blocks) > 0 {
			t.Run(filepath.Base(p.path), func(t *testing.T) {
				t.Parallel()
				if output, err := runBlocks(t, blocks); err != nil {
					end := output[max(0, len(output)-3000):]
					t.Errorf("%v\nCorrect the page, or mark the block as docs/maintaining.md says. The end of the output:\n%s", err, end)
				}
			})
		}
	}
}

func TestAFailingCommandInTheManualIsNoticed(t *testing.T) {
	for _, b := range []block{
		{code: "false\ntrue\n"}, {code: "false | cat\n"}, {code: "false && true\n"}, {code: "exit\n"},
		{code: "true\n", status: 1}, {code: "false\nfalse\n", status: 1},
	} {
		b.language, b.line = "sh", 2
		if _, err := runBlocks(t, []block{b}); err == nil {
			t.Errorf("%q was taken to exit with %d", b.code, b.status)
		}
	}
}

func (b block) runs() bool {
	return b.language == "sh" && b.notRun == "" && (b.needs == "" || haveOutsideTools)
}

// The script has each command on the line that it has in the page. Every failure
// is noted, and each block ends by holding them to what the page expects.
const scriptStart = `set -o pipefail; failed=; trap 'failed="$failed $?"; at=$LINENO' ERR; ` +
	`complain() { echo "line ${at:-$3}: exit status${failed:- $1}, want $2" >&3; exit 1; }; ` +
	`ended() { [[ $1 == $2 && ${failed/ $2} == "" ]] || complain "$@"; failed= at=; }; ` +
	`listening() { until (: <>/dev/tcp/127.0.0.1/$DDBLAB_PORT) 2>/dev/null; do kill -0 $! || exit; sleep 0.1; done; }; `

func script(blocks []block) string {
	text := scriptStart
	for _, b := range blocks {
		if b.file != "" {
			text += fmt.Sprintf("mkdir -p %q; cp ~/block-%d %q; ", filepath.Dir(b.file), b.line, b.file)
		}
		if !b.runs() {
			continue
		}
		opening, closing := "", ""
		if b.before != "" {
			opening = b.before + "; "
		}
		if b.keepsRunning {
			opening, closing = opening+"{", "} & listening; "
		}
		text += strings.Repeat("\n", b.line-1-strings.Count(text, "\n")) + opening + "\n" + b.code
		text += fmt.Sprintf("%sended $? %d %d; ", closing, b.status, b.line)
	}
	return text + "printf finished >&3\n"
}

// standIn starts what the blocks expect at port 8000, and returns its port.
func standIn(t *testing.T, blocks []block) string {
	const loopback = "http://127.0.0.1:"
	switch {
	case slices.ContainsFunc(blocks, func(b block) bool { return b.keepsRunning }): // the page starts its own
	case slices.ContainsFunc(blocks, func(b block) bool { return b.needs == "emulator" }):
		return strings.TrimPrefix(testrig.LikeLocal(t, testrig.Dynalite(t).URL), loopback)
	case slices.ContainsFunc(blocks, func(b block) bool { return b.needs == "aws" }):
		return strings.TrimPrefix(testrig.Serve(t).URL, loopback)
	}
	return testrig.FreePort(t)
}

func runBlocks(t *testing.T, blocks []block) (string, error) {
	scratch, folder, port := t.TempDir(), t.TempDir(), standIn(t, blocks)
	if slices.ContainsFunc(blocks, func(b block) bool { return b.needs == "node" }) {
		folder = testrig.NodeDir(t)
	}
	ownPort := strings.NewReplacer(":8000", ":"+port, "--port 8000", "--port "+port)
	for _, b := range blocks {
		if err := os.WriteFile(filepath.Join(scratch, fmt.Sprint("block-", b.line)), []byte(ownPort.Replace(b.code)), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	// Files rather than pipes, so that nothing waits for a server in the background.
	const redirected = `exec bash -c "$0" >"$1/output" 2>&1 3>"$1/verdict"`
	shell := exec.CommandContext(ctx, "bash", "-c", redirected, ownPort.Replace(script(blocks)), scratch)
	shell.Dir, shell.SysProcAttr = folder, &syscall.SysProcAttr{Setpgid: true}
	// The proxy is a closed port, so that a page cannot send anything off the machine.
	shell.Env = append(testrig.Env(t, "http://127.0.0.1:"+port), "HOME="+scratch, "DDBLAB_HOME="+filepath.Join(scratch, "ddblab"),
		"DDBLAB_PORT="+port, "REPO="+testrig.Root(t), "HTTPS_PROXY=http://127.0.0.1:9")
	err := shell.Run()
	if shell.Process != nil {
		_ = syscall.Kill(-shell.Process.Pid, syscall.SIGKILL) // most pages leave nothing running
	}
	output, _ := os.ReadFile(filepath.Join(scratch, "output"))
	if verdict, _ := os.ReadFile(filepath.Join(scratch, "verdict")); string(verdict) != "finished" {
		return string(output), fmt.Errorf("the shell ended early (%v): %s", err, verdict)
	}
	return string(output), nil
}
