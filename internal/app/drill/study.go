package drill

import (
	"math/rand/v2"
	"path/filepath"
	"slices"
	"time"

	"ddblab/internal/app/drill/bank"
	"ddblab/internal/app/drill/quiz"
	"ddblab/internal/app/learner/desk"
	"ddblab/internal/app/learner/progress"
	"ddblab/internal/base/safefile"
)

// Raise formatVersion with every new field, or an older build would drop the field when it saves.
const (
	fileName      = "drills.json"
	formatVersion = 1
)

// One file holds both parts, so that an exam's end reaches the schedule exactly once.
type state struct {
	Schedule Schedule `json:"schedule"`
	Exam     *Exam    `json:"exam,omitzero"`
}

// Study is one learner's drills. Each change is on disk when its method returns,
// and several processes may share a home.
type Study struct {
	file safefile.File[state]
	now  func() time.Time
	desk *desk.Desk // set by Watch
}

// Open reads nothing yet. notify hears of a damaged file that is kept aside.
func Open(home string, now func() time.Time, notify func(notice string)) *Study {
	return &Study{file: safefile.File[state]{Path: filepath.Join(home, fileName), Version: formatVersion, Notify: notify}, now: now}
}

func (s *Study) update(change func(*state, time.Time)) error {
	_, err := s.file.Update(func(st *state) { change(st, s.now().UTC().Truncate(time.Second)) })
	return err
}

// Watch has the passes at a desk raise the mastery of their topics, and the mistakes bring them up for review.
func (s *Study) Watch(d *desk.Desk) {
	s.desk = d
	d.Observe(func(outcome desk.Outcome) {
		ex := outcome.Exercise
		if outcome.Verdict.Passed || outcome.Repeated || ex.PackDir() != "" || len(topicsOf(ex.Lab.ID)) == 0 {
			return
		}
		if err := s.update(func(st *state, now time.Time) { st.Schedule.labMistake(ex.Lab.ID, ex.ID, now) }); err != nil {
			d.Notify(err.Error())
		}
	})
}

// Standings says how each of the topics stands.
func (s *Study) Standings(topics []bank.Topic) ([]Standing, error) {
	st, err := s.file.Load()
	return s.standings(&st.Schedule, topics, sources), err
}

func (s *Study) standings(schedule *Schedule, topics []bank.Topic, sourcesOf func(topic string) []source) (list []Standing) {
	now := s.now()
	for _, topic := range topics {
		standing := schedule.standing(topic, sourcesOf, now)
		standing.Mastery += (1 - standing.Mastery) * passWeight * s.sharePassed(topic)
		list = append(list, standing)
	}
	return list
}

// sharePassed is the share of the exercises in a topic's labs that are passed, other than by a wrong guess.
// It is read from the progress and never stored, so every pass counts exactly once.
func (s *Study) sharePassed(topic bank.Topic) float64 {
	if s.desk == nil || s.desk.Course().Dir != "" {
		return 0
	}
	passed, total := 0, 0
	for _, id := range topic.Labs {
		if lab := s.desk.Course().Lab(id); lab != nil {
			for _, ex := range lab.Exercises {
				status := s.desk.Status(ex.ID)
				if total++; status.Passed && status.FirstGuess.Outcome != progress.GuessWrong {
					passed++
				}
			}
		}
	}
	return float64(passed) / float64(max(total, 1))
}

// Drill is an endless run of questions: what is due first, and then most from the weakest topics.
type Drill struct {
	// Answered and Right count this run's answers.
	Answered, Right int
	// Narrowed says that the run asks only what the learner has been taught.
	Narrowed bool

	sources func(topic string) []source
	study   *Study
	topics  []bank.Topic
	random  *rand.Rand
	asked   map[string]int // when, in this run, each source last came
	turn    int
	last    string // the topic of the question before
}

// Drill starts a run over some topics.
func (s *Study) Drill(topics []bank.Topic, seed int64) *Drill {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	return &Drill{sources: sources, study: s, topics: topics, random: random, asked: map[string]int{}}
}

// Standings says how the run's topics stand.
func (d *Drill) Standings() ([]Standing, error) {
	st, err := d.study.file.Load()
	return d.study.standings(&st.Schedule, d.topics, d.sources), err
}

// Next chooses a question.
func (d *Drill) Next() (quiz.Question, error) {
	st, err := d.study.file.Load()
	if err != nil {
		return quiz.Question{}, err
	}
	now := d.study.now()
	d.last = d.chooseTopic(d.study.standings(&st.Schedule, d.topics, d.sources))
	from := d.chooseSource(&st.Schedule, d.last, now)
	d.turn++
	d.asked[from.id] = d.turn
	return from.ask(d.random), nil
}

// Answer marks a response and schedules what follows from it. No answer counts as a wrong one.
func (d *Drill) Answer(q quiz.Question, r quiz.Response) error {
	right := q.Right(r)
	if d.Answered++; right {
		d.Right++
	}
	return d.study.update(func(st *state, now time.Time) { st.Schedule.answer(q, right, now) })
}

// prefer narrows a list to what is wanted, unless nothing is.
func prefer[T any](list []T, wanted func(T) bool) []T {
	if kept := slices.DeleteFunc(slices.Clone(list), func(x T) bool { return !wanted(x) }); len(kept) > 0 {
		return kept
	}
	return list
}

func (d *Drill) chooseTopic(list []Standing) string {
	list = prefer(list, func(s Standing) bool { return s.Due > 0 })
	list = prefer(list, func(s Standing) bool { return s.Topic.ID != d.last })
	// Of random waits, each topic's is the shortest in proportion to its weight.
	chosen, shortest := "", 0.0
	for _, s := range list {
		gap := 1.1 - s.Mastery
		if wait := d.random.ExpFloat64() / (gap * gap); chosen == "" || wait < shortest {
			chosen, shortest = s.Topic.ID, wait
		}
	}
	return chosen
}

func (d *Drill) chooseSource(s *Schedule, topic string, now time.Time) source {
	list := d.sources(topic)
	d.random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	list = prefer(list, func(from source) bool { return from.lab == s.Topics[topic].Lab })
	list = prefer(list, func(from source) bool {
		card, seen := s.Questions[from.id]
		return seen && !card.Due.After(now)
	})
	list = prefer(list, func(from source) bool { _, seen := s.Questions[from.id]; return !seen })
	list = prefer(list, func(from source) bool { return from.generated || d.asked[from.id] == 0 })
	return slices.MinFunc(list, func(a, b source) int { return d.asked[a.id] - d.asked[b.id] })
}
