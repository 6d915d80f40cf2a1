package testrig

import (
	"bytes"
	"net"
	"net/http"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/credentials"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
)

const startLimit = time.Minute

// Server is a DynamoDB endpoint in a child process, which ends with the test.
type Server struct {
	URL string
	PID int
	// Stop ends the process early and waits for it.
	Stop func()
}

// Serve starts `ddblab serve` with the given flags.
func Serve(t testing.TB, flags ...string) Server {
	t.Helper()
	binary, port := Binary(t), FreePort(t)
	return start(t, port, binary, append([]string{"serve", "--port", port}, flags...)...)
}

// Run starts `ddblab run` with the given flags, around a command that only waits for it to end.
func Run(t testing.TB, flags ...string) Server {
	t.Helper()
	binary, port := Binary(t), FreePort(t)
	args := slices.Concat([]string{"run", "--port", port}, flags, []string{"--", "sh", "-c", "while kill -0 $PPID; do sleep 1; done"})
	t.Setenv("TMPDIR", t.TempDir()) // being killed, it leaves its files behind
	return start(t, port, binary, args...)
}

// Dynalite starts dynalite in memory, with tables that change at once.
func Dynalite(t testing.TB) Server {
	t.Helper()
	port := FreePort(t)
	return start(t, port, "node", filepath.Join(NodeModules(t), "dynalite", "cli.js"), "--host", "127.0.0.1", "--port", port,
		"--createTableMs", "0", "--deleteTableMs", "0", "--updateTableMs", "0")
}

// Moto starts moto_server.
func Moto(t testing.TB) Server {
	t.Helper()
	port := FreePort(t)
	return start(t, port, "moto_server", "--host", "127.0.0.1", "--port", port)
}

// FreePort is a loopback port that nothing listens on.
func FreePort(t testing.TB) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err == nil {
		err = listener.Close()
	}
	if err != nil {
		t.Fatal(err)
	}
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

func start(t testing.TB, port, program string, args ...string) Server {
	t.Helper()
	address := "127.0.0.1:" + port
	cmd := Command(t, "http://"+address, program, args...)
	var output bytes.Buffer
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = &output, &output, time.Second
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	exited := make(chan struct{})
	go func() {
		_ = cmd.Wait() // being killed is its normal end
		close(exited)
	}()
	stop := func() {
		_ = cmd.Process.Kill() // fails only if it has ended already
		<-exited
	}
	t.Cleanup(stop)
	for deadline := time.Now().Add(startLimit); time.Now().Before(deadline); {
		select {
		case <-exited:
			t.Fatalf("%s ended at once:\n%s", program, &output)
		case <-time.After(20 * time.Millisecond):
		}
		if conn, err := net.Dial("tcp", address); err == nil && conn.Close() == nil {
			return Server{URL: "http://" + address, PID: cmd.Process.Pid, Stop: stop}
		}
	}
	stop()
	t.Fatalf("%s did not listen within %v:\n%s", program, startLimit, &output)
	return Server{}
}

// Client is the Go SDK's client for a loopback endpoint. It reads no settings,
// uses no proxy and never retries.
func Client(endpoint string) *dynamodb.Client {
	return dynamodb.New(dynamodb.Options{
		BaseEndpoint: &endpoint, Region: Region, Retryer: aws.NopRetryer{},
		HTTPClient:  &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 16}},
		Credentials: credentials.NewStaticCredentialsProvider(Credential, Credential, ""),
	})
}
