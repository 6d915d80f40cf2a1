package program

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"

	"mvdan.cc/sh/v3/shell"
)

// Editor is $VISUAL or $EDITOR, or else a common editor that is installed.
func Editor() ([]string, error) {
	if chosen := cmp.Or(os.Getenv("VISUAL"), os.Getenv("EDITOR")); chosen != "" {
		words, err := shell.Fields(chosen, nil)
		if err != nil {
			return nil, fmt.Errorf("cannot read the editor command %q: %w; correct VISUAL or EDITOR", chosen, err)
		}
		return words, nil
	}
	for _, name := range []string{"nano", "vi", "notepad"} {
		if _, err := exec.LookPath(name); err == nil {
			return []string{name}, nil
		}
	}
	return nil, nil
}
