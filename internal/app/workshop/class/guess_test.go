package class

import (
	"strings"
	"testing"

	"github.com/aws/aws-sdk-go-v2/service/dynamodb"

	"ddblab/internal/app/learner/progress"
	"ddblab/internal/dynamo/engine/clock"
	"ddblab/internal/test/must"
	"ddblab/labs"
)

var prediction = &labs.Exercise{ID: "a/guess", Kind: labs.Predict}

func TestAFirstGuessReachesTheExport(t *testing.T) {
	code := newClass(t)
	ada := join(t, code, "Ada")
	wrong := progress.Guess{Text: "7", Outcome: progress.GuessWrong}
	must.Value(ada.Record(map[string]progress.Exercise{
		"a/guess": {Passed: true, Attempts: 2, FirstGuess: wrong, Last: clock.Epoch},
		"a/write": {Passed: true, Attempts: 1, Last: clock.Epoch},
	}, nil))
	must.Value(ada.Sync(t.Context()))
	var out strings.Builder
	lab := &labs.Lab{Exercises: []*labs.Exercise{prediction, {ID: "a/write", Kind: labs.Code}}}
	must.Succeed(t, look(t, code).WriteCSV(&out, &labs.Course{Labs: []*labs.Lab{lab}}))
	lines := strings.Fields(out.String())
	if len(lines) != 3 || !strings.HasSuffix(lines[0], ",first_guess") || !strings.HasSuffix(lines[1], ",wrong") ||
		!strings.HasSuffix(lines[2], ",") {
		t.Errorf("got %q", lines)
	}
}

func TestEventsOfFormat1TellWhatTheyCanOfAFirstGuess(t *testing.T) {
	type event = map[string]any
	missed, retyped := event{"attempts": 1, "check": "prediction"}, event{"attempts": 2, "passed": true}
	for _, c := range []struct {
		events []event
		want   progress.GuessOutcome
	}{
		{[]event{{"hints": 1}}, ""},
		{[]event{{"attempts": 1, "passed": true}, {"attempts": 2, "passed": true, "solution": true}}, progress.GuessRight},
		{[]event{missed, retyped}, progress.GuessWrong},
		{[]event{missed, {"attempts": 2, "passed": true, "guess": "unknown"}}, progress.GuessWrong}, // they upgraded
		{[]event{retyped}, progress.GuessUnknown},                                                   // they joined afterwards
		{[]event{{"solution": true}, {"attempts": 1, "passed": true, "solution": true}}, progress.GuessAfterSolution},
	} {
		code, seat := newClass(t), Seat{Owner: "old", ID: "abcdef"}
		put := func(key row, value any) {
			item := must.Value(Membership{Class: Info{Ends: ends}}.row(key, value))
			must.Value(sdk(code).PutItem(t.Context(), &dynamodb.PutItemInput{TableName: new(code.Table()), Item: item}))
		}
		put(classRowKey(), Info{Format: 1, Ends: ends})
		for i, e := range c.events {
			e["n"], e["kind"], e["exercise"] = i+1, "worked", prediction.ID
			put(seat.eventKey(i+1), e)
		}
		put(seat.key(headRow), marker{Number: len(c.events), Roster: seat.shard()})
		if got := look(t, code).Learners[0].Work[prediction.ID].FirstGuess(prediction); got != c.want {
			t.Errorf("%v gave %q, want %q", c.events, got, c.want)
		}
	}
}
