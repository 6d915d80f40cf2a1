package safefile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"testing/iotest"
	"time"
)

type tally struct {
	Count int `json:"count"`
}

func increment(t *tally) { t.Count++ }

func fileHolding(t *testing.T, content string) File[tally] {
	t.Helper()
	file := File[tally]{Path: filepath.Join(t.TempDir(), "tally.json"), Version: 2}
	if err := os.WriteFile(file.Path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return file
}

func expectContent(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", filepath.Base(path), got, err, want)
	}
}

func TestLoadingCreatesNothing(t *testing.T) {
	home := filepath.Join(t.TempDir(), "home")
	if got, err := (File[tally]{Path: filepath.Join(home, "tally.json"), Version: 1}).Load(); err != nil || got.Count != 0 {
		t.Fatal(got, err)
	}
	if _, err := os.Stat(home); err == nil {
		t.Error("loading made the folder")
	}
}

func TestWritersMerge(t *testing.T) {
	file := fileHolding(t, "\xef\xbb\xbf{\"version\": 1,\r\n\"data\": {\"count\": 100}}")
	var writers sync.WaitGroup
	for range 4 {
		writers.Go(func() {
			for range 10 {
				if _, err := file.Update(increment); err != nil {
					t.Error(err)
				}
			}
		})
	}
	writers.Wait()
	expectContent(t, file.Path, "{\n  \"version\": 2,\n  \"data\": {\n    \"count\": 140\n  }\n}\n")
}

func TestNewerFileIsLeftAlone(t *testing.T) {
	for _, content := range []string{`{"version":3,"data":{"count":1}}`, `{"data":[1],"version":3}`, `{"version":3}`} {
		file := fileHolding(t, content)
		if _, err := file.Update(increment); !errors.Is(err, ErrNewer) {
			t.Errorf("%s: got %v", content, err)
		}
		expectContent(t, file.Path, content)
	}
}

func TestDamagedFileIsKeptAside(t *testing.T) {
	for _, content := range []string{"", "\x00\x00", `{"version":2,"data":{"cou`, `{"version":2,"data":{"count":"x"}}`, `{}`, `null`} {
		file := fileHolding(t, content)
		var notices []string
		file.Notify = func(notice string) { notices = append(notices, notice) }
		file.Salvage = func() tally { return tally{7} }
		if err := Write(file.Path+".damaged-1", strings.NewReader("earlier")); err != nil {
			t.Fatal(err)
		}
		for range 2 {
			if got, err := file.Load(); err != nil || got.Count != 7 {
				t.Fatalf("%q: got %v, %v", content, got, err)
			}
		}
		if len(notices) != 1 || !strings.Contains(notices[0], "kept as tally.json.damaged-2") {
			t.Errorf("%q: notices are %q", content, notices)
		}
		expectContent(t, file.Path+".damaged-1", "earlier")
		expectContent(t, file.Path+".damaged-2", content)
	}
}

func TestWriteThatRunsOutOfRoomChangesNothing(t *testing.T) {
	file := fileHolding(t, "old")
	err := Write(file.Path, io.MultiReader(strings.NewReader("half of the new"), iotest.ErrReader(syscall.ENOSPC)))
	if err == nil || !strings.Contains(err.Error(), syscall.ENOSPC.Error()) || !strings.Contains(err.Error(), "disk has room") {
		t.Errorf("got %v", err)
	}
	expectContent(t, file.Path, "old")
	if left := drafts(file.Path); len(left) > 0 {
		t.Errorf("left %q behind", left)
	}
}

func drafts(beside string) []string {
	names, _ := filepath.Glob(filepath.Join(filepath.Dir(beside), draftPrefix+"*"))
	return names
}

func TestASaveSweepsTheDraftsOfTheDeadOnly(t *testing.T) {
	file, long := fileHolding(t, "old"), time.Now().Add(-2*draftLife)
	beside := func(name string) string { return filepath.Join(filepath.Dir(file.Path), name) }
	dead, live, own := beside(draftPrefix+"1"), beside(draftPrefix+"2"), file.Path+"2"
	if err := errors.Join(os.WriteFile(dead, nil, 0o600), os.WriteFile(live, nil, 0o600), os.WriteFile(own, []byte("mine"), 0o600),
		os.Chtimes(dead, long, long), os.Chtimes(own, long, long), Write(file.Path, strings.NewReader("new"))); err != nil {
		t.Fatal(err)
	}
	if left := drafts(file.Path); len(left) != 1 || left[0] != live {
		t.Errorf("left %q", left)
	}
	expectContent(t, own, "mine")
}
