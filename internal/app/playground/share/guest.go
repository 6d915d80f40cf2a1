package share

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/wire"
)

// apartLockName is locked, in the home folder, by each shell that has tables of its own.
const apartLockName = "shells.lock"

// ErrGone means that the folder has no host.
var ErrGone = errors.New("the ddblab window that held these tables has closed; open ddblab again, or exit this shell and start another")

// Address is where a host listens, and what it holds.
type Address struct {
	Name     string `json:"name"`
	Requests string `json:"requests"`
	Commands string `json:"commands"`
	Token    string `json:"token"`
}

// write leaves the file readable by its owner alone.
func (a Address) write(dir string) error {
	data, err := json.Marshal(a)
	if err != nil {
		return err
	}
	return atomic.WriteFile(filepath.Join(dir, addressName), bytes.NewReader(data))
}

// Find returns the address of the folder's host, or ErrGone.
func Find(dir string) (Address, error) {
	var found Address
	data, err := os.ReadFile(filepath.Join(dir, addressName))
	if err != nil || !isHeld(filepath.Join(dir, hostLockName), (*flock.Flock).TryRLock) || json.Unmarshal(data, &found) != nil ||
		!isLocal(found.Requests) || !isLocal(found.Commands) {
		return Address{}, ErrGone
	}
	return found, nil
}

func isLocal(address string) bool {
	parsed, err := url.Parse(address)
	return err == nil && parsed.Hostname() == "127.0.0.1"
}

func isHeld(path string, try func(*flock.Flock) (bool, error)) bool {
	lock := flock.New(path, flock.SetFlag(os.O_RDONLY))
	defer func() { _ = lock.Close() }() // it was only a look
	free, err := try(lock)
	return err == nil && !free
}

// StandApart lets a window that opens later on this home know of a shell with tables of its own.
func StandApart(home string) (done func()) {
	lock := flock.New(filepath.Join(home, apartLockName))
	if os.MkdirAll(home, 0o755) == nil {
		_, _ = lock.TryRLock() // the shell works without it
	}
	return func() { _ = lock.Close() }
}

// anyApart reports whether a shell on this home has tables of its own.
func anyApart(home string) bool {
	return isHeld(filepath.Join(home, apartLockName), (*flock.Flock).TryLock)
}

// Lab runs the `lab` program on the tables of the folder's host.
func Lab(ctx context.Context, dir string, args []string, output io.Writer) error {
	host, err := Find(dir)
	if err != nil {
		return err
	}
	body, err := json.Marshal(args, jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, host.Commands, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", host.Token)
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }() // it has been read
	printed, err := io.ReadAll(response.Body)
	if err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return errors.New(strings.TrimSpace(string(printed)))
	}
	_, err = output.Write(printed)
	return err
}

// Relay is an endpoint that stays put while hosts come and go, since a running
// shell's environment cannot be changed from outside.
type Relay struct {
	URL    string
	server *http.Server
}

// OpenRelay passes each request to whoever is then the folder's host.
func OpenRelay(dir string) (*Relay, error) {
	transport := &http.Transport{IdleConnTimeout: time.Minute}
	server, address, err := listen(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host, err := Find(dir)
		if err != nil {
			refuse(w, r, err)
			return
		}
		// The Host header goes along unchanged, for the host to judge.
		(&httputil.ReverseProxy{Transport: transport, ErrorHandler: refuse, Rewrite: func(request *httputil.ProxyRequest) {
			request.Out.URL.Scheme, request.Out.URL.Host = "http", strings.TrimPrefix(host.Requests, "http://")
		}}).ServeHTTP(w, r)
	}))
	if err != nil {
		return nil, err
	}
	return &Relay{URL: address, server: server}, nil
}

// Close frees the port.
func (r *Relay) Close() { _ = r.server.Close() }

func refuse(w http.ResponseWriter, _ *http.Request, cause error) {
	body, _ := api.Encode(nil, api.Reply{Err: api.Errorf(wire.CodeBackend, "%v", cause)})
	w.Header().Set("Content-Type", "application/x-amz-json-1.0")
	w.WriteHeader(http.StatusBadRequest)
	_, _ = w.Write(body) // the client has gone
}
