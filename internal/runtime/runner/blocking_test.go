package runner

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/test/must"
)

// host keeps what it is asked for until the test delivers it.
type host struct {
	Host
	pending []func()
	log     string
}

func (h *host) Send(request api.Request, done func(api.Reply)) {
	h.pending = append(h.pending, func() { done(api.Reply{Output: request.Op}) })
}

func (h *host) After(_ time.Duration, fire func()) func() {
	h.pending = append(h.pending, fire)
	return nil
}

func (h *host) Print(text string) { h.log += text }

func start(t *testing.T) (*host, Instance) {
	code := Blocking(func(ctx context.Context, service *Service, _ Options) (Ending, *Error) {
		reply, err := service.Handle(ctx, api.Request{Op: "Scan"})
		fmt.Fprint(service, reply.Output, " ", err, ";")
		fmt.Fprint(service, service.Sleep(ctx, time.Hour), ";")
		return Ending{}, nil
	})
	h := &host{}
	instance := must.Value(code.Start(t.Context(), h, Options{}))
	instance.Call("", nil, func(_ any, err *Error) { h.log += fmt.Sprint("done ", err) })
	return h, instance
}

func TestBlockingCodeMovesOnlyWhenItsHostDelivers(t *testing.T) {
	h, instance := start(t)
	defer instance.Close()
	for i, want := range []string{"Scan <nil>;", "Scan <nil>;<nil>;done <nil>"} {
		if h.pending[i](); h.log != want {
			t.Errorf("after delivery %d: got %q, want %q", i, h.log, want)
		}
	}
}

func TestAnInterruptFailsTheCall(t *testing.T) {
	h, instance := start(t)
	defer instance.Close()
	instance.Interrupt("too slow")
	if h.pending[0](); !strings.HasSuffix(h.log, "done too slow") {
		t.Errorf("got %q", h.log)
	}
}

func TestAClosedCallNeverFinishes(t *testing.T) {
	h, instance := start(t)
	if instance.Close(); h.log != "<nil> context canceled;context canceled;" {
		t.Errorf("got %q", h.log)
	}
}
