// Package batch turns a stream of boards into a stream of answers, on several
// cores and in order.
package batch

import (
	"io"
	"sync"
	"sync/atomic"

	"github.com/sevenseas/sevenseas"
)

const (
	// size is the most boards that a worker takes at once.
	size = 4096
	// maxWorkers is well past what one reader can feed, and bounds the memory.
	maxWorkers = 16
)

// A Job answers one input.
type Job struct {
	Format  Format
	Workers int

	// Answered counts the answers written so far.
	Answered atomic.Int64

	out  io.Writer
	done chan error

	mu       sync.Mutex // guards the rest
	in       *sevenseas.Reader
	read     int
	ended    bool
	started  int       // workers
	previous chan bool // tells whether the last batch read was written
}

// Run writes an answer for each board of r. After a fault in the input it has
// written the answers before the fault. After a failed write it returns at
// once, and may leave a goroutine waiting on r.
func (j *Job) Run(w io.Writer, r io.Reader) error {
	j.in, j.out = sevenseas.NewReader(r), w
	j.done, j.previous = make(chan error, 1), make(chan bool, 1)
	j.previous <- true
	j.started = 1
	go j.work()
	return <-j.done
}

// work reads, solves and writes a batch at a time. Workers take turns at the
// reader, and write in the order in which they read. With no goroutine between
// the stages, a batch stays in one core's cache from bytes to bytes.
func (j *Job) work() {
	boards, answers := make([]sevenseas.Board, size), new(answers)
	for {
		b, ok := j.take(boards)
		if !ok {
			return
		}
		text := answers.write(j.Format, b.boards, b.first)
		ok = <-b.previous && j.write(text, b)
		b.written <- ok
		if !ok {
			return
		}
	}
}

// A batch is one turn at the reader.
type batch struct {
	boards            []sevenseas.Board
	first             int   // the first board's number
	err               error // what ended the input after them
	previous, written chan bool
}

func (j *Job) take(boards []sevenseas.Board) (batch, bool) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.ended {
		return batch{}, false
	}
	n, err := j.in.Read(boards)
	b := batch{boards[:n], j.read + 1, err, j.previous, make(chan bool, 1)}
	j.read, j.ended, j.previous = j.read+n, err != nil, b.written

	// A small input is done before another worker could start.
	if j.read >= size && j.started < min(j.Workers, maxWorkers) {
		j.started++
		go j.work()
	}
	return b, true
}

// write reports whether the job goes on.
func (j *Job) write(text []byte, b batch) bool {
	if len(text) > 0 {
		if _, err := j.out.Write(text); err != nil {
			j.done <- err
			return false
		}
	}
	j.Answered.Add(int64(len(b.boards)))
	switch b.err {
	case nil:
		return true
	case io.EOF:
		j.done <- nil
	default:
		j.done <- b.err
	}
	return false
}
