package check

import (
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/reference"
	"github.com/sevenseas/sevenseas/internal/core/result"
)

// tooSlow is how many times a plain search's time earns a warning.
const tooSlow = 100

// beyondDoubt reports whether a run was long enough to measure. In a shorter one, a JVM's warm-up
// or a busy moment may be most of the time.
func beyondDoubt(boards int, work time.Duration) bool {
	return boards >= longRun || boards >= 30 && work > time.Second || work > 3*time.Second
}

// cost measures the program by one run.
func (k *checker) cost(t *trial) result.Cost {
	boards := len(t.boards)
	c := result.Cost{PerBoard: t.run.Took / time.Duration(boards), HasStartUp: true, Plain: k.timePlainSearch(t.boards)}
	if t.run.Ending != result.Finished {
		return c
	}
	if k.pace.startUpBoards == boards && boards > 1 && beyondDoubt(boards, t.run.Took) && t.run.Took > time.Second {
		// No shorter run has been timed, so run one board to learn the program's start-up time.
		if _, ok := k.run(t.boards[:1], k.Timeout); !ok {
			return c
		}
	}
	work := t.run.Took - k.pace.startUp
	more := boards - k.pace.startUpBoards
	if more > 0 && work > max(k.pace.startUp/2, time.Millisecond) {
		c.PerBoard = work / time.Duration(more)
		c.HasStartUp = false
		c.TooSlow = beyondDoubt(boards, work) && c.PerBoard >= tooSlow*c.Plain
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

// timeWork returns how long the boards take the program, without its start-up.
func (k *checker) timeWork(boards []sevenseas.Board) (time.Duration, bool) {
	t, ok := k.run(boards, k.Timeout)
	if !ok {
		return 0, false
	}
	return max(t.run.Took-k.pace.startUp, time.Millisecond), t.passed()
}
