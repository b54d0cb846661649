package check

import (
	"slices"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/diagnose"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/report"
)

// investigate diagnoses and shrinks a failure, which may change its verdict.
func (k *checker) investigate(failure *trial, facts *report.Facts) {
	var d *diagnose.Diagnosis
	if i := failure.firstWrong(); i >= 0 {
		if alone := k.run(failure.boards[i:i+1], k.Timeout); alone.firstWrong() == 0 {
			failure, d = alone, k.diagnose(alone.answers()[0])
		}
	}
	// The user's own board is the one to shrink. Otherwise the chief fault's is small already.
	if d != nil && d.Named != nil && k.Input == nil {
		if alone := k.run([]sevenseas.Board{d.Named[0].Board}, k.Timeout); alone.firstWrong() == 0 {
			failure = alone
		}
	}

	shrunk := k.shrink(failure)
	t := shrunk.best
	f := &report.Failure{Boards: t.boards, Culprit: t.firstWrong(), Run: t.run, Timeout: t.limit, Unsteady: !k.steady(t)}
	if !f.Unsteady {
		f.Minimal, f.Leaks, facts.Diagnosis = shrunk.minimal, shrunk.leaks, d
		// A program that has never finished may fail on any board.
		if len(t.boards) == 1 && t.run.Ending != judge.Finished && k.pace.boards > 0 {
			f.Culprit = 0
		}
	}
	if k.hasAnswered && t.Has(judge.Empty) {
		t.Flaws = []judge.Flaw{{Kind: judge.Unanswered}}
	}
	facts.Verdict, facts.Output, facts.Failure = t.Verdict, t.Reading, f
}

// A program has this long to answer the probes and, if those show little, the suite.
const (
	probeTime = 20 * time.Second
	suiteTime = 3 * time.Second
)

// fewWrong is too few wrong answers to see what they share.
const fewWrong = 30

// diagnose looks for the program's faults, given one answer that is wrong.
func (k *checker) diagnose(failed diagnose.Answer) *diagnose.Diagnosis {
	ask := func(boards []sevenseas.Board) []diagnose.Answer { return k.run(boards, k.Timeout).answers() }
	answers := append([]diagnose.Answer{failed}, k.gather(fault.Probes(), probeTime)...)
	d := diagnose.Of(answers, ask)
	if d.Named == nil && d.Suspected == nil && d.Wrong < fewWrong {
		d = diagnose.Of(append(answers, k.gather(knownBoards(), suiteTime)...), ask)
	}
	return &d
}

// gather returns what answers it can get in the time.
func (k *checker) gather(boards []sevenseas.Board, allowed time.Duration) (answers []diagnose.Answer) {
	const smallest = 8 // of the runs worth halving
	until := k.deadlineIn(allowed)
	var collect func(*trial) bool
	collect = func(t *trial) bool {
		answers = append(answers, t.answers()...)
		// One crash costs a whole run its answers.
		if half := len(t.boards) / 2; t.Verdict == judge.RuntimeError && len(t.boards) >= smallest && !k.past(until, 0) {
			collect(k.run(t.boards[:half], k.Timeout))
			collect(k.run(t.boards[half:], k.Timeout))
		}
		return true
	}
	k.sweep(slices.Values(boards), k.pace.size(), collect, func(grace time.Duration) bool { return k.past(until, grace) })
	return answers
}
