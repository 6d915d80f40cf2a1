//go:build unix

package mishaps

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	. "ddblab/internal/test/tuitest"
)

// lockOut makes the home folder read-only, or writable again. Root may write
// anywhere, so under root the program is run as nobody.
func (l *learner) lockOut(readOnly bool) {
	if os.Geteuid() == 0 && l.user == nil {
		l.user = &syscall.Credential{Uid: 65534, Gid: 65534}
		l.must(os.Chmod(filepath.Dir(l.home), 0o755))
		if err := l.command("--version").Run(); err != nil {
			l.t.Skip("another user cannot run the program from here:", err)
		}
	}
	mode := fs.FileMode(0o777)
	if readOnly {
		mode = 0o555
		l.t.Cleanup(func() { l.lockOut(false) })
	}
	l.must(filepath.WalkDir(l.home, func(path string, _ fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		return os.Chmod(path, mode)
	}))
}

func TestADiskThatTakesNothingHarmsNothing(t *testing.T) {
	t.Parallel()
	for name, spoil := range map[string]func(*learner){
		"full":      func(l *learner) { l.limit = "ulimit -f 0" },
		"read-only": func(l *learner) { l.lockOut(true) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			const told = "What was saved before is unharmed"
			l := returning(t)
			before := l.files()
			spoil(l)
			l.expect("list query-vs-scan", "", result{0, "first-scan", ""})
			l.expect("check", "", result{2, "✓ Passed", told})
			l.expect("hint", "", result{0, "Hint 2 of 3", told})
			l.expect("solution", "", result{0, "aws dynamodb scan", told})
			l.expect("show stale-index/read-it-back", "", result{2, "Your task", told})
			l.expect("console stale-index/read-it-back", "aws dynamodb list-tables", result{0, "Orders", "ListTables"})
			l.expect("reset", "", result{2, "", told})
			l.expect("drill", "?\n", result{2, "Question 1", told})
			l.expect("exam", "a e\n", result{2, "", told})
			l.expect("report --out report.json", "", result{2, "", told})
			l.expect("report", "", result{0, firstScan, ""})
			l.expect("class leave", "", result{2, "", told})

			console := l.open("console")
			console.Wait("ddblab$")
			console.Type("echo $((6*7))", Enter)
			console.Wait("cannot save")
			console.Wait("\n42")
			l.expectFiles(before)
		})
	}
}

func TestTheTUIKeepsWhatTheDiskRefusesAndNeverGradesOlderText(t *testing.T) {
	t.Parallel()
	l := returning(t)
	l.lockOut(false)
	term := l.edit()
	// Otherwise the failure to share them could take the place of the notice awaited below.
	term.Until("share its tables", func(string) bool {
		shared, _ := os.ReadFile(l.path("shared.json"))
		return strings.Contains(string(shared), firstScan)
	})
	l.lockOut(true)
	term.Type(Ctrl('a'), "echo wrong")
	// Each key's own failure to save is told too, and the last of those may come late.
	term.Until("refuse to check", func(screen string) bool {
		refused := strings.Contains(screen, "Not checked: cannot save")
		if !refused {
			term.Type(Ctrl('r'))
		}
		return refused
	})
	term.Wait("NOT SAVED")
	for _, hint := range []string{"Hint 2 of 3", "Hint 3 of 3"} {
		term.Type(Esc)
		term.Wait("Menu")
		term.Type("h", Enter)
		term.Until("show "+hint, func(screen string) bool { term.Type(Left); return strings.Contains(screen, hint) })
	}
	term.Type(Esc, "q", Enter)
	term.Wait("Leave without saving?")
	term.Type("n", Enter)

	l.lockOut(false)
	term.Type(Ctrl('r'))
	term.Wait("✗ Not yet")
	if got := l.read(answerFile); got != "echo wrong" {
		t.Errorf("the answer is %q", got)
	}
}

func TestANewHomeThatIsReadOnlyStillShowsTheStarter(t *testing.T) {
	t.Parallel()
	l := newLearner(t)
	l.lockOut(true)
	term := l.open()
	term.Wait("Cannot save")
	term.Type(ShiftTab)
	term.Wait("1  SELECT * FROM")
	term.Type("x")
	term.Wait("NOT SAVED")
}
