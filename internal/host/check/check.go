// Package check runs someone's solution: it tests the program, shrinks its first
// failure, and gathers the answers that a diagnosis needs.
package check

import (
	"context"
	"iter"
	"sync/atomic"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/diagnose"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/printout"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/core/suite"
	"github.com/sevenseas/sevenseas/internal/core/trace"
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

	// Score asks for a score.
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
	ctx          context.Context
	program      Runner
	pace         pace
	peak         result.Size
	paused       time.Duration // how long the program has been suspended, or has waited for a core
	timedOut     time.Duration // how long its runs that timed out have taken
	hasAnswered  bool          // the program has printed an answer
	printsStates bool          // the program has printed a state
	firstLost    *trial        // the first scored board that earned nothing
	offered      int           // boards drawn from the input, tested or not

	// err is the first error of a run or of the input. Once it is set, nothing more is run, and Run returns it.
	// It is kept here because runs are also made from callbacks that cannot return an error.
	err error
}

// Run checks the program. An error means that it could not be run, or that ctx
// was cancelled.
func Run(ctx context.Context, p Runner, s Settings, progress *Progress) (result.Facts, error) {
	k := &checker{Settings: s, Progress: progress, ctx: ctx, program: p}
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
	if k.Score {
		facts.Parts = k.score(failure == nil && !facts.Partial)
	}
	// A leak or a misspelling costs no scored board, so the report shows a failure that does, if there is one.
	if f := facts.Failure; f != nil && k.firstLost != nil && facts.Diagnosis == nil && (f.Leaks || facts.Output.Answers != nil) {
		k.investigate(k.firstLost, &facts)
	}
	if facts.Verdict == judge.TimeLimit || cost.TooSlow {
		facts.RemembersNothing = diagnose.RemembersNothing(k.timeWork)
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
	return len(suiteBoards())
}

// longRun is enough boards to show the faults that short runs hide.
const longRun = 1000

// test returns the first failure, or nil. It also returns the finished run with most boards, or else
// the first run. Wrong white space might hide something worse, so it counts only if nothing else is found.
func (k *checker) test() (failure, longest *trial) {
	var (
		opening   series // These are the first boards, as many as fit one run.
		isOpening = true
	)
	visit := func(t *trial) bool {
		if !t.again {
			k.Tried.Add(int64(len(t.boards)))
		}
		if longest == nil || t.run.Ending == result.Finished && len(t.boards) > len(longest.boards) {
			longest = t
		}
		isOpening = isOpening && len(opening.boards) < longRun && k.fits(opening.with(t))
		if isOpening {
			opening = opening.with(t)
		}
		if t.Verdict != judge.Accepted && (failure == nil || !t.passed()) {
			failure = t
		}
		return t.passed()
	}

	// The user's input is tried as one run, in case the program leaks state between its boards.
	boards, firstSize := iter.Seq[sevenseas.Board](k.inputBoards), maxBatch
	if k.Input == nil {
		boards, firstSize = testBoards(k.Seed), len(suite.Sample())
	}
	// Runs that time out do not count, or else the time would be up before a hang was traced to its board.
	start := k.now()
	isLate := func() bool { return k.Duration > 0 && k.now().Sub(start)-k.timedOut > k.Duration && longest != nil }
	k.sweep(limited(boards, k.Boards), firstSize, isLate, visit)

	// A slow program has had only short runs so far.
	if k.err == nil && (failure == nil || failure.passed()) && len(longest.boards) < min(len(opening.boards), longRun) {
		k.runAsOne(opening, visit)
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
	if !k.printsStates && (run.Stderr != "" || t.Has(printout.Stray)) {
		k.printsStates = trace.HasStates(t.printed())
	}
	if run.Ending == result.Finished {
		k.pace.note(len(boards), run)
	}
	if run.Ending == result.TimedOut {
		k.timedOut += run.Took
	}
	return t, true
}
