//go:build unix

package checks

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb/types"

	"ddblab/internal/test/testrig"
	"ddblab/labs"
)

const programExercise = "query-vs-scan/query-by-key"

// TestLearnersProgram is the program that the other tests grade.
func TestLearnersProgram(t *testing.T) {
	client, table := testrig.Client(os.Getenv("AWS_ENDPOINT_URL")), "Orders"
	switch os.Getenv("LEARNER_SENDS") {
	case "query":
		var together sync.WaitGroup
		for range 8 {
			together.Go(func() { _, _ = client.DescribeTable(t.Context(), &dynamodb.DescribeTableInput{TableName: &table}) })
		}
		together.Wait()
		if _, err := client.Query(t.Context(), &dynamodb.QueryInput{
			TableName: &table, KeyConditionExpression: new("customerId = :c"),
			ExpressionAttributeValues: map[string]types.AttributeValue{":c": &types.AttributeValueMemberS{Value: "c-42"}},
		}); err != nil {
			t.Fatal(err)
		}
	case "scan":
		_, _ = client.Scan(t.Context(), &dynamodb.ScanInput{TableName: &table})
	case "mistake":
		if _, err := client.Scan(t.Context(), &dynamodb.ScanInput{TableName: new("missing")}); err != nil {
			t.Fatal(err)
		}
	default:
		t.Skip("runs only as a graded program")
	}
}

func learnerSends(what string) string {
	return fmt.Sprintf("LEARNER_SENDS=%s %q -test.run=TestLearnersProgram", what, os.Args[0])
}

func TestAProgramIsGradedByItsRequests(t *testing.T) {
	for name, test := range map[string]struct {
		line, verdict, printed string
		limit                  time.Duration
	}{
		"right":                    {line: `echo "key $AWS_ACCESS_KEY_ID"; ` + learnerSends("query"), printed: "key ddblab"},
		"slower than the watchdog": {line: `[ -e slept ] || { sleep 3.3; : >slept; }; ` + learnerSends("query")},
		"wrong":                    {line: learnerSends("scan"), verdict: "DynamoDB gave your program"},
		"refused":                  {line: learnerSends("mistake"), verdict: "Your program failed at Scan: ResourceNotFoundException"},
		"silent":                   {line: "true", verdict: "sent no request"},
		"right, then a crash":      {line: learnerSends("query") + "; echo oops >&2; exit 3", verdict: "status 3. The last line that it printed: oops"},
		"endless":                  {line: "yes", limit: 200 * time.Millisecond, verdict: "stopped after 200ms", printed: "cut off"},
		"missing":                  {line: "no-such-program", verdict: "could not be started"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var said, printed string
			job := Job{ID: programExercise, Seed: 7, Program: Program{Line: test.line, Dir: t.TempDir(), Limit: test.limit}}
			verdict, err := Grader{}.Grade(t.Context(), job, func(p Progress) { printed += p.Printed })
			if err != nil {
				said = err.Error()
			}
			for _, finding := range verdict.Findings {
				said += finding.Message
			}
			if verdict.Passed != (test.verdict == "") || !strings.Contains(said, test.verdict) || !strings.Contains(printed, test.printed) {
				t.Errorf("passed: %v\nsaid: %s\nprinted: %.300s", verdict.Passed, said, printed)
			}
		})
	}
}

func TestCancellingKillsWhatTheProgramStarted(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	job := Job{ID: programExercise, Program: Program{Line: `(while :; do : >alive; sleep 0.05; done) & sleep 0.1; echo "started" $((1+1)); wait`, Dir: dir}}
	_, err := Grader{}.Grade(ctx, job, func(p Progress) {
		if strings.Contains(p.Printed, "started 2") {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	_ = os.Remove(filepath.Join(dir, "alive"))
	time.Sleep(300 * time.Millisecond)
	if _, err := os.Stat(filepath.Join(dir, "alive")); err == nil {
		t.Error("the program's child is still running")
	}
}

func TestNoFileCanNameAProgram(t *testing.T) {
	var job Job
	if err := json.Unmarshal([]byte(`{"id": "a/b", "program": {"line": "true"}, "Program": {"Line": "true"}}`), &job); err != nil || job.Program.Line != "" {
		t.Errorf("read %+v, %v", job, err)
	}
}

func TestAPacksVariablesCannotSteerAProgram(t *testing.T) {
	course, err := labs.Open("../internal/app/learner/desk/testdata/pack")
	if err != nil {
		t.Fatal(err)
	}
	const endpoint = "http://127.0.0.1:9"
	step := map[string]string{"NODE_OPTIONS": "theirs", "AWS_ENDPOINT_URL": "theirs"}
	fromPack := (&run{grading: &grading{exercise: course.Exercises()[0]}}).programEnv(step, endpoint)
	builtin := (&run{grading: &grading{exercise: find(t, programExercise)}}).programEnv(step, endpoint)
	if fromPack["NODE_OPTIONS"] == "theirs" || fromPack["LAB_NODE_OPTIONS"] != "theirs" || builtin["NODE_OPTIONS"] != "theirs" || builtin["AWS_ENDPOINT_URL"] != endpoint {
		t.Error("a step's variables were not passed as they should be")
	}
}
