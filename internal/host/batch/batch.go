// Package batch turns a stream of boards into a stream of answers, on several
// cores and in order.
package batch

import (
	"io"
	"os"
	"sync/atomic"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/engine/cells"
	"github.com/sevenseas/sevenseas/internal/engine/input"
	"github.com/sevenseas/sevenseas/internal/engine/search"
)

const (
	// size is the most boards that a worker takes at once.
	size = search.MaxBoards
	// maxWorkers bounds the memory.
	maxWorkers = 8
	// lead is how many batches a worker may have waiting to be written, so that
	// a quick one is not held to the pace of a slow one.
	lead = 6
)

// A Job answers one input, and is not used again.
type Job struct {
	Format  Format
	Workers int

	// Answered counts the answers written so far.
	Answered atomic.Int64
}

// A batch is some boards that follow one another, and then their answers.
type batch struct {
	number  int
	first   int // its first board's number
	boards  int
	err     error // what ended the source after them
	text    []byte
	written chan<- *batch // hands it back to its worker
}

// Run writes an answer for each board of r. After a mistake in the input it has
// written the answers before it. After a failed write it returns at
// once, and may leave a goroutine waiting on r.
func (j *Job) Run(w io.Writer, r io.Reader) error {
	var in *input.Reader
	if clean := openClean(r); clean != nil {
		if err := j.answer(w, &ranges{file: clean}); err != errEndOfRanges {
			return err
		}
		if done := int(j.Answered.Load()); done > 0 {
			in = clean.After(done)
			defer r.(*os.File).Seek(0, io.SeekEnd) //nolint:errcheck // only for whoever shares the file
		}
	}
	if in == nil {
		in = input.NewReader(r, input.ReadSize)
	}
	if err := j.answer(w, &stream{in: in, boards: int(j.Answered.Load())}); err != io.EOF {
		return input.ErrorAs[sevenseas.ParseError](err)
	}
	return nil
}

// answer returns what ended the source, or the output.
func (j *Job) answer(w io.Writer, from source) error {
	to := &writer{out: w, answered: &j.Answered, waiting: map[int]*batch{}, ended: make(chan struct{})}
	go j.work(from, to, min(j.Workers, maxWorkers)-1)
	<-to.ended
	return to.err
}

// work reads, solves and writes a batch at a time. With no goroutine between
// the stages, a batch stays in one core's cache from bytes to bytes.
func (j *Job) work(from source, to *writer, others int) {
	boards := make([]cells.Pieces, size)
	fill, solver := from.filler(), newSolver(j.Format)
	free := make(chan *batch, lead)
	for taken, made := 0, 0; ; {
		// A batch is made only when all are waiting, since one that was just written is still in the cache.
		if len(free) == 0 && made < lead {
			free <- &batch{written: free}
			made++
		}
		var b *batch
		select {
		case b = <-free:
		case <-to.ended:
			return
		}
		if !fill(b, boards) {
			return
		}
		// A small input is done before another worker could start.
		taken += b.boards
		if others > 0 && taken > size {
			go j.work(from, to, others-1)
			others = 0
		}
		b.text = solver.appendAnswers(b.text[:0], boards[:b.boards], b.first)
		to.add(b)
	}
}
