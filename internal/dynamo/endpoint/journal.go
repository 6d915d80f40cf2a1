package endpoint

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/gofrs/flock"

	"ddblab/internal/base/safefile"
	"ddblab/internal/base/text"
)

const (
	journalFolder  = "endpoint"
	journalVersion = 1
)

// journal is a file that lists a session's tables, each written down before it is made.
// The session holds its lock, so a journal that can be locked is that of a dead one.
type journal struct {
	Version int      `json:"version"`
	URL     string   `json:"url"`
	Tables  []string `json:"tables"`

	path string
	lock *flock.Flock
}

func newJournal(home, prefix, address string) *journal {
	stem := filepath.Join(home, journalFolder, prefix)
	return &journal{Version: journalVersion, URL: address, path: stem + ".json", lock: flock.New(stem + ".lock")}
}

func (j *journal) write(tables []string) error {
	err := os.MkdirAll(filepath.Dir(j.path), 0o755)
	if err == nil {
		err = j.lock.Lock()
	}
	if err != nil {
		return fmt.Errorf("cannot write down the tables to clean up later (%w); set DDBLAB_HOME to a folder that you can write to", err)
	}
	j.Tables = tables
	data, err := json.Marshal(j, json.FormatNilSliceAsNull(true))
	if err != nil {
		return err
	}
	return safefile.Write(j.path, bytes.NewReader(data))
}

func (j *journal) release() error { return j.lock.Unlock() }

func (j *journal) discard() error {
	if !j.lock.Locked() {
		return nil
	}
	return errors.Join(removeIfThere(j.path), j.release(), removeIfThere(j.lock.Path()))
}

func removeIfThere(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// sweep deletes the tables of dead sessions.
func (c client) sweep(ctx context.Context, home string) error {
	entries, _ := os.ReadDir(filepath.Join(home, journalFolder)) // without the folder there is nothing to do
	for _, entry := range entries {
		prefix, isJournal := strings.CutSuffix(entry.Name(), ".json")
		if !isJournal || !strings.HasPrefix(prefix, "ddblab-") {
			continue
		}
		j := newJournal(home, prefix, "")
		if dead, _ := j.lock.TryLock(); !dead { // one that cannot be locked is left alone
			continue
		}
		if err := errors.Join(c.clearAfter(ctx, j, prefix), j.release()); err != nil {
			return err
		}
	}
	return nil
}

func (c client) clearAfter(ctx context.Context, j *journal, prefix string) error {
	data, err := os.ReadFile(j.path)
	if errors.Is(err, fs.ErrNotExist) { // another process was quicker
		return j.discard()
	}
	source, unreadable := text.Decode(data)
	if err != nil || unreadable != nil || json.Unmarshal([]byte(source), j) != nil || j.Version > journalVersion {
		return nil // nothing is deleted on the word of a damaged file, or of a newer program's
	}
	ours := slices.DeleteFunc(j.Tables, func(table string) bool { return !strings.HasPrefix(table, prefix+"-") })
	// One server has several spellings, such as localhost and 127.0.0.1, so the tables are looked for in any case.
	found, err := c.deleteAll(ctx, ours)
	if err == nil && (found || len(ours) == 0 || j.URL == c.url) {
		return j.discard()
	}
	if refusalIn(err) != nil { // they can wait for the next start
		return nil
	}
	return err
}
