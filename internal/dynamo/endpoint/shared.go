package endpoint

import (
	"context"
	"sync"
	"sync/atomic"
)

// Shared is a Session that is opened on first use, so that a command that needs no endpoint asks for none.
type Shared struct {
	Config Config

	mu      sync.Mutex
	session *Session
	loading atomic.Pointer[[2]int]
}

// Session opens the session, unless that has succeeded before.
func (s *Shared) Session(ctx context.Context) (*Session, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.session == nil {
		session, err := Open(ctx, s.Config)
		if err != nil {
			return nil, err
		}
		session.OnLoad = func(done, total int) { s.loading.Store(&[2]int{done, total}) }
		s.session = session
	}
	return s.session, nil
}

// Loading says how far the filling of a table has come. The total is zero if none is being filled, or s is nil.
func (s *Shared) Loading() (done, total int) {
	if s != nil {
		if at := s.loading.Load(); at != nil {
			return at[0], at[1]
		}
	}
	return 0, 0
}

// Close closes the session, if there is one.
func (s *Shared) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.session == nil {
		return nil
	}
	return s.session.Close()
}
