package watchdog

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// usualHeap is about what a grading allocates before its first collection.
const usualHeap = 32 << 20

// preferHugePages asks the kernel to back the start of the heap with huge pages. A grading is so short that
// a fifth of it would go on touching small ones for the first time. The block is freed untouched, and the advice stays.
func preferHugePages() {
	_ = unix.Madvise(make([]byte, usualHeap), unix.MADV_HUGEPAGE) // a kernel without them is only slower
	runtime.GC()
}
