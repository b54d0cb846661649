// Package check runs someone's solution: it tests the program, shrinks its first
// failure, and gathers the answers that a diagnosis needs.
package check

import (
	"context"
	"iter"
	"sync/atomic"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/diagnose"
	"github.com/sevenseas/sevenseas/internal/gen"
	"github.com/sevenseas/sevenseas/internal/judge"
	"github.com/sevenseas/sevenseas/internal/program"
	"github.com/sevenseas/sevenseas/internal/suite"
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

	// Input, if not nil, yields the only boards to test.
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
	spent   time.Duration // by the program, in all
	err     error         // once set, nothing more is run
}

// Run checks the program. An error means that it could not be run, or that ctx
// was cancelled.
func Run(ctx context.Context, p Runner, s Settings, progress *Progress) (Report, error) {
	k := &checker{Settings: s, Progress: progress, ctx: ctx, program: p, pace: pace{timeout: s.Timeout}}
	failure := k.test()
	r := Report{Verdict: judge.Accepted, Seed: k.Seed, Boards: int(k.Tried.Load())}
	r.Partial = k.Input == nil && r.Boards < len(knownBoards())
	if failure != nil {
		k.Failed.Store(true)
		k.investigate(failure, &r)
	}
	return r, k.err
}

// test returns the first failure, or nil. Wrong white space might hide worse,
// so it counts only if nothing else is found.
func (k *checker) test() (failure *trial) {
	visit := func(t *trial) bool {
		if !t.recounted && k.err == nil {
			k.Tried.Add(int64(len(t.boards)))
		}
		if t.Verdict != judge.Accepted && (failure == nil || t.Verdict != judge.PresentationError) {
			failure = t
		}
		return t.Verdict == judge.Accepted || t.Verdict == judge.PresentationError
	}
	boards, first := iter.Seq[sevenseas.Board](k.inputBoards), maxBatch // as one run, in case it leaks state
	if k.Input == nil {
		boards, first = testBoards(k.Seed), len(suite.Sample())
	}
	k.sweep(limited(boards, k.Boards), first, k.deadlineIn(k.Duration), visit)
	return failure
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
	k.spent += run.Took
	if run.Ending == program.Finished {
		k.pace.note(len(boards), run.Took)
	}
	return t
}

// investigate fills in the report of a failure.
func (k *checker) investigate(failure *trial, r *Report) {
	var d *diagnose.Diagnosis
	if failure.Verdict == judge.WrongAnswer && failure.Wins != nil {
		if wrong := failure.answers()[failure.culprit()]; k.misjudges(wrong.Board) {
			// The user's own board is the one to shrink. Otherwise the chief fault's is small already.
			if d = k.diagnose(wrong); d.Named != nil && k.Input == nil {
				wrong.Board = d.Named[0].Board
			}
			if alone := k.run([]sevenseas.Board{wrong.Board}, k.Timeout); alone.Verdict == judge.WrongAnswer {
				failure = alone
			}
		}
	}
	t, minimal := k.shrink(failure)
	steady := k.steady(t)
	r.Verdict = t.Verdict
	r.Failure = &Failure{
		Boards:   t.boards,
		Expected: judge.Output(t.boards),
		Run:      t.run,
		Timeout:  k.Timeout,
		Slips:    t.Slips,
		Culprit:  t.culprit(),
		Minimal:  minimal && steady,
		Unsteady: !steady,
	}
	f := r.Failure
	f.Leaks = steady && len(t.boards) > 1 && len(f.Slips) == 0 && t.Verdict != judge.OutputLimit
	if steady {
		f.Diagnosis = d
	}
}
