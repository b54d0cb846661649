// Package check finds out why someone's solution is wrong: it tests the program,
// shrinks its first failure, and looks for the misreading that explains it.
package check

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/gen"
	"github.com/sevenseas/sevenseas/internal/judge"
	"github.com/sevenseas/sevenseas/internal/program"
	"github.com/sevenseas/sevenseas/internal/suite"
)

// A Runner runs the program under test on one input.
type Runner interface {
	Run(ctx context.Context, input string, limit time.Duration) (program.Run, error)
}

// A Check is one check of one program: its settings, and its progress.
type Check struct {
	Seed     gen.Seed
	Boards   int               // the most to test, or 0 for no limit
	Duration time.Duration     // of the testing, or 0 for no limit
	Timeout  time.Duration     // of one run
	Input    []sevenseas.Board // if not nil, the only boards to test

	// Tried counts the boards tested so far, and Failed is set once one fails.
	Tried  atomic.Int64
	Failed atomic.Bool
}

// A checker is a check in progress.
type checker struct {
	*Check
	ctx     context.Context
	program Runner
	pace    pace
	spent   time.Duration // by the program, in all
	err     error         // once set, nothing more is run

	answers []answer // the clear answers that the program has given
}

// maxAnswers bounds a long check's memory. It is far more than the suite, and a
// program that gets the suite right plays no misread game.
const maxAnswers = 100_000

// An answer is the program's verdict on a board.
type answer struct {
	board sevenseas.Board
	win   bool
}

// Run checks the program. An error means that it could not be run, or that ctx
// was cancelled.
func (c *Check) Run(ctx context.Context, p Runner) (Report, error) {
	k := &checker{Check: c, ctx: ctx, program: p, pace: pace{timeout: c.Timeout}}
	failure := k.test()
	r := Report{Verdict: Accepted, Seed: c.Seed, Boards: int(c.Tried.Load())}
	r.Partial = c.Input == nil && r.Boards < len(knownBoards())
	if failure != nil {
		c.Failed.Store(true)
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
		if t.verdict != Accepted && (failure == nil || t.verdict != PresentationError) {
			failure = t
		}
		return t.verdict == Accepted || t.verdict == PresentationError
	}
	boards, first := slices.Values(k.Input), len(k.Input) // as one run, in case it leaks state
	if k.Input == nil {
		boards, first = testBoards(k.Seed), len(suite.Sample())
	}
	k.sweep(limited(boards, k.Boards), first, deadlineIn(k.Duration), visit)
	return failure
}

// run runs the program once, and notes how fast it was and what it answered.
func (k *checker) run(boards []sevenseas.Board, limit time.Duration) *trial {
	var run program.Run
	if k.err == nil {
		run, k.err = k.program.Run(k.ctx, judge.Input(boards), limit)
	}
	if k.err != nil {
		return &trial{boards: boards, verdict: Accepted} // nothing to pursue, and Run reports the error
	}
	t := newTrial(boards, run)
	k.spent += run.Took
	if run.Ending == program.Finished {
		k.pace.note(len(boards), run.Took)
	}
	if len(k.answers) < maxAnswers+len(k.Input) {
		for i, win := range t.answers {
			k.answers = append(k.answers, answer{boards[i], win})
		}
	}
	return t
}

// investigate fills in the report of a failure.
func (k *checker) investigate(failure *trial, r *Report) {
	t, minimal := k.shrink(failure)
	steady := k.steady(t)
	r.Verdict = t.verdict
	r.Failure = &Failure{
		Boards:   t.boards,
		Expected: t.expected,
		Run:      t.run,
		Timeout:  k.Timeout,
		Slips:    slips(t),
		Culprit:  t.culprit(),
		Minimal:  minimal && steady,
		Unsteady: !steady,
	}
	f := r.Failure
	f.Leaks = steady && len(t.boards) > 1 && len(f.Slips) == 0 && t.verdict != OutputLimit
	if t.verdict == WrongAnswer && t.answers != nil && len(t.boards) == 1 && steady {
		f.Diagnosis, f.NoneFits = k.diagnose(t.boards[0])
		f.Undecided = f.Diagnosis == nil && !f.NoneFits
	}
}
