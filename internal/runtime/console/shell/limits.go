package shell

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"runtime/metrics"
	"time"
)

// What one Run may use. The interpreter itself bounds a single value at 16 MB
// and an expansion at about a million words.
const (
	MaxScript = 4 << 20   // the text of a script
	MaxData   = 32 << 20  // each of: printed output, one pipe, all written files
	maxMemory = 256 << 20 // growth of the heap
	maxPipes  = 100       // open at once
	maxFiles  = 10_000
)

// StatusStopped is the exit status of a script that was cut short.
const StatusStopped = 130

var (
	errOutput = fmt.Errorf("the script printed more than %d MB. "+
		"Narrow it with --query, --max-items or head, and check that its loops end", MaxData>>20)
	errPipe = fmt.Errorf("more than %d MB went into one pipe. "+
		"Each command of a pipeline finishes before the next starts, so the first must end by itself", MaxData>>20)
	errNesting = errors.New("calls or pipes are nesting too deeply. Check that no function calls itself without end")
	errFiles   = fmt.Errorf("the console keeps at most %d MB in %d files. Remove some with rm", MaxData>>20, maxFiles)
	errMemory  = fmt.Errorf("the script took more than %d MB of memory, so its variables and functions were dropped. "+
		"Check that its loops and ranges end", maxMemory>>20)
)

// tooDeep reports whether calls nest some hundreds deep. The interpreter has a
// limit too, but it ends only the innermost $(...), so a function that calls
// itself twice would never finish.
func tooDeep() bool {
	const frames = 3000
	return runtime.Callers(frames, make([]uintptr, 1)) > 0
}

// budget counts the bytes printed in one Run.
type budget int

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func (s *Shell) metered(w io.Writer) io.Writer {
	return writerFunc(func(p []byte) (int, error) {
		s.printing.Lock()
		defer s.printing.Unlock()
		if s.printed += budget(len(p)); s.printed > MaxData {
			s.stop(errOutput)
			return 0, errOutput
		}
		return w.Write(p)
	})
}

// watchMemory stops a run whose many values, each within bounds, add up to too
// much. Go has no heap per goroutine, so it watches the growth of the whole.
func watchMemory(ctx context.Context, stop context.CancelCauseFunc) {
	heap := func() int64 {
		sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
		metrics.Read(sample)
		return int64(sample[0].Value.Uint64())
	}
	tick := time.NewTicker(10 * time.Millisecond)
	defer tick.Stop()
	var ceiling int64
	for {
		select {
		case <-ctx.Done():
			return
		case <-tick.C:
		}
		if ceiling == 0 { // most runs end before the first tick
			ceiling = heap() + maxMemory
		} else if heap() > ceiling {
			if runtime.GC(); heap() > ceiling-maxMemory/4 {
				stop(errMemory)
			}
		}
	}
}
