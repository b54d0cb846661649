package program

import (
	"bytes"
	"errors"
	"io"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/judge"
)

const (
	// maxStderr is how much of the end of standard error is kept.
	maxStderr = 4 << 10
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

// A head keeps up to judge.MaxOutput bytes, and calls overflow if there are more.
type head struct {
	text     bytes.Buffer
	flooded  bool
	overflow func()
}

func (h *head) Write(p []byte) (int, error) {
	if h.text.Len()+len(p) > int(judge.MaxOutput) {
		h.flooded = true
		h.overflow()
		return 0, errors.New("too much output")
	}
	return h.text.Write(p)
}

// A tail keeps the last maxStderr bytes.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	*t = append(*t, p...)
	*t = slices.Delete(*t, 0, max(len(*t)-maxStderr, 0))
	return len(p), nil
}
