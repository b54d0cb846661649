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

	Score bool // whether to work one out

	// Brief skips what only a whole report shows: the walk to one turn, and the inspection of the source.
	Brief bool

	// Input, if not nil, yields the only boards to test: one or more.
	Input iter.Seq2[sevenseas.Board, error]
}

// Progress is how far a check has come. Other goroutines may read it.
type Progress struct {
	Tried  atomic.Int64 // boards
	Failed atomic.Bool
}

// A checker is a check in progress.
type checker struct {
	Settings
	*Progress
	ctx         context.Context
	program     Runner
	pace        pace
	peak        result.Size
	paused      time.Duration // how long we have been suspended
	hasAnswered bool          // the program has printed an answer
	offered     int           // boards drawn from the input, tested or not
	err         error         // once set, nothing more is run
}

// Run checks the program. An error means that it could not be run, or that ctx
// was cancelled.
func Run(ctx context.Context, p Runner, s Settings, progress *Progress) (result.Facts, error) {
	k := &checker{Settings: s, Progress: progress, ctx: ctx, program: p, pace: pace{timeout: s.Timeout}}
	failure, longest := k.test()
	if k.err != nil {
		return result.Facts{}, k.err
	}
	cost := k.cost(longest)
	facts, offered := result.Facts{Verdict: judge.Accepted, Seed: k.Seed, Boards: int(k.Tried.Load()), Cost: &cost}, len(suiteBoards().all)
	if k.Input != nil {
		facts.Origin, offered = result.TheirBoards, k.offered
	}
	if failure == nil {
		facts.Partial = facts.Boards < offered
	} else {
		k.Failed.Store(true)
		k.investigate(failure, &facts)
	}
	if facts.Verdict == judge.TimeLimit || cost.TooSlow {
		facts.Growth = diagnose.RemembersNothing(k.timeWork)
	}
	if k.Score {
		facts.Parts = k.score(failure == nil && !facts.Partial)
	}
	cost.Memory = k.peak
	return facts, k.err
}

// longRun is enough boards to show the faults that short runs hide.
const longRun = 1000

// test returns the first failure, or nil, and the finished run with the most boards
// if there is one. Wrong white space might hide worse, so it counts only if nothing else is found.
func (k *checker) test() (failure, longest *trial) {
	var (
		opening series // the first boards, as many as fit one run
		growing = true
	)
	visit := func(t *trial) bool {
		if !t.again && k.err == nil {
			k.Tried.Add(int64(len(t.boards)))
		}
		if longest == nil || t.run.Ending == result.Finished && len(t.boards) > len(longest.boards) {
			longest = t
		}
		if growing = growing && len(opening.boards) < longRun && k.fits(opening.with(t)); growing {
			opening = opening.with(t)
		}
		if t.Verdict != judge.Accepted && (failure == nil || !t.passed()) {
			failure = t
		}
		return t.passed()
	}
	boards, first := iter.Seq[sevenseas.Board](k.inputBoards), maxBatch // as one run, in case it leaks state
	if k.Input == nil {
		boards, first = testBoards(k.Seed), len(suite.Sample())
	}
	// The boards of a long run are tested even after the deadline, if they will fit one.
	until := k.deadlineIn(k.Duration)
	k.sweep(limited(boards, k.Boards), first, visit, func(grace time.Duration) bool {
		return k.past(until, grace) && (!growing || len(opening.boards) >= longRun || !k.fitsLongRun(opening))
	})
	if k.err == nil && (failure == nil || failure.passed()) && len(longest.boards) < min(len(opening.boards), longRun) {
		visit(k.runAsOne(opening))
	}
	return failure, longest
}

// run runs the program once, and notes how fast it was.
func (k *checker) run(boards []sevenseas.Board, limit time.Duration) *trial {
	var run result.Run
	if k.err == nil {
		run, k.err = k.program.Run(k.ctx, judge.Input(boards), limit)
	}
	if k.err != nil {
		return &trial{Reading: judge.Reading{Verdict: judge.Accepted}, boards: boards} // nothing to pursue, and Run reports the error
	}
	t := newTrial(boards, run)
	t.limit, k.peak, k.paused = limit, max(k.peak, run.Memory), k.paused+run.Paused
	k.hasAnswered = k.hasAnswered || t.Answers != nil
	if run.Ending == result.Finished {
		k.pace.note(len(boards), run)
	}
	return t
}
