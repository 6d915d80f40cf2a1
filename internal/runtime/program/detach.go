package program

import (
	"os"
	"os/exec"
)

// StartDetached runs this program again, free of the terminal and of our pipes, and does not wait.
func StartDetached(args ...string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	cmd := exec.Command(self, args...)
	cmd.SysProcAttr = detached()
	if err := cmd.Start(); err != nil {
		return err
	}
	return cmd.Process.Release()
}
