//go:build external && linux

package bench

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"ddblab/internal/test/testrig"
)

const connections = 4

// connection sends ready-made requests and parses no more of a reply than its
// length, so that the load leaves the processors to the server.
type connection struct {
	conn   net.Conn
	reader *bufio.Reader
	body   []byte
}

// frame makes an HTTP request. dynalite wants a signature but does not check it.
func frame(op, body string) []byte {
	return fmt.Appendf(nil, "POST / HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/x-amz-json-1.0\r\n"+
		"X-Amz-Target: DynamoDB_20120810.%s\r\nX-Amz-Date: 20270415T090000Z\r\n"+
		"Authorization: AWS4-HMAC-SHA256 Credential=dummy/20270415/us-east-1/dynamodb/aws4_request, SignedHeaders=host, Signature=0\r\n"+
		"Content-Length: %d\r\n\r\n%s", op, len(body), body)
}

// send returns the body of a successful reply, which lasts until the next call.
func (c *connection) send(request []byte) ([]byte, error) {
	if _, err := c.conn.Write(request); err != nil {
		return nil, err
	}
	ok, length := false, 0
	for {
		line, err := c.reader.ReadSlice('\n')
		if err != nil {
			return nil, err
		}
		if line = bytes.TrimSpace(line); len(line) == 0 {
			break
		}
		ok = ok || bytes.HasPrefix(line, []byte("HTTP/1.1 200"))
		if digits, found := bytes.CutPrefix(line, []byte("Content-Length: ")); found {
			if length, err = strconv.Atoi(string(digits)); err != nil {
				return nil, err
			}
		}
	}
	if length > cap(c.body) {
		c.body = make([]byte, length)
	}
	body := c.body[:length]
	if _, err := io.ReadFull(c.reader, body); err != nil {
		return nil, err
	}
	if !ok {
		return nil, fmt.Errorf("refused: %s", body)
	}
	return body, nil
}

// target is a server under load.
type target struct {
	pid   int
	conns []*connection
}

// connect opens fresh connections, since Node closes those that stand idle.
func connect(b *testing.B, server testrig.Server) *target {
	t := &target{pid: server.PID}
	for range connections {
		conn, err := net.Dial("tcp", strings.TrimPrefix(server.URL, "http://"))
		if err != nil {
			b.Fatal(err)
		}
		b.Cleanup(func() { _ = conn.Close() })
		t.conns = append(t.conns, &connection{conn: conn, reader: bufio.NewReader(conn)})
	}
	return t
}

func (t *target) call(b *testing.B, request []byte) []byte {
	b.Helper()
	body, err := t.conns[0].send(request)
	if err != nil {
		b.Fatal(err)
	}
	return body
}

// tally is work done and what it took.
type tally struct {
	requests  int
	wall, cpu time.Duration
}

func (t tally) perSecond() float64 { return float64(t.requests) / t.wall.Seconds() }
func (t tally) cpuMicros() float64 { return float64(t.cpu.Microseconds()) / float64(t.requests) }

// load keeps every connection busy for a while and adds the outcome to sum.
func (t *target) load(b *testing.B, requests [][]byte, period time.Duration, sum *tally) {
	b.Helper()
	var (
		group  sync.WaitGroup
		counts [connections]int
		errs   [connections]error
	)
	cpu, start := cpuTime(t.pid), time.Now()
	for i, c := range t.conns {
		group.Go(func() {
			next := sum.requests + i*len(requests)/connections
			for ; errs[i] == nil && time.Since(start) < period; counts[i]++ {
				_, errs[i] = c.send(requests[(next+counts[i])%len(requests)])
			}
		})
	}
	group.Wait()
	if err := errors.Join(errs[:]...); err != nil {
		b.Fatal(err)
	}
	sum.wall += time.Since(start)
	sum.cpu += cpuTime(t.pid) - cpu
	for _, n := range counts {
		sum.requests += n
	}
}

// cpuTime is a process's user and system time so far.
func cpuTime(pid int) time.Duration {
	const tick, userField = 10 * time.Millisecond, 11 // proc_pid_stat(5), counting from after the name
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		return 0
	}
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
	user, _ := strconv.Atoi(fields[userField])
	system, _ := strconv.Atoi(fields[userField+1])
	return time.Duration(user+system) * tick
}
