// Package safefile keeps a learner's files whole through kills, full disks and
// other running copies of the program.
package safefile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"syscall"
	"time"

	"github.com/natefinch/atomic"
)

// A draft is the new content of a file, until it is renamed over the old. No
// save takes as long as draftLife, so an older draft is that of a killed process.
const (
	draftPrefix = ".ddblab-draft-"
	draftLife   = time.Minute
)

// Write replaces the file at path, making its folder if need be. Whenever the
// program stops, the file holds either all of the old content or all of the new.
func Write(path string, content io.Reader) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target // a rename would replace the link itself
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return cannotSave(path, err)
	}
	sweepDrafts(filepath.Dir(path))
	if err := replace(path, content); err != nil {
		return cannotSave(path, err)
	}
	// Syncing the folder makes the rename outlast a power cut. Not every system can.
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
	return nil
}

// replace names its own draft, which atomic.WriteFile does not allow, so that
// one left by a kill can be told from the learner's files.
func replace(path string, content io.Reader) error {
	draft, err := os.CreateTemp(filepath.Dir(path), draftPrefix)
	if err != nil {
		return err
	}
	if old, missing := os.Stat(path); missing == nil {
		_ = draft.Chmod(old.Mode()) // not every file system has modes
	}
	_, err = io.Copy(draft, content)
	if err = cmp.Or(err, draft.Sync(), draft.Close()); err == nil {
		err = atomic.ReplaceFile(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // or else a later save sweeps it
	}
	return err
}

// sweepDrafts is housekeeping, so whatever it cannot do is left for the next save.
func sweepDrafts(dir string) {
	names, _ := fs.Glob(os.DirFS(dir), draftPrefix+"*")
	for _, name := range names {
		if info, err := os.Lstat(filepath.Join(dir, name)); err == nil && time.Since(info.ModTime()) > draftLife {
			_ = os.Remove(filepath.Join(dir, name))
		}
	}
}

func cannotSave(path string, cause error) error {
	if reason, ok := errors.AsType[syscall.Errno](cause); ok {
		cause = reason // the names of drafts and locks mean nothing to the reader
	}
	return fmt.Errorf("cannot save %s: %w\nWhat was saved before is unharmed. "+
		"Check that the disk has room and that you may write to the folder, then try again", path, cause)
}

// UnusedName returns prefix with the lowest number that no file has yet.
func UnusedName(prefix string) (string, error) {
	for n := 1; ; n++ {
		name := prefix + strconv.Itoa(n)
		if _, err := os.Lstat(name); errors.Is(err, fs.ErrNotExist) {
			return name, nil
		} else if err != nil {
			return "", cannotSave(name, err)
		}
	}
}
