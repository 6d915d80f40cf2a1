//go:build !windows

package program

import (
	"context"
	"os"
	"os/exec"
	"syscall"

	"golang.org/x/sys/unix"
)

func commandLine(ctx context.Context, line string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "/bin/sh", "-c", line)
	// A session of its own makes one group to kill, and has no terminal to wait on.
	cmd.SysProcAttr = detached()
	return cmd
}

func killFamily(p *os.Process) error { return syscall.Kill(-p.Pid, syscall.SIGKILL) }

// notRun knows the shell's statuses for "not executable" and "not found".
func notRun(status int) bool { return status == 126 || status == 127 }

// detached starts a session, which has no terminal and is one group of processes.
func detached() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

// hearsKeyboard reports whether Ctrl+C on the terminal reaches this process's group, and so its children.
func hearsKeyboard() bool {
	terminal, err := os.Open("/dev/tty")
	if err != nil {
		return false
	}
	defer func() { _ = terminal.Close() }() // nothing was written
	group, err := unix.IoctlGetInt(int(terminal.Fd()), unix.TIOCGPGRP)
	return err == nil && group == syscall.Getpgrp()
}
