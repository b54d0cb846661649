package check

import (
	"iter"
	"slices"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/judge"
)

// A visitor is shown a run, and reports whether to go on.
type visitor func(*trial) bool

// sweep runs the boards in batches, of which the first has the given size. It stops when visit returns false,
// at the deadline, or at an error.
func (k *checker) sweep(boards iter.Seq[sevenseas.Board], size int, isLate deadline, visit visitor) {
	var batch []sevenseas.Board
	for b := range boards {
		if batch == nil && size == 0 {
			if isLate() {
				return
			}
			size = k.nextSize()
		}
		batch = append(batch, b)
		if len(batch) == size {
			if !k.runBatch(batch, isLate, visit) {
				return
			}
			batch, size = nil, 0
		}
	}
	if batch != nil {
		k.runBatch(batch, isLate, visit)
	}
}

// runBatch runs the boards, and reports whether the sweep goes on. A batch that runs out of time
// may only have been too large, so it is run again in parts.
func (k *checker) runBatch(boards []sevenseas.Board, isLate deadline, visit visitor) bool {
	t, ok := k.run(boards, k.Timeout)
	if !ok || len(boards) == 1 || t.Verdict != judge.TimeLimit {
		return ok && visit(t)
	}
	var parts series
	goesOn := k.runInParts(boards, isLate, func(t *trial) bool {
		parts = parts.with(t)
		return visit(t)
	})
	if !goesOn || !k.fits(parts) {
		return goesOn
	}
	// The parts were quick, so the program may hang only when some boards follow others.
	return k.runAsOne(parts, visit)
}

// runInParts runs several boards in smaller batches, and reports whether it got to their end.
func (k *checker) runInParts(boards []sevenseas.Board, isLate deadline, visit visitor) bool {
	for part := range slices.Chunk(boards, (len(boards)+growth-1)/growth) {
		if isLate() || !k.runBatch(part, isLate, visit) {
			return false
		}
	}
	return true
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

// runAsOne runs the series' boards in one run. It allows several times what the series took,
// so that only a hang runs out of time.
func (k *checker) runAsOne(s series, visit visitor) bool {
	t, ok := k.run(s.boards, max(k.Timeout, 3*s.took))
	if !ok {
		return false
	}
	t.again = true
	return visit(t)
}
