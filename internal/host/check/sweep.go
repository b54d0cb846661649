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
	grace time.Duration
}

// sweep begins with a batch of the size first.
func (k *checker) sweep(boards iter.Seq[sevenseas.Board], first int, visit func(*trial) bool, late func(time.Duration) bool) {
	sweeper{k, visit, late, maxBatch, 0}.batches(boards, first)
}

// batches reports whether it came to the end of the boards.
func (s sweeper) batches(boards iter.Seq[sevenseas.Board], size int) bool {
	var batch []sevenseas.Board
	late := false
	for b := range boards {
		if late {
			return false
		}
		if batch = append(batch, b); len(batch) < min(size, s.most) {
			continue
		}
		if !s.batch(batch) || s.err != nil {
			return false
		}
		batch, size, late = nil, s.pace.size(), s.late(s.grace)
	}
	return len(batch) == 0 || s.batch(batch)
}

// batch runs the boards, and reports whether the sweep goes on.
func (s sweeper) batch(boards []sevenseas.Board) bool {
	if len(boards) == 1 {
		return s.visit(s.run(boards, s.Timeout))
	}
	if t := s.run(boards, s.pace.patience(len(boards))); t.Verdict != judge.TimeLimit {
		return s.visit(t)
	}

	// Too many boards is no fault, so try them in smaller batches. A hang may
	// hide among them, which is worth some time past the deadline.
	var parts series
	smaller := s
	smaller.most, smaller.grace = (len(boards)+1)/2, 3*s.Timeout
	smaller.visit = func(t *trial) bool {
		parts = parts.with(t)
		return s.visit(t)
	}
	if !smaller.batches(slices.Values(boards), 1) {
		return false
	}
	// If those were quick, the program may hang only after other boards.
	return !s.fits(parts) || s.visit(s.runAsOne(parts))
}

// A series is runs that passed, one after another.
type series struct {
	boards []sevenseas.Board
	runs   int
	took   time.Duration
}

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

// fitsLongRun reports whether a long run would, at the series' speed.
func (k *checker) fitsLongRun(s series) bool {
	work := s.took - time.Duration(s.runs)*k.pace.startUp
	return k.pace.startUp+work*longRun/time.Duration(len(s.boards)) <= k.Timeout
}

// runAsOne allows several times what the series took, so that only a hang runs out of time.
func (k *checker) runAsOne(s series) *trial {
	t := k.run(s.boards, max(k.Timeout, 3*s.took))
	t.again = true
	return t
}
