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
	"github.com/sevenseas/sevenseas/internal/core/suite"
	"github.com/sevenseas/sevenseas/internal/host/program"
)

// A Runner runs the program under test on one input.
type Runner interface {
	Run(ctx context.Context, input string, limit time.Duration) (program.Run, error)
}

// Settings say how to check.
type Settings struct {
	Seed     gen.Seed
	Boards   int              // the most to test, or 0 for no limit
	Duration time.Duration    // of the testing, or 0 for no limit
	Timeout  time.Duration    // of one run
	Now      func() time.Time // the clock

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
	ctx     context.Context
	program Runner
	pace    pace
	peak    program.Size
	paused  time.Duration // how long we have been suspended
	owing   bool          // boards for the long run, which outranks a deadline
	offered int           // boards drawn from the input, tested or not
	err     error         // once set, nothing more is run
}

// Run checks the program. An error means that it could not be run, or that ctx
// was cancelled.
func Run(ctx context.Context, p Runner, s Settings, progress *Progress) (Report, error) {
	k := &checker{Settings: s, Progress: progress, ctx: ctx, program: p, pace: pace{timeout: s.Timeout}}
	failure, longest := k.test()
	if k.err != nil {
		return Report{}, k.err
	}
	cost := k.cost(longest)
	r := Report{Verdict: judge.Accepted, Seed: k.Seed, Boards: int(k.Tried.Load()), FromInput: k.Input != nil}
	switch {
	case failure != nil:
		k.Failed.Store(true)
		r.Verdict, r.Failure = k.investigate(failure)
	case r.FromInput:
		r.Partial = r.Boards < k.offered
	default:
		r.Partial = r.Boards < len(knownBoards())
	}
	cost.Memory = k.peak
	r.Cost = &cost
	return r, k.err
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
		if longest == nil || t.run.Ending == program.Finished && len(t.boards) > len(longest.boards) {
			longest = t
		}
		if growing = growing && len(opening.boards) < longRun && k.fits(opening.with(t)); growing {
			opening = opening.with(t)
		}
		k.owing = growing && len(opening.boards) < longRun && k.fitsLongRun(opening)
		if t.Verdict != judge.Accepted && (failure == nil || !t.passed()) {
			failure = t
		}
		return t.passed()
	}
	boards, first := iter.Seq[sevenseas.Board](k.inputBoards), maxBatch // as one run, in case it leaks state
	if k.Input == nil {
		boards, first = testBoards(k.Seed), len(suite.Sample())
	}
	k.sweep(limited(boards, k.Boards), first, k.deadlineIn(k.Duration), visit)
	k.owing = false
	if k.err == nil && (failure == nil || failure.passed()) && len(longest.boards) < min(len(opening.boards), longRun) {
		visit(k.runAsOne(opening))
	}
	return failure, longest
}

// run runs the program once, and notes how fast it was.
func (k *checker) run(boards []sevenseas.Board, limit time.Duration) *trial {
	var run program.Run
	if k.err == nil {
		run, k.err = k.program.Run(k.ctx, judge.Input(boards), limit)
	}
	if k.err != nil {
		return &trial{Output: diagnose.Output{Verdict: judge.Accepted}, boards: boards} // nothing to pursue, and Run reports the error
	}
	t := newTrial(boards, run)
	t.limit, k.peak, k.paused = limit, max(k.peak, run.Memory), k.paused+run.Paused
	if run.Ending == program.Finished {
		k.pace.note(len(boards), run.Took)
	}
	return t
}

// investigate diagnoses and shrinks a failure, which may change its verdict.
func (k *checker) investigate(failure *trial) (judge.Verdict, *Failure) {
	var d *diagnose.Diagnosis
	if failure.Verdict == judge.WrongAnswer && failure.Wins != nil {
		if wrong := failure.answers()[failure.firstWrong()]; k.misjudges(wrong.Board) {
			// The user's own board is the one to shrink. Otherwise the chief fault's is small already.
			if d = k.diagnose(wrong); d.Named != nil && k.Input == nil {
				wrong.Board = d.Named[0].Board
			}
			if alone := k.run([]sevenseas.Board{wrong.Board}, k.Timeout); alone.Verdict == judge.WrongAnswer {
				failure = alone
			}
		}
	}
	shrunk := k.shrink(failure)
	t := shrunk.best
	steady := k.steady(t)
	f := &Failure{
		Boards:   t.boards,
		Culprit:  t.firstWrong(),
		Expected: judge.Output(t.boards),
		Run:      t.run,
		Timeout:  t.limit,
		Slips:    t.Slips,
		Minimal:  steady && shrunk.minimal,
		Leaks:    steady && shrunk.leaks,
		Unsteady: !steady,
	}
	if steady {
		f.Diagnosis = d
	}
	// A program that has never finished may fail on any board.
	if steady && len(t.boards) == 1 && t.run.Ending != program.Finished && k.pace.boards > 0 {
		f.Culprit = 0
	}
	return t.Verdict, f
}
