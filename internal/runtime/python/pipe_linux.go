package python

import (
	"io"
	"os"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// shortTurn is how long a read waits behind the back of Go's scheduler. Other goroutines may have to wait that long too.
const shortTurn = time.Millisecond

// eagerPipe spares most turns the parking and waking of a goroutine, which costs more than the turn of a small request.
type eagerPipe struct {
	io.Reader
	readable unix.PollFd
}

func eager(output io.Reader) io.Reader {
	pipe := &eagerPipe{Reader: output}
	if file, err := output.(*os.File).SyscallConn(); err == nil {
		_ = file.Control(func(fd uintptr) { pipe.readable = unix.PollFd{Fd: int32(fd), Events: unix.POLLIN} })
	}
	return pipe
}

func (p *eagerPipe) Read(into []byte) (int, error) {
	timeout := unix.NsecToTimespec(int64(shortTurn))
	// However this ends, the read that follows waits in the ordinary way.
	_, _, _ = unix.RawSyscall6(unix.SYS_PPOLL, uintptr(unsafe.Pointer(&p.readable)), 1, uintptr(unsafe.Pointer(&timeout)), 0, 0, 0)
	return p.Reader.Read(into)
}
