package program

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"strconv"
	"syscall"

	"golang.org/x/sys/windows"
)

func commandLine(ctx context.Context, line string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "cmd")
	// cmd does not unquote its arguments as other programs do.
	cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd /d /s /c "` + line + `"`}
	return cmd
}

func killFamily(p *os.Process) error {
	// The id of a process that has been waited for may be another's by now.
	if err := p.Signal(syscall.Signal(0)); !errors.Is(err, syscall.EWINDOWS) {
		return os.ErrProcessDone
	}
	return exec.Command("taskkill", "/t", "/f", "/pid", strconv.Itoa(p.Pid)).Run()
}

// notRun knows cmd's status for "not recognized".
func notRun(status int) bool { return status == 9009 }

func detached() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.DETACHED_PROCESS | windows.CREATE_NEW_PROCESS_GROUP}
}

// hearsKeyboard is true, since Ctrl+C reaches every process of a console.
func hearsKeyboard() bool { return true }
