package check

import (
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/program"
	"github.com/sevenseas/sevenseas/internal/reference"
)

// A Cost is the time and memory that a program takes.
type Cost struct {
	PerBoard time.Duration
	Basis    Basis
	Plain    time.Duration // a plain breadth-first search's time for the same boards, here
	TooSlow  bool          // beyond doubt, it is hopeless times slower than that
	Memory   program.Size  // the peak of any run
}

// A Basis is what a time for each board was taken from.
type Basis uint8

// The bases.
const (
	WithoutStartUp Basis = iota
	WithStartUp          // too little work to tell the two apart
	Unfinished           // no run finished, so it is the time until one failed
)

const (
	hopeless = 100
	// telling is enough work that a JVM's warm-up or a busy moment is not most of it.
	telling = time.Second
)

// cost measures the program by one run, the fullest.
func (k *checker) cost(t *trial) Cost {
	boards := len(t.boards)
	c := Cost{PerBoard: t.run.Took / time.Duration(boards), Basis: WithStartUp, Plain: k.timePlainSearch(t.boards)}
	if t.run.Ending != program.Finished {
		c.Basis = Unfinished
		return c
	}
	if k.pace.startUpBoards == boards && boards > 1 && t.run.Took > telling {
		k.run(t.boards[:1], k.Timeout) // to learn its start-up
	}
	if work, more := t.run.Took-k.pace.startUp, boards-k.pace.startUpBoards; more > 0 && work > max(k.pace.startUp/2, time.Millisecond) {
		c.PerBoard, c.Basis = work/time.Duration(more), WithoutStartUp
		c.TooSlow = (work > telling || boards >= longRun) && c.PerBoard >= hopeless*c.Plain
	}
	return c
}

// timePlainSearch returns the reference's time for a board, on boards spread evenly over those given.
func (k *checker) timePlainSearch(boards []sevenseas.Board) time.Duration {
	const searches = 500
	start := k.Now()
	for i := range searches {
		reference.Solve(reference.StateOf(boards[i*len(boards)/searches]))
	}
	return k.Now().Sub(start) / searches
}
