package check

import (
	"slices"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

// A deadline is when to stop starting runs. The zero deadline never comes.
type deadline struct{ time.Time }

func (k *checker) deadlineIn(d time.Duration) deadline {
	if d == 0 {
		return deadline{}
	}
	return deadline{k.now().Add(d)}
}

// now returns the time by a clock that stands still while the program is suspended, or waits for a core.
func (k *checker) now() time.Time { return k.Now().Add(-k.paused) }

// past reports whether the deadline is more than grace ago.
func (k *checker) past(d deadline, grace time.Duration) bool {
	return !d.IsZero() && k.now().Sub(d.Time) > grace
}

// A pace is how fast the program has been.
type pace struct {
	timeout       time.Duration
	steady        bool          // whether batches have only the sizes in steps
	startUp       time.Duration // the time of the quickest run so far
	startUpBoards int           // how many boards that run had
	took          time.Duration // the time of the last run
	printed       int           // how many bytes the last run printed
	boards        int           // how many boards the last run had, or 0 if there has been none
}

// note records a run that finished.
func (p *pace) note(boards int, run result.Run) {
	took := run.Took
	if p.boards == 0 || took < p.startUp {
		p.startUp, p.startUpBoards = took, boards
	}
	p.boards, p.took, p.printed = boards, took, len(run.Stdout)
}

// size returns how many boards the next batch should have. That is enough to be worth the start-up,
// and few enough to stay far from the limits on time and output.
func (p *pace) size() int {
	const growth = 8
	aim := (p.timeout - p.startUp) / 3
	if !p.steady {
		aim = min(aim, max(p.startUp, 300*time.Millisecond))
	}
	work := max(p.took-p.startUp, aim/growth, 1)
	scale := min(float64(aim)/float64(work), float64(result.MaxOutput/8)/float64(p.printed+1))
	size := max(int(float64(p.boards)*scale), 1)
	if p.steady {
		return steps[slices.IndexFunc(steps, func(step int) bool { return step <= size })]
	}
	return size
}

// steps are the sizes of steady batches. A quick program climbs one with each run.
var steps = []int{longRun, 192, 24, 3, 1}

// patience returns how long to wait for a run of so many boards, which is less
// than the timeout if the program has been quick. That makes a hang cheap to find.
func (p *pace) patience(boards int) time.Duration {
	if p.boards == 0 {
		return p.timeout
	}
	expected := float64(p.took) * max(float64(boards)/float64(p.boards), 1)
	return time.Duration(min(3*expected+float64(300*time.Millisecond), float64(p.timeout)))
}
