//go:build !linux

package python

import (
	"errors"
	"io"
	"os/exec"
)

// cell confines nothing here.
type cell struct{}

func newCell(*exec.Cmd) cell { return cell{} }

func (cell) lock(*process, []string) error { return errors.New("that needs Linux") }

func (cell) close() {}

func eager(output io.Reader) io.Reader { return output }
