package labshell

import (
	"context"
	"fmt"

	"ddblab/internal/app/playground/share"
	"ddblab/internal/base/text"
)

// Attach chooses the shell's tables, and tells the user which. They are those of the window that is open on home,
// unless it is on another exercise than id. Otherwise they are what load returns, until done is called.
func (s *Shell) Attach(ctx context.Context, home, id string, load func() (share.Tables, error)) (done func(), err error) {
	window, gone := share.Find(home)
	if gone == nil && (id == "" || id == window.Name) {
		s.Host = home
		const shared = "This shell uses the tables and the backend of your open ddblab window, and follows it from exercise to exercise."
		fmt.Fprintln(s.Stderr, shared)
		return func() {}, nil
	}
	if gone == nil {
		fmt.Fprintf(s.Stderr, "Your ddblab window is on %s, so it will not show this shell's requests.\n", text.Safe(window.Name))
	}
	tables, err := load()
	if err != nil {
		return nil, err
	}
	host, err := share.OpenPrivate()
	if err != nil {
		return nil, err
	}
	if err := host.Offer(ctx, tables); err != nil {
		host.Close()
		return nil, err
	}
	s.Host = host.Dir()
	rejoin := share.StandApart(home)
	fmt.Fprintln(s.Stderr, "This shell has tables of its own, which last until it ends.")
	return func() {
		rejoin()
		host.Close()
	}, nil
}
