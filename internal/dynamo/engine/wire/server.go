package wire

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"log"
	"math"
	"net"
	"strconv"
	"syscall"
	"time"

	"github.com/valyala/fasthttp"

	"ddblab/internal/dynamo/engine/api"
)

const (
	maxHeaders  = 16 << 10
	writeBuffer = 32 << 10 // most replies go out in one write
)

// Server is a running endpoint on 127.0.0.1.
type Server struct {
	http     *fasthttp.Server // net/http's own work on a request is several times the engine's
	listener net.Listener
	cancel   context.CancelFunc
	stopped  chan error
}

// Listen serves h on a loopback port until Close. Port 0 picks a free one.
func Listen(port int, h api.Handler) (*Server, error) {
	if port < 0 || port > math.MaxUint16 {
		return nil, fmt.Errorf("there is no port %d; choose one from 1024 to 65535, or --port 0 for any free one", port)
	}
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, fmt.Errorf("port %d is in use, perhaps by DynamoDB Local or another ddblab; "+
			"stop that, or choose another with --port (0 picks a free one)", port)
	} else if err != nil {
		return nil, fmt.Errorf("%w; choose another port with --port (0 picks a free one)", err)
	}
	closing, cancel := context.WithCancel(context.Background())
	protocol := &handler{backend: h, closing: closing, idPrefix: rand.Text()}
	s := &Server{listener: listener, cancel: cancel, stopped: make(chan error, 1), http: &fasthttp.Server{
		Handler: protocol.serve, ErrorHandler: protocol.unreadable, Name: "ddblab",
		// A client that is cut off while sending sees a broken connection instead
		// of the refusal, so a body somewhat over the limit is read to its end.
		MaxRequestBodySize:           2 * MaxBody,
		ReadBufferSize:               maxHeaders,
		WriteBufferSize:              writeBuffer,
		DisablePreParseMultipartForm: true,
		Logger:                       log.New(io.Discard, "", 0), // clients get each error; the terminal may be a TUI's
	}}
	go func() { s.stopped <- s.http.Serve(listener) }()
	return s, nil
}

// URL is the endpoint to give to clients, such as http://127.0.0.1:8000.
func (s *Server) URL() string { return "http://" + s.listener.Addr().String() }

// Stopped delivers a value once the server no longer accepts connections: nil
// after Close, and otherwise the failure.
func (s *Server) Stopped() <-chan error { return s.stopped }

// Close frees the port, cancels the requests in progress and gives them a moment to end.
func (s *Server) Close() error {
	s.cancel()
	moment, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	err := s.http.ShutdownWithContext(moment)
	_ = s.listener.Close() // closed already, unless Serve has yet to begin
	if errors.Is(err, context.DeadlineExceeded) {
		return nil
	}
	return err
}
