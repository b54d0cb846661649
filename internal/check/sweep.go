package check

import (
	"iter"
	"slices"
	"time"

	"github.com/sevenseas/sevenseas"
)

// maxBatch keeps a run's right output far below program.MaxOutput.
const maxBatch = 20_000

// A deadline is when to stop starting runs. The zero deadline never comes.
type deadline struct{ time.Time }

func deadlineIn(d time.Duration) deadline {
	if d == 0 {
		return deadline{}
	}
	return deadline{time.Now().Add(d)}
}

func (d deadline) passedBy(grace time.Duration) bool {
	return !d.IsZero() && time.Since(d.Time) > grace
}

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
		if !s.batch(batch) || s.err != nil || s.deadline.passedBy(grace) {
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
	if t.verdict != TimeLimit {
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
		if t.verdict != Accepted {
			t.recounted = true
			return s.visit(t)
		}
	}
	return true
}

// A pace is how fast the program has been.
type pace struct {
	timeout time.Duration
	startUp time.Duration // the quickest run so far
	took    time.Duration // the last run
	boards  int           // and its size; 0 if there has been none
}

func (p *pace) note(boards int, took time.Duration) {
	if p.boards == 0 || took < p.startUp {
		p.startUp = took
	}
	p.boards, p.took = boards, took
}

// size returns a batch that is long enough to be worth the start-up, and far from the timeout.
func (p *pace) size() int {
	const growth = 8
	aim := min(max(p.startUp, 300*time.Millisecond), (p.timeout-p.startUp)/3)
	work := max(p.took-p.startUp, aim/growth, 1)
	return max(int(float64(p.boards)*float64(aim)/float64(work)), 1)
}

// patience returns how long to wait for a run of so many boards, which is less
// than the timeout if the program has been quick. That makes a hang cheap to find.
func (p *pace) patience(boards int) time.Duration {
	if p.boards == 0 {
		return p.timeout
	}
	expected := float64(p.took) * max(float64(boards)/float64(p.boards), 1)
	return time.Duration(min(3*expected+float64(300*time.Millisecond), float64(p.timeout)))
}
