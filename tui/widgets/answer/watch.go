package answer

import (
	"context"
	"time"

	"github.com/fsnotify/fsnotify"
)

// quiet is how long a folder must be still before a save counts as finished.
// Editors save in several steps, and the file may be missing in between.
const quiet = 150 * time.Millisecond

// Watch signals after each burst of changes in dir, and closes the channel
// when ctx ends. It watches the folder because editors save by renaming.
func Watch(ctx context.Context, dir string) (<-chan struct{}, error) {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	if err := watcher.Add(dir); err != nil {
		_ = watcher.Close()
		return nil, err
	}
	changes := make(chan struct{}, 1)
	go func() {
		defer close(changes)
		defer func() { _ = watcher.Close() }()
		var settled <-chan time.Time
		for {
			select {
			case <-ctx.Done():
				return
			case <-watcher.Events:
				settled = time.After(quiet)
			case <-watcher.Errors: // events were lost, so look anyway
				settled = time.After(quiet)
			case <-settled:
				select {
				case changes <- struct{}{}:
				default:
				}
			}
		}
	}()
	return changes, nil
}
