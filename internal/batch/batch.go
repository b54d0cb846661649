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
	// maxWorkers is about what one reader can feed, and bounds the memory.
	maxWorkers = 8
	// lead is how many batches a worker may have waiting to be written, so that
	// a quick one is not held to the pace of a slow one.
	lead = 3
)

// A Job answers one input, and is not used again.
type Job struct {
	Format  Format
	Workers int

	// Answered counts the answers written so far.
	Answered atomic.Int64

	reader reader
	writer writer
}

// A batch is one turn at the reader, and then its answers.
type batch struct {
	number  int
	first   int // its first board's number
	boards  int
	err     error // what ended the input after them
	text    []byte
	written chan<- *batch // hands it back to its worker
}

// Run writes an answer for each board of r. After a fault in the input it has
// written the answers before the fault. After a failed write it returns at
// once, and may leave a goroutine waiting on r.
func (j *Job) Run(w io.Writer, r io.Reader) error {
	j.reader.in = sevenseas.NewReader(r)
	j.writer = writer{out: w, answered: &j.Answered, waiting: map[int]*batch{}, ended: make(chan struct{})}
	go j.work(min(j.Workers, maxWorkers) - 1)
	<-j.writer.ended
	return j.writer.err
}

// work reads, solves and writes a batch at a time. With no goroutine between
// the stages, a batch stays in one core's cache from bytes to bytes.
func (j *Job) work(others int) {
	boards, solver, free := make([]sevenseas.Board, size), solver{format: j.Format}, make(chan *batch, lead)
	for range lead {
		free <- &batch{written: free}
	}
	for {
		var b *batch
		select {
		case b = <-free:
		case <-j.writer.ended:
			return
		}
		if !j.reader.fill(b, boards) {
			return
		}
		// A small input is done before another worker could start.
		if others > 0 && b.first+b.boards > size {
			go j.work(others - 1)
			others = 0
		}
		b.text = solver.appendAnswers(b.text[:0], boards[:b.boards], b.first)
		j.writer.add(b)
	}
}

// A reader is shared by the workers, which take turns at it.
type reader struct {
	mu              sync.Mutex
	in              *sevenseas.Reader
	batches, boards int // so far
	ended           bool
}

// fill reads the next batch into boards, or returns false if there is none.
func (r *reader) fill(b *batch, boards []sevenseas.Board) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.ended {
		return false
	}
	b.number, b.first = r.batches, r.boards+1
	b.boards, b.err = r.in.Read(boards)
	r.batches, r.boards, r.ended = r.batches+1, r.boards+b.boards, b.err != nil
	return true
}

// A writer puts batches back in order.
type writer struct {
	mu       sync.Mutex
	out      io.Writer
	answered *atomic.Int64
	next     int
	waiting  map[int]*batch
	ended    chan struct{} // closed once err is final
	err      error
}

// add writes b if its turn has come, and then any that waited for it.
func (w *writer) add(b *batch) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.waiting[b.number] = b
	for b = w.waiting[w.next]; b != nil; b = w.waiting[w.next] {
		delete(w.waiting, w.next)
		if len(b.text) > 0 {
			_, w.err = w.out.Write(b.text)
		}
		if w.err != nil || b.err != nil {
			if w.err == nil && b.err != io.EOF {
				w.err = b.err
			}
			close(w.ended) // next stays as it is, so nothing more is written
			return
		}
		w.answered.Add(int64(b.boards))
		w.next++
		b.written <- b
	}
}
