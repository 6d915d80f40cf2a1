package runner

import (
	"context"
	"errors"
	"sync"
	"time"

	"ddblab/internal/dynamo/engine/api"
)

// Blocking is the Runtime of a script or a program: code that runs from top to bottom, and waits for each reply.
// It takes one Call, whose function and arguments it ignores, and whose result is its Ending.
// The code runs on a goroutine, but only while the host waits for it.
type Blocking func(context.Context, *Service, Options) (Ending, *Error)

// Ending is what a script or a program has to say of itself.
type Ending struct {
	// Trouble explains the first command that failed.
	Trouble string
	// Commands are a script's aws commands, in the order that they ran. A program has none.
	Commands []Command
}

// Command is one aws command of a script.
type Command struct {
	Line int
	// Op is empty if the command named no operation.
	Op string
	// Requests counts its pages and retries.
	Requests int
	// Cut counts the rows at the end of its last page that --max-items hid.
	Cut int
	// Shown means that its output went to the screen, and not to a variable or a file.
	Shown bool
}

// Start implements Runtime.
func (code Blocking) Start(ctx context.Context, host Host, options Options) (Instance, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	service := &Service{host: host, turns: make(chan func()), closed: make(chan struct{})}
	return &blocked{code: code, options: options, service: service, ctx: ctx, cancel: cancel}, nil
}

type blocked struct {
	code    Blocking
	options Options
	service *Service
	ctx     context.Context
	cancel  context.CancelCauseFunc
	running sync.WaitGroup
}

func (b *blocked) Call(_ string, _ []any, done func(any, *Error)) {
	b.running.Go(func() {
		ending, failure := b.code(b.ctx, b.service, b.options)
		if interrupt, ok := errors.AsType[*Error](context.Cause(b.ctx)); ok {
			failure = interrupt
		}
		b.service.hand(func() { done(ending, failure) })
	})
	b.service.attend()
}

func (b *blocked) Interrupt(reason string) { b.cancel(&Error{Kind: Fatal, Message: reason}) }

func (b *blocked) Close() {
	b.cancel(nil)
	close(b.service.closed)
	b.running.Wait()
}

// Service is the Host as blocking code sees it: an api.Handler, a clock.Clock and an io.Writer.
// Its methods must be called one at a time.
type Service struct {
	host Host
	// turns carries what the code wants done next to the host's goroutine.
	turns  chan func()
	closed chan struct{}
}

func (s *Service) hand(turn func()) {
	select {
	case s.turns <- turn:
	case <-s.closed:
	}
}

// attend waits, on the host's goroutine, for the code's next turn.
func (s *Service) attend() { (<-s.turns)() }

// await has the host begin something, and blocks until the host calls resume.
func (s *Service) await(begin func(resume func())) error {
	resumed := make(chan struct{})
	s.hand(func() {
		begin(func() {
			close(resumed)
			s.attend()
		})
	})
	select {
	case <-resumed:
		return nil
	case <-s.closed:
		return context.Canceled
	}
}

// Handle sends a request, and waits for the host to deliver its reply.
func (s *Service) Handle(_ context.Context, request api.Request) (reply api.Reply, err error) {
	err = s.await(func(resume func()) {
		s.host.Send(request, func(delivered api.Reply) {
			reply = delivered
			resume()
		})
	})
	return reply, err
}

// Sleep waits for a timer of the host.
func (s *Service) Sleep(ctx context.Context, delay time.Duration) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	return s.await(func(resume func()) { s.host.After(max(delay, 0), resume) })
}

// Now is the host's time.
func (s *Service) Now() time.Time { return s.host.Now() }

func (s *Service) Write(printed []byte) (int, error) {
	s.host.Print(string(printed))
	return len(printed), nil
}
