package check

import (
	"iter"
	"slices"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/judge"
)

// maxBatch keeps a run's right output far below program.MaxOutput.
const maxBatch = 20_000

// A sweeper runs boards in batches fitted to the program's speed, and shows
// each finished run to visit until that returns false.
type sweeper struct {
	*checker
	deadline deadline
	visit    func(*trial) bool
}

// sweep begins with a batch of the size first.
func (k *checker) sweep(boards iter.Seq[sevenseas.Board], first int, d deadline, visit func(*trial) bool) {
	sweeper{k, d, visit}.batches(boards, first, maxBatch, 0)
}

// batches reports whether it came to the end of the boards.
func (s sweeper) batches(boards iter.Seq[sevenseas.Board], size, most int, grace time.Duration) bool {
	var batch []sevenseas.Board
	for b := range boards {
		if batch = append(batch, b); len(batch) < min(size, most) {
			continue
		}
		if !s.batch(batch) || s.err != nil || s.past(s.deadline, grace) {
			return false
		}
		batch, size = nil, s.pace.size()
	}
	return len(batch) == 0 || s.batch(batch)
}

// batch runs the boards, and reports whether the sweep goes on.
func (s sweeper) batch(boards []sevenseas.Board) bool {
	if len(boards) == 1 {
		return s.visit(s.run(boards, s.Timeout))
	}
	limit := s.pace.patience(len(boards))
	t := s.run(boards, limit)
	if t.Verdict != judge.TimeLimit {
		return s.visit(t)
	}

	// Too many boards is no fault, so try them in smaller batches. A hang may
	// hide among them, which is worth some time past the deadline.
	before := s.spent
	if !s.batches(slices.Values(boards), 1, (len(boards)+1)/2, s.Timeout) {
		return false
	}
	// If those were quick, the program may hang only after other boards.
	if s.spent-before < s.Timeout/4 {
		if limit < s.Timeout {
			t = s.run(boards, s.Timeout)
		}
		if t.Verdict != judge.Accepted {
			t.recounted = true
			return s.visit(t)
		}
	}
	return true
}
