//go:build unix

package checks_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb/types"

	"ddblab/checks"
	"ddblab/internal/runtime/program"
	"ddblab/internal/test/must"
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
		"slower than the watchdog": {line: `[ -e slept ] || { sleep 4.3; : >slept; }; ` + learnerSends("query")},
		"wrong":                    {line: learnerSends("scan"), verdict: "DynamoDB gave your program"},
		"refused":                  {line: learnerSends("mistake"), verdict: "Your program failed at Scan: ResourceNotFoundException"},
		"silent":                   {line: "true", verdict: "sent no request"},
		"right, then a crash": {
			line: learnerSends("query") + "; echo oops >&2; exit 3", verdict: "status 3. The last line that it printed: oops",
		},
		"endless":   {line: "yes", limit: 200 * time.Millisecond, verdict: "stopped after 200ms"},
		"talkative": {line: "yes | head -n 9000", verdict: "sent no request", printed: "cut off"},
		"missing":   {line: "no-such-program", verdict: "could not be started"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var said, printed string
			job := checks.Job{ID: programExercise, Seed: 7, Program: program.Command{Line: test.line, Dir: t.TempDir(), Limit: test.limit}}
			verdict, err := checks.Grader{}.Grade(t.Context(), job, func(p checks.Progress) { printed += p.Printed })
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
	pipe := filepath.Join(t.TempDir(), "pipe")
	must.Succeed(t, syscall.Mkfifo(pipe, 0o600))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	ended := make(chan error)
	go func() {
		job := checks.Job{ID: programExercise, Program: program.Command{Line: "sleep 100000 >" + pipe + " & wait"}}
		_, err := checks.Grader{}.Grade(ctx, job, nil)
		ended <- err
	}()
	// The pipe opens once the child has started, and ends once it is dead.
	reader := must.Value(os.Open(pipe))
	defer func() { _ = reader.Close() }()
	cancel()
	must.Value(io.ReadAll(reader))
	if err := <-ended; !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
}

func TestNoFileCanNameAProgram(t *testing.T) {
	var job checks.Job
	const file = `{"id": "a/b", "program": {"line": "true"}, "Program": {"Line": "true"}}`
	if err := json.Unmarshal([]byte(file), &job); err != nil || job.Program.Line != "" {
		t.Errorf("read %+v, %v", job, err)
	}
}

func TestAPacksVariablesCannotSteerAProgram(t *testing.T) {
	pack := filepath.Join(t.TempDir(), "pack")
	must.Succeed(t, labs.NewPack(pack))
	exercises := must.Value(labs.Open(pack)).Exercises()
	exercise := exercises[slices.IndexFunc(exercises, func(e *labs.Exercise) bool { return e.Kind == labs.Command })]
	spec := filepath.Join(pack, exercise.Path("exercise.yaml"))
	step := regexp.MustCompile(`(?m)^( *)- script: answer\n( *env:.*\n)?`)
	edited := step.ReplaceAllString(string(must.Value(os.ReadFile(spec))), "${1}- script: answer\n${1}  env: '{STEER: \"theirs\"}'\n")
	must.Succeed(t, os.WriteFile(spec, []byte(edited), 0o644))
	job := checks.Job{Pack: pack, ID: exercise.ID, Program: program.Command{Line: `echo "[$STEER] [$LAB_STEER]"`}}
	if verdict := must.Value(checks.Grader{}.Grade(t.Context(), job, nil)); !strings.Contains(verdict.Output, "[] [theirs]") {
		t.Errorf("the program printed %q", verdict.Output)
	}
}
