package check

import (
	"time"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

// now returns the time by a clock that stands still while the program is suspended, or waits for a core.
func (k *checker) now() time.Time { return k.Now().Add(-k.paused) }

// A deadline reports whether it is too late to start another run.
type deadline func() bool

// stepDeadline returns the deadline for a step of an investigation that begins now: the probes, the walk or the shrinking.
func (k *checker) stepDeadline() deadline {
	const stepTime = 20 * time.Second
	end := k.now().Add(stepTime)
	return func() bool { return k.now().After(end) }
}

// A pace is how fast the program has been, in the runs that finished.
type pace struct {
	last          result.Run
	boards        int           // The last run had this many. It is 0 if there has been none.
	startUp       time.Duration // This is the time of the quickest run.
	startUpBoards int           // That run had this many boards.
}

func (p *pace) note(boards int, run result.Run) {
	if p.boards == 0 || run.Took < p.startUp {
		p.startUp, p.startUpBoards = run.Took, boards
	}
	p.boards, p.last = boards, run
}

const (
	// growth is so large that a little more or less speed seldom changes the sizes of a program's runs.
	growth = 8
	// maxBatch keeps a run's right output far below result.MaxOutput.
	maxBatch = 20_000
	// briefRun is short enough to keep close to a deadline.
	briefRun = 2 * time.Second
)

// nextSize returns how many boards the next run gets. That is eight times as many as the last had,
// if that would still be brief and far from the limits on time and output. Otherwise it is as many.
func (k *checker) nextSize() int {
	p := k.pace
	isQuick := growth*(p.last.Took-p.startUp) <= min((k.Timeout-p.startUp)/3, briefRun)
	isQuiet := growth*len(p.last.Stdout) <= int(result.MaxOutput/3)
	if isQuick && isQuiet {
		return min(growth*max(p.boards, 1), maxBatch)
	}
	return p.boards
}
