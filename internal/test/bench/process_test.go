//go:build external && linux

package bench

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"ddblab/internal/test/testrig"
)

// nowhere is the AWS endpoint of programs that should call none.
const nowhere = "http://127.0.0.1:9"

// ddblab prepares the program, with an empty home folder unless args name one.
func ddblab(b *testing.B, args ...string) *exec.Cmd {
	return testrig.Command(b, nowhere, testrig.Binary(b), args...)
}

// onOneCPU confines a command and its children to one processor, as CloudShell does.
func onOneCPU(b *testing.B, command *exec.Cmd) *exec.Cmd {
	var allowed unix.CPUSet
	must(b, unix.SchedGetaffinity(0, &allowed))
	cpu := 0
	for !allowed.IsSet(cpu) {
		cpu++
	}
	pinned := exec.CommandContext(b.Context(), "taskset", append([]string{"-c", strconv.Itoa(cpu)}, command.Args...)...)
	pinned.Env, pinned.Stdin = command.Env, command.Stdin
	return pinned
}

// usage is what a whole process took, with its children.
type usage struct {
	wall, cpu time.Duration
	// largestMB is the peak of the largest process, and ownMB what the first holds besides the program, which all share.
	// pythonMB is the peak of the grading process's own child.
	largestMB, ownMB, pythonMB float64
	output                     string
}

// run ends the benchmark unless the command succeeds and prints proof.
func run(b *testing.B, command *exec.Cmd, proof string) usage {
	b.Helper()
	used, err := try(command, proof)
	must(b, err)
	return used
}

func try(command *exec.Cmd, proof string) (used usage, err error) {
	var output strings.Builder
	command.Stdout, command.Stderr = &output, &output
	start := time.Now()
	if err := command.Start(); err != nil {
		return used, err
	}
	ended := make(chan time.Duration)
	go func() {
		err = command.Wait()
		ended <- time.Since(start)
	}()
	for used.wall == 0 {
		select {
		case used.wall = <-ended:
		case <-time.After(10 * time.Millisecond):
			used.ownMB = max(used.ownMB, statusMB(strconv.Itoa(command.Process.Pid), "RssAnon:"))
			for _, python := range children(children(strconv.Itoa(command.Process.Pid))...) {
				used.pythonMB = max(used.pythonMB, statusMB(python, "VmHWM:"))
			}
		}
	}
	state := command.ProcessState
	used.cpu, used.output = state.UserTime()+state.SystemTime(), output.String()
	used.largestMB = megabytes(state.SysUsage().(*syscall.Rusage).Maxrss)
	if err != nil || !strings.Contains(used.output, proof) {
		return used, fmt.Errorf("%v should succeed and print %q (%v):\n%.2000s", command.Args, proof, err, used.output)
	}
	return used, nil
}

func megabytes(kibibytes int64) float64 { return float64(kibibytes) * 1024 / 1e6 }

func children(pids ...string) (all []string) {
	for _, pid := range pids {
		lists, _ := filepath.Glob("/proc/" + pid + "/task/*/children")
		for _, list := range lists {
			listed, _ := os.ReadFile(list) // the thread may have ended
			all = append(all, strings.Fields(string(listed))...)
		}
	}
	return all
}

// statusMB is 0 once the process has ended.
func statusMB(pid, field string) float64 {
	status, _ := os.ReadFile("/proc/" + pid + "/status")
	_, rest, _ := strings.Cut(string(status), field)
	var kibibytes int64
	_, _ = fmt.Sscan(rest, &kibibytes)
	return megabytes(kibibytes)
}

// forgetPeak resets this process's peak memory, from which Linux starts that of each child.
func forgetPeak(b *testing.B) {
	debug.FreeOSMemory()
	must(b, os.WriteFile("/proc/self/clear_refs", []byte("5"), 0))
}

var awsCallTime time.Duration

// awsCall is the yardstick: a whole `aws dynamodb list-tables` to loopback, on one processor.
func awsCall(b *testing.B) time.Duration {
	if awsCallTime == 0 {
		server := testrig.Serve(b, "--plain")
		defer server.Stop()
		awsCallTime = medianOf(7, func() time.Duration {
			return run(b, onOneCPU(b, testrig.Command(b, server.URL, "aws", "dynamodb", "list-tables")), "TableNames").wall
		})
		record("aws dynamodb list-tables", brief(awsCallTime), 1, "calls", goal{})
	}
	return awsCallTime
}

// instant is the goal for starting up, in calls.
var instant = goal{most: 1.0 / 15}

// recordCalls records a time in AWS CLI calls.
func recordCalls(b *testing.B, what string, took time.Duration, g goal) {
	record(what, brief(took), float64(took)/float64(awsCall(b)), "calls", g)
}

// timeCommand records the median time of a command on one processor.
func timeCommand(b *testing.B, what string, runs int, g goal, input, proof string, args ...string) {
	recordCalls(b, what, medianOf(runs, func() time.Duration {
		command := ddblab(b, args...)
		command.Stdin = strings.NewReader(input)
		return run(b, onOneCPU(b, command), proof).wall
	}), g)
}
