// Package share lets other processes use the tables that this one holds. A Host serves them and
// leaves its address in a folder; whoever knows the folder can reach them for as long as it lives.
package share

import (
	"bytes"
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/gofrs/flock"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/wire"
	"ddblab/internal/runtime/console/shell"
)

const (
	addressName = "shared.json"
	// hostLockName is locked while the address is good, so that a crash leaves nothing to mislead.
	hostLockName = "shared.lock"
	// lockPatience outlasts another process's look at the lock.
	lockPatience = 100 * time.Millisecond
	maxArguments = 4 << 10
	// Caller names the requests that come from outside, in logs.
	Caller = "shell"
)

// ErrTaken means that another process is the host of the folder.
var ErrTaken = errors.New("another ddblab is open on this home folder")

var errNoTables = errors.New("your ddblab window has no tables open just now; open an exercise there, or let it finish loading")

// Tables are what a host serves.
type Tables struct {
	// Name is the exercise's id, or empty.
	Name    string
	Handler api.Handler
	// Lab is the `lab` program of these tables.
	Lab shell.Builtin
	// Used, if set, is called after each request and each `lab` command. It must not block.
	Used func()
}

// Host serves one set of tables at a time. It is safe for concurrent use.
type Host struct {
	dir      string
	private  bool
	lock     *flock.Flock
	requests *wire.Server
	commands *http.Server

	mu      sync.Mutex
	address Address
	tables  *Tables
	offered context.Context // the tables are served until it ends
}

// Open becomes the host of a folder. It can be found from its first Offer on.
func Open(dir string) (_ *Host, err error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	h := &Host{dir: dir, lock: flock.New(filepath.Join(dir, hostLockName))}
	patience, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	if _, err := h.lock.TryLockContext(patience, lockPatience/10); errors.Is(err, context.DeadlineExceeded) {
		return nil, ErrTaken
	} else if err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			h.Close()
		}
	}()
	_ = os.Remove(filepath.Join(dir, addressName)) // a crash may have left one
	if h.requests, err = wire.Listen(0, api.HandlerFunc(h.handle)); err != nil {
		return nil, err
	}
	h.address = Address{Requests: h.requests.URL(), Token: rand.Text()}
	if h.commands, h.address.Commands, err = listen(http.HandlerFunc(h.runLab)); err != nil {
		return nil, err
	}
	return h, nil
}

// OpenPrivate becomes the host of a new folder, which only those who are told of it will find.
func OpenPrivate() (*Host, error) {
	dir, err := os.MkdirTemp("", "ddblab-tables-")
	if err != nil {
		return nil, fmt.Errorf("%w; set TMPDIR to a folder that you may write to", err)
	}
	h, err := Open(dir)
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(dir))
	}
	h.private = true
	return h, nil
}

// OpenWindow is the host of a TUI. Where home cannot lead to its tables, the host is
// private, so that the shell of the TUI's own menu still has them.
func OpenWindow(home string, notify func(string)) (*Host, error) {
	h, err := Open(home)
	if err != nil {
		return OpenPrivate()
	}
	if anyApart(home) {
		notify("A shell that is already open has tables of its own, so its requests do not show here. " +
			"Exit it and run `ddblab shell` again to join.")
	}
	return h, nil
}

// listen serves on a free loopback port, and returns its URL.
func listen(handler http.Handler) (*http.Server, string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, "", err
	}
	server := &http.Server{Handler: handler, ReadHeaderTimeout: time.Minute}
	go func() { _ = server.Serve(listener) }() // it ends with Close
	return server, "http://" + listener.Addr().String(), nil
}

// Dir is the folder through which the host is found.
func (h *Host) Dir() string { return h.dir }

// Offer serves these tables, in place of any others, until ctx ends.
func (h *Host) Offer(ctx context.Context, tables Tables) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.tables, h.offered = &tables, ctx
	h.address.Name = tables.Name
	return h.address.write(h.dir)
}

// Close stops serving and gives up the folder.
func (h *Host) Close() {
	// Nothing that a failure leaves behind is believed once the lock is gone.
	_ = os.Remove(filepath.Join(h.dir, addressName))
	_ = h.lock.Close()
	if h.private {
		_ = os.RemoveAll(h.dir)
	}
	if h.commands != nil {
		_ = h.commands.Close()
	}
	if h.requests != nil {
		_ = h.requests.Close()
	}
}

func (h *Host) use(do func(*Tables) error) error {
	h.mu.Lock()
	tables, offered := h.tables, h.offered
	h.mu.Unlock()
	if tables == nil || offered.Err() != nil {
		return errNoTables
	}
	if tables.Used != nil {
		defer tables.Used()
	}
	return do(tables)
}

func (h *Host) handle(ctx context.Context, request api.Request) (reply api.Reply, err error) {
	request.Caller = Caller
	err = h.use(func(tables *Tables) error {
		reply, err = tables.Handler.Handle(ctx, request)
		return err
	})
	return reply, err
}

func (h *Host) runLab(w http.ResponseWriter, r *http.Request) {
	if subtle.ConstantTimeCompare([]byte(r.Header.Get("Authorization")), []byte(h.address.Token)) != 1 {
		http.Error(w, "only `ddblab shell` may send commands here", http.StatusForbidden)
		return
	}
	var printed bytes.Buffer
	call := &shell.Call{Stdin: strings.NewReader(""), Stdout: &printed, Stderr: &printed}
	err := json.UnmarshalRead(http.MaxBytesReader(w, r.Body, maxArguments), &call.Args)
	if err == nil {
		err = h.use(func(tables *Tables) error { return tables.Lab(r.Context(), call) })
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	_, _ = printed.WriteTo(w) // the guest has gone
}
