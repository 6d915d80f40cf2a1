//go:build unix

package tui_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"ddblab/checks"
	"ddblab/internal/test/testrig"
	. "ddblab/internal/test/tuitest"
	"ddblab/labs"
)

const firstScan = "query-vs-scan/first-scan"

// learner is a home folder, from which ddblab can be started again and again.
type learner struct {
	t     *testing.T
	home  string
	env   []string
	flags []string
}

func newLearner(t *testing.T, env ...string) learner {
	t.Parallel()
	return learner{t: t, home: t.TempDir(), env: env}
}

func (l learner) ddblab(args ...string) *exec.Cmd {
	command := testrig.Command(l.t, "http://127.0.0.1:9", testrig.Binary(l.t), slices.Concat([]string{"--home", l.home}, l.flags, args)...)
	command.Env, command.Dir = append(command.Env, l.env...), "testdata"
	return command
}

// open starts the TUI at an exercise or, for "", wherever it opens by itself.
func (l learner) open(id string) *Terminal {
	if id != "" {
		if out, err := l.ddblab("show", id).CombinedOutput(); err != nil {
			l.t.Fatalf("%v: %s", err, out)
		}
	}
	return Start(l.t, l.ddblab(), 80, 24)
}

func (l learner) path(id, file string) string { return filepath.Join(l.home, "work", id, file) }

func (l learner) read(id, file string) string {
	data, err := os.ReadFile(l.path(id, file))
	if err != nil {
		l.t.Fatal(err)
	}
	return string(data)
}

func course(t *testing.T) *labs.Course {
	c, err := labs.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func solution(t *testing.T, id, file string) string {
	ex, err := course(t).Find(id)
	if err != nil {
		t.Fatal(err)
	}
	files, _, err := checks.Lesson(ex, labs.ExploreSeed).Solution()
	if err != nil {
		t.Fatal(err)
	}
	return files[file]
}

// openAnswer goes from a written exercise's lesson to its editor.
func openAnswer(term *Terminal) {
	term.Wait("Lesson")
	term.Type(ShiftTab)
	term.Wait(" · saved")
}

func choose(term *Terminal, letter string) {
	term.Type(Esc)
	term.Wait("Menu")
	term.Type(letter, Enter)
}

func TestPlayALabFromAnEmptyHome(t *testing.T) {
	l, lab := newLearner(t), course(t).Labs[0]
	term := l.open("")
	term.Wait("Welcome")
	term.PlayLab(lab)
	term.Type(Esc)
	term.Wait("✓ " + lab.Title)
	term.Type("q")
	if err := term.Exit(); err != nil {
		t.Fatal(err)
	}
	l.open("").Wait("●●●")
}

// Each key is pressed only once the screen names it.
func TestTheFirstPassIsShortAndNeedsNoScrolling(t *testing.T) {
	term, pressed := newLearner(t).open(""), 0
	for _, step := range []struct{ says, keys string }{
		{"enter do the task", Enter},
		{"type to fill ___", "Products"},
		{"enter run", Enter},
		{"ctrl+s check my last command", Ctrl('s')},
		{"enter next", ""},
	} {
		term.Wait(step.says)
		term.Settle()
		screen := term.Screen()
		if hidden := regexp.MustCompile(`[↓↑] \d+ more|more lines? `).FindString(screen); hidden != "" {
			t.Errorf("%q, where it says %q:\n%s", hidden, step.says, screen)
		}
		if step.keys != "" && !strings.Contains(screen, "Products") {
			t.Errorf("the task is out of sight:\n%s", screen)
		}
		term.Type(step.keys)
		pressed += len(step.keys)
	}
	if term.Wait("✓ Passed"); pressed >= 40 {
		t.Errorf("it took %d keys", pressed)
	}
}

func TestAConsoleCommandBecomesTheAnswer(t *testing.T) {
	l := newLearner(t, "NO_COLOR=1")
	term := l.open(firstScan)
	openAnswer(term)
	term.Type(Ctrl('a'), "# by hand", ShiftTab, "aws dynamodb scan --table-name Orders --limit 2", Enter)
	term.Wait("2 read → 2 returned")
	term.Type("while true; do :; done", Enter)
	term.Wait("running…")
	term.Type(Ctrl('c'))
	term.Wait("Stopped.")
	term.Paste(solution(t, firstScan, labs.ScriptFile))
	term.Type(Enter, Ctrl('s'))
	term.Wait("✓ Passed")
	if kept := l.read(firstScan, "old-1/"+labs.ScriptFile); kept != "# by hand" {
		t.Errorf("the replaced answer was kept as %q", kept)
	}
	if colour := regexp.MustCompile(`\x1b\[(\d+;)*(3[0-8]|9[0-7])[;m]`).FindString(term.Raw()); colour != "" {
		t.Errorf("%q was written under NO_COLOR", colour)
	}
}

func TestSeveralConsoleCommandsBecomeTheAnswer(t *testing.T) {
	const id = "sort-keys/last-day"
	query := func(prefix string) string {
		return `aws dynamodb query --table-name $T --key-condition-expression 'customerId = :c AND begins_with(sk, :p)' ` +
			`--expression-attribute-values '{":c": {"S": "c-42"}, ":p": {"S": "ORDER#` + prefix + `"}}'`
	}
	l := newLearner(t)
	term := l.open(id)
	term.Wait("Lesson")
	for _, command := range []string{"T=Orders", query("2027-02-28"), "aws dynamodb scan --table-name $T", "lab", query("2027-03")} {
		term.Paste(command)
		term.Type(Enter)
	}
	term.Type("echo $((6 * 7))nd", Enter)
	term.Wait("42nd")
	term.Paste(query("2027-03"))
	term.Type(Ctrl('s'))
	term.Wait("Graded: Query (line 2), Query (line 3)")
	term.Wait("✓ Passed")
	if saved, want := l.read(id, labs.ScriptFile), "T=Orders\n"+query("2027-02-28")+"\n"+query("2027-03")+"\n"; saved != want {
		t.Errorf("the answer is\n%s", saved)
	}
}

func TestAnIndexEntryWaitsAndStepsThrough(t *testing.T) {
	term := newLearner(t).open("stale-index/read-it-back")
	term.Wait("Lesson")
	const order = `{"orderId": {"S": "o-1"}, "customerId": {"S": "c-new"}, "placedAt": {"S": "today"}}`
	term.Paste("aws dynamodb put-item --table-name Orders --item '" + order + "'")
	term.Type(Enter)
	term.Wait("▷ (no entry yet)")
	term.Type(Ctrl('x'))
	term.Wait("▶ c-new today")
	term.Type(Ctrl('f'))
	term.Wait("queue empty")
}

func TestSavesFromElsewhereAreGraded(t *testing.T) {
	right := filepath.Join(t.TempDir(), "right.sh")
	if err := os.WriteFile(right, []byte(solution(t, firstScan, labs.ScriptFile)), 0o600); err != nil {
		t.Fatal(err)
	}
	l := newLearner(t, "VISUAL=cp '"+right+"'")
	term := l.open(firstScan)
	openAnswer(term)
	if err := os.WriteFile(l.path(firstScan, labs.ScriptFile), []byte("\ufeffecho elsewhere\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	term.Wait("1  echo elsewhere")
	term.Wait("✗ Not yet")
	choose(term, "e")
	term.Wait("✓ Passed")
}

func TestHelpIsGivenStepByStepAndResetKeepsTheOldAnswer(t *testing.T) {
	l := newLearner(t)
	term := l.open(firstScan)
	openAnswer(term)
	term.Type(Ctrl('a'), "mine")
	term.Paste(strings.Repeat("x", 1<<20))
	term.Wait("nothing was pasted")
	choose(term, "h")
	term.Wait("Hint 1 of")
	choose(term, "s")
	term.Wait("Show the solution?")
	term.Type("y", Enter)
	term.Wait("Solution ─")
	choose(term, "r")
	term.Type("y", Enter)
	term.Wait("The starter is back")
	if kept := l.read(firstScan, "old-1/"+labs.ScriptFile); kept != "mine" {
		t.Errorf("the old answer was kept as %q", kept)
	}
}

func TestAnEndlessAnswerBlocksNothingAndCanBeStopped(t *testing.T) {
	term := newLearner(t).open("query-vs-scan/every-page")
	openAnswer(term)
	term.Type(Ctrl('a'), "for (;;);", Ctrl('r'))
	term.Wait("Checking…")
	term.Type(ShiftTab, "// still typing")
	term.Wait("// still typing")
	term.Type(Ctrl('c'))
	term.Wait("The check was stopped")
}

func TestSignalsLoseNothing(t *testing.T) {
	l := newLearner(t)
	for _, signal := range []syscall.Signal{syscall.SIGHUP, syscall.SIGTERM, syscall.SIGKILL} {
		term := l.open(firstScan)
		openAnswer(term)
		term.Type(Ctrl('a'), "# "+signal.String())
		term.Wait("# " + signal.String())
		if err := term.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
		if err := term.Exit(); err != nil && signal != syscall.SIGKILL {
			t.Errorf("%v: %v", signal, err)
		}
		if got := l.read(firstScan, labs.ScriptFile); got != "# "+signal.String() {
			t.Errorf("after %v the answer is %q", signal, got)
		}
	}
}

func TestResizing(t *testing.T) {
	term := newLearner(t).open(firstScan)
	term.Wait("Lesson")
	term.Resize(30, 8)
	term.Wait("ddblab needs 40×12")
	term.Resize(160, 48)
	term.Wait("┓╭")
	term.Wait("Your task")
}

func TestTheScreenAndThePlainCommandGiveOneVerdict(t *testing.T) {
	l := newLearner(t)
	ddblab := func(args ...string) *exec.Cmd {
		args = append([]string{"--home", l.home, "--pack", "pack"}, args...)
		command := testrig.Command(t, "http://127.0.0.1:9", testrig.Binary(t), args...)
		command.Dir = filepath.Join(testrig.Root(t), "internal/app/learner/desk/testdata")
		return command
	}
	if out, err := ddblab("show", "writing/order").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	plain, _ := ddblab("check").Output() // the starter does not pass
	term := Start(t, ddblab(), 100, 70)
	term.Wait("Lesson")
	term.Type(Ctrl('r'))
	for _, words := range []string{"✗ Not yet · ", "on the same data:", "--pack pack check writing/order"} {
		term.Wait(words)
		if !strings.Contains(string(plain), words) {
			t.Errorf("the plain verdict has no %q:\n%s", words, plain)
		}
	}
}
