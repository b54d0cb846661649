// Package check runs someone's solution: it tests the program, shrinks its first
// failure, and gathers the answers that a diagnosis needs.
package check

import (
	"cmp"
	"context"
	"iter"
	"math/bits"
	"sync/atomic"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/diagnose"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/core/suite"
)

// A Runner runs the program under test on one input.
type Runner interface {
	Run(ctx context.Context, input string, limit time.Duration) (result.Run, error)
}

// Settings say how to check.
type Settings struct {
	Seed     gen.Seed
	Boards   int              // the most to test, or 0 for no limit
	Duration time.Duration    // of the testing, or 0 for no limit
	Timeout  time.Duration    // of one run
	Now      func() time.Time // the clock

	// Score asks for a score. Since that must be the same every time, the sizes of runs and the
	// number of boards then come in coarse steps, which a little more or less speed does not change.
	Score bool

	// Brief skips what only a whole report shows: the walk to one turn, and the inspection of the source.
	Brief bool

	// FindLine, if not 0, is how long to look for an edit that makes a wrong source right.
	FindLine time.Duration

	// Input, if not nil, yields the only boards to test: one or more.
	Input iter.Seq2[sevenseas.Board, error]
}

// Progress is how far a check has come. Other goroutines may read it.
type Progress struct {
	Tried  atomic.Int64 // boards
	Failed atomic.Bool
	Edits  atomic.Int64 // that have been tried
}

// A checker is a check in progress.
type checker struct {
	Settings
	*Progress
	ctx         context.Context
	program     Runner
	pace        pace
	peak        result.Size
	paused      time.Duration // how long the program has been suspended, or has waited for a core
	hasAnswered bool          // the program has printed an answer
	offered     int           // boards drawn from the input, tested or not

	// err is the first error of a run or of the input. Once it is set, nothing more is run, and Run returns it.
	// It is kept here because runs are also made from callbacks that cannot return an error.
	err error
}

// Run checks the program. An error means that it could not be run, or that ctx
// was cancelled.
func Run(ctx context.Context, p Runner, s Settings, progress *Progress) (result.Facts, error) {
	k := &checker{Settings: s, Progress: progress, ctx: ctx, program: p}
	k.pace = pace{timeout: s.Timeout, steady: s.Score}
	start := k.now()
	failure, longest := k.test()
	if k.err != nil {
		return result.Facts{}, k.err
	}
	cost := k.cost(longest)
	facts := result.Facts{Verdict: judge.Accepted, Seed: k.Seed, Boards: int(k.Tried.Load()), Cost: &cost}
	facts.Took = k.now().Sub(start)
	if k.Input != nil {
		facts.Origin = result.TheirBoards
	}
	if failure == nil {
		facts.Partial = facts.Boards < k.boardsOffered()
	} else {
		k.Failed.Store(true)
		k.investigate(failure, &facts)
	}
	if facts.Verdict == judge.TimeLimit || cost.TooSlow {
		facts.RemembersNothing = diagnose.RemembersNothing(k.timeWork)
	}
	if k.Score {
		facts.Parts = k.score(failure == nil && !facts.Partial)
	}
	if k.err != nil {
		return result.Facts{}, k.err
	}
	cost.Memory = k.peak
	return facts, nil
}

// boardsOffered returns how many boards the program must be tested on for its check not to be partial.
func (k *checker) boardsOffered() int {
	if k.Input != nil {
		return k.offered
	}
	return len(suiteBoards().all)
}

// longRun is enough boards to show the faults that short runs hide.
const longRun = 1000

// test returns the first failure, or nil. It also returns the finished run with most boards, or else
// the first run. Wrong white space might hide something worse, so it counts only if nothing else is found.
func (k *checker) test() (failure, longest *trial) {
	var (
		opening series // the first boards, as many as fit one run
		growing = true // whether more boards may join the opening
	)
	visit := func(t *trial) bool {
		if !t.again {
			k.Tried.Add(int64(len(t.boards)))
		}
		if longest == nil || t.run.Ending == result.Finished && len(t.boards) > len(longest.boards) {
			longest = t
		}
		growing = growing && len(opening.boards) < longRun && k.fits(opening.with(t))
		if growing {
			opening = opening.with(t)
		}
		if t.Verdict != judge.Accepted && (failure == nil || !t.passed()) {
			failure = t
		}
		return t.passed()
	}

	// The user's input is tried as one run, in case the program leaks state between its boards.
	boards := iter.Seq[sevenseas.Board](k.inputBoards)
	firstBatch := maxBatch
	if k.Input == nil {
		boards = testBoards(k.Seed)
		firstBatch = len(suite.Sample())
	}
	until := k.deadlineIn(k.Duration)
	most, extended := k.Boards, false
	late := func(grace time.Duration) bool {
		if !k.past(until, grace) {
			return false
		}
		// Testing goes on past the deadline until there are boards for a long run, if one would fit the timeout.
		if growing && len(opening.boards) < longRun && k.fitsLongRun(opening) {
			return false
		}
		if k.Score && !extended {
			// It goes on to the next power of two, too.
			next := 1 << bits.Len(uint(k.Tried.Load()))
			most, extended = min(next, cmp.Or(most, next)), true
		}
		return !k.Score || grace > 0
	}
	k.sweep(limited(boards, &most), firstBatch, visit, late)
	if k.err != nil || failure != nil && !failure.passed() {
		return failure, longest
	}

	if len(longest.boards) < min(len(opening.boards), longRun) {
		if t, ok := k.runAsOne(opening); ok {
			visit(t)
		}
	}
	return failure, longest
}

// run runs the program once, and notes how fast it was. If the check has met an error, in this run or
// before it, there is no trial: run returns false, and k.err holds the error.
func (k *checker) run(boards []sevenseas.Board, limit time.Duration) (*trial, bool) {
	if k.err != nil {
		return nil, false
	}
	run, err := k.program.Run(k.ctx, judge.Input(boards), limit)
	if err != nil {
		k.err = err
		return nil, false
	}
	t := newTrial(boards, run)
	t.limit = limit
	k.peak = max(k.peak, run.Memory)
	k.paused += run.Paused
	k.hasAnswered = k.hasAnswered || t.Answers != nil
	if run.Ending == result.Finished {
		k.pace.note(len(boards), run)
	}
	return t, true
}
