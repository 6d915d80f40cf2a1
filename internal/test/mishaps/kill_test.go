//go:build unix

package mishaps

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/fsnotify/fsnotify"
	"github.com/go-json-experiment/json/jsontext"

	. "ddblab/internal/test/tuitest"
)

// kills is raised by the tag external.
var kills = 12

type killer struct {
	*learner
	random *rand.Rand
	right  string        // an answer that passes
	check  time.Duration // how long a whole check takes
}

func TestKillsLoseNoPassAndNoAnswer(t *testing.T) {
	t.Parallel()
	k := killer{learner: returning(t), random: rand.New(rand.NewPCG(1, 2))}
	k.right = k.read(answerFile)
	k.command() // builds the program
	began := time.Now()
	k.expect("check", "", result{0, "✓ Passed", ""})
	k.check = time.Since(began)

	victims := []func(int) bool{k.checking, k.typing, k.checking, k.typing, k.resetting, k.sittingAnExam}
	drafts := map[string]bool{}
	round := 0
	for killed := 0; killed < kills && !t.Failed(); round++ {
		before := k.progress().State().Exercises
		if victims[round%len(victims)](round) {
			killed++
		}
		for id, now := range k.progress().State().Exercises {
			if was := before[id]; was.Passed && !now.Passed || now.Attempts < was.Attempts || now.Hints < was.Hints {
				t.Errorf("round %d: %s went from %+v to %+v", round, id, was, now)
			}
			delete(before, id)
		}
		kept, err := k.progress().PassingAnswer(firstScan)
		if len(before) > 0 || err != nil || !strings.HasPrefix(kept.Files["answer.sh"], k.right) {
			t.Errorf("round %d: lost %v; the pass is %+v, %v", round, before, kept, err)
		}
		for name, content := range k.files() {
			if strings.Contains(name, ".damaged") || strings.HasSuffix(name, ".json") && !jsontext.Value(content).IsValid() {
				t.Errorf("round %d: %s holds %q", round, name, content)
			} else if strings.Contains(name, "-draft-") {
				drafts[name] = true
			}
		}
	}
	t.Logf("%d kills in %d runs; %d came in the middle of a save", kills, round, len(drafts))
	k.write(answerFile, k.right)
	k.expect("check", "", result{0, "✓ Passed", ""})
}

// interrupt runs a command and kills it: at a random time or, since saves are
// too brief to be hit often that way, at a random step of one.
func (k killer) interrupt(input string, args ...string) (printed string, killed bool) {
	watcher, err := fsnotify.NewWatcher()
	k.must(err)
	defer func() { _ = watcher.Close() }()
	k.must(watcher.Add(k.home), watcher.Add(filepath.Dir(k.path(passFile))), watcher.Add(filepath.Dir(k.path(answerFile))))
	steps, timer := 1+k.random.IntN(8), time.After(time.Duration(k.random.Float64()*2*float64(k.check)))

	var output bytes.Buffer
	command := k.command(args...)
	command.Stdin, command.Stdout = strings.NewReader(input), &output
	k.must(command.Start())
	ended := make(chan error, 1)
	go func() { ended <- command.Wait() }()
	for ; steps > 0; steps-- {
		select {
		case <-watcher.Events:
		case <-timer:
			steps = 0
		}
	}
	_ = command.Process.Kill() // it may have finished
	<-ended
	return output.String(), !command.ProcessState.Exited()
}

func (k killer) checking(round int) bool {
	answer := fmt.Sprintf("%s# round %d\n", k.right, round)
	k.write(answerFile, answer)
	before := k.progress().State().Exercises[firstScan].Attempts
	printed, killed := k.interrupt("", "check")
	kept, _ := k.progress().PassingAnswer(firstScan)
	counted := k.progress().State().Exercises[firstScan].Attempts > before
	if strings.Contains(printed, "Passed") && !counted || counted && kept.Files["answer.sh"] != answer || k.read(answerFile) != answer {
		k.t.Errorf("round %d: counted is %v and the pass is %+v, after %q", round, counted, kept, printed)
	}
	return killed
}

// typing wants every key that reached the screen to be on the disk.
func (k killer) typing(round int) bool {
	k.write(answerFile, "")
	term := k.edit()
	keys := fmt.Sprintf("#%d=%s", round, strings.Repeat("abcdefghij", 6))
	term.Type(keys[:6])
	term.Wait(keys[:6])
	term.Type(keys[6:])
	time.Sleep(time.Duration(k.random.IntN(60)) * time.Millisecond)
	k.must(term.Process.Kill())
	killed := term.Exit() != nil
	shown, saved := regexp.MustCompile(`#\d+=[a-j]*`).FindString(term.Screen()), k.read(answerFile)
	if !strings.HasPrefix(keys, saved) || len(saved) < max(6, len(shown)) {
		k.t.Errorf("round %d: the screen had %q, and the disk has %q", round, shown, saved)
	}
	return killed
}

func (k killer) resetting(round int) bool {
	answer := fmt.Sprintf("# only copy %d\n", round)
	k.write(answerFile, answer)
	_, killed := k.interrupt("", "reset")
	for name, content := range k.files() {
		if content == answer && filepath.Base(name) == "answer.sh" {
			return killed
		}
	}
	k.t.Errorf("round %d: reset lost the answer", round)
	return killed
}

func (k killer) sittingAnExam(int) bool {
	_, killed := k.interrupt("go 2\nflag\nflag\ngo 3\nflag\nflag\n", "exam")
	k.expect("exam", "q\n", result{0, "1 of 3 answered", ""})
	return killed
}

func TestCopiesAtOnceKeepEachOthersWork(t *testing.T) {
	t.Parallel()
	l := returning(t)
	before := l.progress().State().Exercises[firstScan].Attempts
	var copies sync.WaitGroup
	for range 3 {
		copies.Go(func() { l.expect("check "+firstScan, "", result{0, "✓ Passed", ""}) })
		copies.Go(func() { l.expect("hint stale-index/read-it-back", "", result{0, "Hint", ""}) })
	}
	copies.Go(func() { l.expect("exam", "go 2\na e\n", result{0, "paused", ""}) })
	copies.Go(func() { l.expect("drill", "?\n", result{0, "0 of 1 right", ""}) })
	copies.Wait()
	if now := l.progress().State().Exercises; now[firstScan].Attempts != before+3 || now["stale-index/read-it-back"].Hints != 3 {
		t.Errorf("the progress is %+v", now)
	}
	l.expect("exam", "q\n", result{0, "2 of 3 answered", ""})
}

func TestTwoTUIsOnOneExerciseTakeTurns(t *testing.T) {
	t.Parallel()
	l := returning(t)
	left, right := l.edit(), l.edit()
	left.Type(Ctrl('a'), "# left")
	right.Wait("# left")
	right.Type(Ctrl('e'), " and right")
	left.Wait("# left and right")
	l.must(left.Process.Kill())
	right.Type(" alone")
	right.Wait("# left and right alone")
	if got := l.read(answerFile); got != "# left and right alone" || !l.progress().State().Exercises[firstScan].Passed {
		t.Errorf("the answer is %q, and the progress %+v", got, l.progress().State())
	}
}
