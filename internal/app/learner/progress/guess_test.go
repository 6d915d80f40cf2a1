package progress

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"ddblab/internal/test/must"
	"ddblab/labs"
)

// The predictions in testdata/home-v1-guesses, named for what the learner did.
const (
	rightAtOnce    = "query-vs-scan/scan-cost"
	onlyWrong      = "query-vs-scan/tenfold"
	wrongThenRight = "query-vs-scan/limit-first"
	rightThenWrong = "stale-index/write-then-query"
	sawTheSolution = "stale-index/old-value"
)

func guessesOfVersion1(t *testing.T) string {
	home := t.TempDir()
	must.Succeed(t, os.CopyFS(home, os.DirFS("testdata/home-v1-guesses")))
	return home
}

func TestVersion1GivesTheFirstGuessesThatItProves(t *testing.T) {
	home := guessesOfVersion1(t)
	expect := func(when string, passes int) *Store {
		t.Helper()
		s, _ := open(t, home)
		got := map[string]Guess{}
		for id, e := range s.State().Exercises {
			got[id] = e.FirstGuess
			if e.Passed {
				passes--
			}
		}
		want := map[string]Guess{
			rightAtOnce: {"128.5", GuessRight}, rightThenWrong: {"b", GuessRight}, onlyWrong: {"", GuessWrong},
			wrongThenRight: {"", GuessUnknown}, sawTheSolution: {"", GuessUnknown},
		}
		if diff := cmp.Diff(want, got); diff != "" || passes != 0 {
			t.Errorf("%s, %d passes are missing:\n%s", when, passes, diff)
		}
		return s
	}
	s := expect("at first", 4)
	must.Succeed(t, s.SeeSolution(rightAtOnce), s.Guess(onlyWrong, 1, "h", labs.Files{labs.PredictionFile: "c"}, true))
	expect("after more work", 5)
}

func TestCountsThatStartedAgainProveNoRightGuess(t *testing.T) {
	for _, damaged := range []string{stateName, stateName + ".damaged-1"} {
		home := guessesOfVersion1(t)
		must.Succeed(t, os.WriteFile(filepath.Join(home, damaged), []byte("{"), 0o600))
		s, _ := open(t, home)
		if e := s.State().Exercises[rightAtOnce]; !e.Passed || e.FirstGuess.Outcome != GuessUnknown {
			t.Errorf("with a damaged %s: %+v", damaged, e)
		}
	}
}
