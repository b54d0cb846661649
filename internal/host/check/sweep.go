package check

import (
	"iter"
	"slices"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/judge"
)

// maxBatch keeps a run's right output far below result.MaxOutput.
const maxBatch = 20_000

// A sweeper runs boards in batches fitted to the program's speed, and shows
// each finished run to visit until that returns false.
type sweeper struct {
	*checker
	visit func(*trial) bool
	late  func(grace time.Duration) bool // whether its time was up that long ago
	most  int                            // boards in a batch
	grace time.Duration                  // how long it may go on past the deadline
}

// sweep runs the boards in batches, of which the first has the size first. It stops when visit returns
// false, when late returns true, or at an error.
func (k *checker) sweep(
	boards iter.Seq[sevenseas.Board], first int, visit func(*trial) bool, late func(grace time.Duration) bool,
) {
	sweeper{checker: k, visit: visit, late: late, most: maxBatch}.batches(boards, first)
}

// batches runs the boards, beginning with a batch of that size, and reports whether it got to their end.
func (s sweeper) batches(boards iter.Seq[sevenseas.Board], size int) bool {
	var batch []sevenseas.Board
	late := false
	for b := range boards {
		if late {
			return false
		}
		batch = append(batch, b)
		if len(batch) < min(size, s.most) {
			continue
		}
		if !s.batch(batch) {
			return false
		}
		batch = nil
		size = s.pace.size()
		late = s.late(s.grace)
	}
	return len(batch) == 0 || s.batch(batch)
}

// batch runs the boards, and reports whether the sweep goes on.
func (s sweeper) batch(boards []sevenseas.Board) bool {
	limit := s.Timeout
	if len(boards) > 1 {
		limit = s.pace.patience(len(boards))
	}
	t, ok := s.run(boards, limit)
	if !ok {
		return false
	}
	if len(boards) == 1 || t.Verdict != judge.TimeLimit {
		return s.visit(t)
	}

	// The batch may only have been too large, so try its boards in smaller ones.
	// One of them may hang, and finding that is worth some time past the deadline.
	var parts series
	smaller := s
	smaller.most = (len(boards) + 1) / 2
	smaller.grace = 3 * s.Timeout
	smaller.visit = func(t *trial) bool {
		parts = parts.with(t)
		return s.visit(t)
	}
	if !smaller.batches(slices.Values(boards), 1) {
		return false
	}
	if !s.fits(parts) {
		return true
	}
	// The parts were quick, so the program may hang only when some boards follow others.
	whole, ok := s.runAsOne(parts)
	return ok && s.visit(whole)
}

// A series is runs that passed, one after another.
type series struct {
	boards []sevenseas.Board
	runs   int
	took   time.Duration
}

// with returns the series with the trial added, unless the trial only repeats earlier boards.
func (s series) with(t *trial) series {
	if t.again {
		return s
	}
	return series{append(s.boards, t.boards...), s.runs + 1, s.took + t.run.Took}
}

// fits reports whether one run of the series' boards should end within the timeout.
func (k *checker) fits(s series) bool {
	return s.took-time.Duration(s.runs-1)*k.pace.startUp <= k.Timeout
}

// fitsLongRun reports whether a long run should end within the timeout, at the series' speed.
func (k *checker) fitsLongRun(s series) bool {
	work := s.took - time.Duration(s.runs)*k.pace.startUp
	return k.pace.startUp+work*longRun/time.Duration(len(s.boards)) <= k.Timeout
}

// runAsOne runs the series' boards in one run. It allows several times what the series took,
// so that only a hang runs out of time.
func (k *checker) runAsOne(s series) (*trial, bool) {
	t, ok := k.run(s.boards, max(k.Timeout, 3*s.took))
	if ok {
		t.again = true
	}
	return t, ok
}
