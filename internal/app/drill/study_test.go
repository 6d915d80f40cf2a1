package drill

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"ddblab/internal/app/drill/bank"
	"ddblab/internal/app/drill/quiz"
	"ddblab/internal/dynamo/engine/clock"
	"ddblab/internal/test/must"
)

type learner struct {
	*Study
	home    string
	clock   *clock.Virtual
	notices []string
}

func newLearner(t *testing.T) *learner {
	l := &learner{home: t.TempDir(), clock: clock.NewVirtual(clock.Epoch)}
	l.Study = Open(l.home, l.clock.Now, func(notice string) { l.notices = append(l.notices, notice) })
	return l
}

func respond(q quiz.Question, right bool) quiz.Response {
	if right {
		return quiz.Response{Picked: q.Key()}
	}
	return quiz.Response{Picked: []int{slices.IndexFunc(q.Options, func(o quiz.Option) bool { return !o.Right })}}
}

func (l *learner) due() int { return TotalDue(must.Value(l.Standings(bank.Topics()))) }

// The learner answers 15 questions a day, and is right 35% or 95% of the time by topic.
func TestAMonthOfStudyBringsWeakTopicsBackSooner(t *testing.T) {
	t.Parallel()
	l, luck := newLearner(t), rand.New(rand.NewPCG(1, 2))
	weak := []string{"capacity", "partitions", "keys"}
	daysSeen, asked := map[string][]int{}, map[string]int{}
	for today := range 30 {
		run := l.Drill(bank.Topics(), int64(today))
		for range 15 {
			q, skill := must.Value(run.Next()), 0.95
			if slices.Contains(weak, q.Topic) {
				skill = 0.35
			}
			must.Succeed(t, run.Answer(q, respond(q, luck.Float64() < skill)))
			daysSeen[q.Topic] = slices.Compact(append(daysSeen[q.Topic], today))
			asked[q.Topic]++
			l.clock.Advance(time.Minute)
		}
		l.clock.Advance(day - 15*time.Minute)
	}
	gap := func(topic string) float64 { return 30 / float64(len(daysSeen[topic])) }
	standings := must.Value(l.Standings(bank.Topics()))
	for _, s := range standings {
		id := s.Topic.ID
		t.Logf("%-12s %3d questions, every %.1f days, mastery %d%%", id, asked[id], gap(id), s.Percent())
		if asked[id] < 8 {
			t.Errorf("%s was neglected", id)
		}
		for _, other := range standings {
			if strong := other.Topic.ID; slices.Contains(weak, id) && !slices.Contains(weak, strong) &&
				(gap(id) >= gap(strong) || asked[id] <= asked[strong] || s.Mastery >= other.Mastery) {
				t.Errorf("the weak %s did not come back sooner and more often than %s, or rates higher", id, strong)
			}
		}
	}
}

func TestAMissedQuestionReturnsAndThenWaitsLongerEachTime(t *testing.T) {
	l := newLearner(t)
	run := l.Drill(bank.Topics(), 1)
	missed := must.Value(run.Next())
	must.Succeed(t, run.Answer(missed, quiz.Response{}))
	if l.due() != 0 {
		t.Error("it was due at once")
	}
	l.clock.Advance(soon)
	if again := must.Value(run.Next()); l.due() != 1 || again.ID != missed.ID {
		t.Errorf("%d due and %s asked, want %s", l.due(), again.ID, missed.ID)
	}
	var s Schedule
	now := clock.Epoch
	for _, want := range []time.Duration{20 * time.Hour, 50 * time.Hour, 125 * time.Hour} {
		s.answer(missed, true, now)
		s.answer(missed, true, now.Add(time.Minute)) // cramming earns no longer wait
		if got := s.Questions[missed.ID].Due.Sub(now); got != want {
			t.Errorf("waits %s, want %s", got, want)
		}
		now = now.Add(want)
	}
}

func TestALabMistakeCountsOnceADayAndPutsItsQuestionsFirst(t *testing.T) {
	l := newLearner(t)
	must.Succeed(t, l.update(func(st *state, now time.Time) {
		put(&st.Schedule.Topics, "partitions", TopicCard{Mastery: 1, Due: now.Add(9 * day)})
		for range 5 {
			st.Schedule.labMistake("sharded-status", "sharded-status/spread-writes", now)
		}
	}))
	if s := must.Value(l.Standings([]bank.Topic{bank.TopicByID("partitions")}))[0]; s.Percent() != 90 || s.Due != 1 {
		t.Errorf("stands at %+v", s)
	}
	for seed := range int64(20) {
		if q := must.Value(l.Drill(bank.Topics(), seed).Next()); q.Lab != "sharded-status" {
			t.Errorf("asked %s, of %s", q.ID, q.Lab)
		}
	}
}

func TestADamagedFileIsKeptAndANewerOneLeftAlone(t *testing.T) {
	l := newLearner(t)
	path := filepath.Join(l.home, fileName)
	must.Succeed(t, os.WriteFile(path, []byte(`{"version": 1, "data": {"sched`), 0o644))
	if l.due() != 0 || len(l.notices) != 1 || !strings.Contains(l.notices[0], "drills.json.damaged-1") {
		t.Errorf("told %q", l.notices)
	}
	const newer = `{"version": 99, "data": {}}`
	must.Succeed(t, os.WriteFile(path, []byte(newer), 0o644))
	err := l.Drill(bank.Topics(), 1).Answer(quiz.Question{}, quiz.Response{})
	if err == nil || string(must.Value(os.ReadFile(path))) != newer {
		t.Errorf("the newer file was written: %v", err)
	}
}

func TestAPaperIsEvenAndNeverRepeats(t *testing.T) {
	topics, seen := map[string]int{}, map[string]bool{}
	for i, q := range must.Value(Compose(bank.Topics(), MaxExport, 3)) {
		if i < 2*len(bank.Topics()) {
			topics[q.Topic]++
		}
		identity := q.Prompt + strings.Join(slices.Sorted(slices.Values(q.Answer())), "")
		if seen[identity] {
			t.Fatalf("%s came twice", q.ID)
		}
		seen[identity] = true
	}
	for _, topic := range bank.Topics() {
		if topics[topic.ID] != 2 {
			t.Errorf("%s has %d of the first questions", topic.ID, topics[topic.ID])
		}
	}
}

// The files list right options first, which must not show.
func TestWrittenOptionsAreShuffled(t *testing.T) {
	first, random := 0, rand.New(rand.NewPCG(1, 1))
	for range 400 {
		if sources("consistency")[0].ask(random).Options[0].Right {
			first++
		}
	}
	if first < 60 || first > 220 {
		t.Errorf("a right option came first %d times in 400", first)
	}
}
