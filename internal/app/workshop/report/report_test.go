package report

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"ddblab/internal/test/must"
	"ddblab/labs"
)

// versionOne must stay as it is: learners' reports outlive the ddblab that wrote them.
const versionOne = `{
  "format": "ddblab-report",
  "version": 1,
  "course": "tiny",
  "name": "Zoë",
  "made": "2027-04-15T09:00:00Z",
  "exercises": {
    "reading/order": {
      "passed": true,
      "attempts": 3,
      "hints": 1,
      "solutionSeen": true,
      "failedCheck": "rows",
      "passing": {
        "answer.sh": "right\n"
      },
      "latest": {
        "data/key.json": "{}"
      }
    }
  }
}
`

func saved(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "handed-in.json")
	must.Succeed(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func edited(old, with string) string { return strings.Replace(versionOne, old, with, 1) }

func TestAReportIsReadWholeHoweverItWasSaved(t *testing.T) {
	want := Report{
		Format: "ddblab-report", Version: 1, Course: "tiny", Name: "Zoë", Made: time.Date(2027, 4, 15, 9, 0, 0, 0, time.UTC),
		Exercises: map[string]Work{"reading/order": {
			Passed: true, Attempts: 3, Hints: 1, SolutionSeen: true, FailedCheck: "rows",
			Passing: labs.Files{"answer.sh": "right\n"}, Latest: labs.Files{"data/key.json": "{}"},
		}},
	}
	if written := string(must.Value(want.JSON())); written != edited(`"version": 1`, `"version": 2`) {
		t.Errorf("the format has changed:\n%s", written)
	}
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
	for name, content := range map[string]string{
		"as written":             versionOne,
		"by Notepad":             "\ufeff" + strings.ReplaceAll(versionOne, "\n", "\r\n"),
		"by PowerShell":          must.Value(utf16.String(versionOne)),
		"with an unknown member": edited(`"course"`, `"extra": [1], "course"`),
		"at the size limit":      versionOne + strings.Repeat(" ", MaxBytes-len(versionOne)),
	} {
		got, err := Read(saved(t, content))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestARefusalSaysWhatIsWrong(t *testing.T) {
	for name, c := range map[string]struct{ content, want string }{
		"empty":                  {"", "cut short"},
		"half":                   {versionOne[:len(versionOne)/2], "cut short"},
		"an archive":             {"PK\x03\x04\x00\x00", "not text"},
		"a transcript":           {Report{}.Markdown(&labs.Course{}), "is a transcript"},
		"other JSON":             {`{"version": 1}`, "it is not a report"},
		"version 0":              {edited(`"version": 1`, `"version": 0`), "it is not a report"},
		"a newer shape":          {`{"format": "ddblab-report", "version": 3, "exercises": []}`, "format version 3"},
		"a missing comma":        {edited(`"tiny",`, `"tiny"`), "damaged at line 5"},
		"a wrong type":           {edited(`"attempts": 3`, `"attempts": "3"`), "damaged at line 10"},
		"a repeated member":      {edited(`"hints"`, `"attempts"`), "damaged at line 11"},
		"two reports":            {versionOne + versionOne, "damaged at line 23"},
		"too large":              {versionOne + strings.Repeat(" ", MaxBytes+1-len(versionOne)), "over 8 MB"},
		"an id that leads out":   {edited("reading/order", "../order"), `"../order", outside`},
		"an absolute path":       {edited("answer.sh", "/answer.sh"), `"/answer.sh", outside`},
		"a Windows path upwards": {edited("data/key.json", `..\\key.json`), `key.json", outside`},
	} {
		if _, err := Read(saved(t, c.content)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}

func TestOnlyARegularFileIsRead(t *testing.T) {
	dir := t.TempDir()
	link := filepath.Join(dir, "link.json")
	must.Succeed(t, os.Symlink(saved(t, versionOne), link))
	for _, path := range []string{link, dir} {
		if _, err := Read(path); err == nil || !strings.Contains(err.Error(), "a link or a special file") {
			t.Errorf("%s: got %v", path, err)
		}
	}
	_, err := Read(filepath.Join(dir, "absent.json"))
	if !errors.Is(err, fs.ErrNotExist) || strings.Contains(err.Error(), dir) {
		t.Errorf("a missing file gave %v", err)
	}
}

func TestAReportTooLargeToReadIsNotWritten(t *testing.T) {
	work := Work{Latest: labs.Files{"a": strings.Repeat("x", MaxBytes)}}
	if _, err := (Report{Exercises: map[string]Work{"a/b": work}}).JSON(); err == nil {
		t.Error("it was written")
	}
}
