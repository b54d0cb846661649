package program

import (
	"bytes"
	"errors"
	"io"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

const (
	keptStart, keptEnd = 1 << 20, 4 << 10 // bytes of standard error
	// lingering is how long a process that left the group may hold the output open.
	lingering = 250 * time.Millisecond
)

// streams copies a program's output from pipes of its own. With os/exec's, Wait
// would not return while a child that was left behind held one open.
type streams struct {
	readers, writers []*os.File
	copiers          sync.WaitGroup
	err              error
}

// to returns a pipe for the program to write to w through.
func (s *streams) to(w io.Writer) *os.File {
	reader, writer, err := os.Pipe()
	if err != nil {
		s.err = err
		return nil
	}
	s.readers, s.writers = append(s.readers, reader), append(s.writers, writer)
	s.copiers.Go(func() { _, _ = io.Copy(w, reader) }) // it fails only on a flood, or when cut off
	return writer
}

// finish waits for what is left in the pipes.
func (s *streams) finish() {
	closeAll := func(files []*os.File) {
		for _, f := range files {
			_ = f.Close()
		}
	}
	closeAll(s.writers)
	cutOff := time.AfterFunc(lingering, func() { closeAll(s.readers) })
	s.copiers.Wait()
	cutOff.Stop()
	closeAll(s.readers)
}

// A head keeps up to result.MaxOutput bytes, and calls overflow if there are more.
type head struct {
	text     bytes.Buffer
	flooded  bool
	overflow func()
}

func (h *head) Write(p []byte) (int, error) {
	if h.text.Len()+len(p) > int(result.MaxOutput) {
		h.flooded = true
		h.overflow()
		return 0, errors.New("too much output")
	}
	return h.text.Write(p)
}

// An ends keeps the start of standard error, for the states there, and its end, for a crash.
type ends struct {
	start, end []byte
	cut        bool
}

func (e *ends) Write(p []byte) (int, error) {
	room := min(keptStart-len(e.start), len(p))
	e.start, e.end = append(e.start, p[:room]...), append(e.end, p[room:]...)
	if extra := len(e.end) - keptEnd; extra > 0 {
		e.end, e.cut = slices.Delete(e.end, 0, extra), true
	}
	return len(p), nil
}

func (e *ends) String() string {
	if e.cut {
		return string(e.start) + "\n[cut]\n" + string(e.end)
	}
	return string(e.start) + string(e.end)
}
