package workbench

import (
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"ddblab/checks/play/history"
	"ddblab/internal/app/playground/share"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/tui/widgets/screen"
)

// guests are the other processes that use the bench.
type guests struct {
	host *share.Host
	name string
	used chan struct{}
}

// visited says that a guest has used the bench.
type visited struct {
	to   *Workbench
	load int
}

// Share has the host serve each bench that is loaded from now on, under that name. The host may be nil.
func (w *Workbench) Share(host *share.Host, name string) { w.guests = guests{host: host, name: name} }

func (w *Workbench) offer() tea.Cmd {
	if w.guests.host == nil {
		return nil
	}
	used := make(chan struct{}, 1)
	w.guests.used = used
	err := w.guests.host.Offer(w.loaded, share.Tables{
		Name: w.guests.name, Handler: w.bench.Handler, Lab: w.bench.Lab,
		Used: func() {
			select {
			case used <- struct{}{}:
			default:
			}
		},
	})
	if err != nil {
		return screen.Report(fmt.Errorf("a shell cannot use these tables: %w", err))
	}
	return w.awaitVisit()
}

// awaitVisit reports at most one visit a frame, however many requests a guest sends.
func (w *Workbench) awaitVisit() tea.Cmd {
	ctx, used, visit := w.loaded, w.guests.used, visited{w, w.loads}
	return func() tea.Msg {
		select {
		case <-ctx.Done():
			return nil
		case <-used:
			time.Sleep(history.FrameInterval)
			return visit
		}
	}
}

func (w *Workbench) showVisit() tea.Cmd {
	if !w.Running() {
		w.watch.command = api.Cost{} // a guest's command has no beginning that can be seen
	}
	w.gallery.showLive()
	return w.awaitVisit()
}
