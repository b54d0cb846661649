package check

import (
	"cmp"
	"slices"
	"sync"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/diagnose"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/pin"
	"github.com/sevenseas/sevenseas/internal/core/printout"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/core/trace"
)

// investigate pins a wrong verdict to one turn, or else shrinks the failure, which may change its verdict.
func (k *checker) investigate(failure *trial, facts *result.Facts) {
	alone := k.wrongAlone(failure)
	if alone != nil {
		if k.reportDiagnosis(alone, facts) {
			return
		}
		// The pinned board did not fail again, so the program is erratic.
		failure = alone
	}
	if k.err != nil {
		return
	}

	shrunk := k.shrink(failure)
	t := shrunk.best
	f := &result.Failure{
		Boards:   t.boards,
		Culprit:  t.firstWrong(),
		Run:      t.run,
		Timeout:  t.limit,
		Unsteady: alone != nil || !k.steady(t),
	}
	if !f.Unsteady {
		f.Minimal, f.Leaks = shrunk.minimal, shrunk.leaks
		// A board that stops the run is blamed only if other runs have finished, or else any board might do it.
		if len(t.boards) == 1 && t.run.Ending != result.Finished && k.pace.boards > 0 {
			f.Culprit = 0
		}
	}
	if k.hasAnswered && t.Has(printout.Empty) {
		t.Flaws = []printout.Flaw{{Kind: printout.Unanswered}}
	}
	facts.Verdict, facts.Output, facts.Failure = t.Verdict, t.Reading, f
}

// reportDiagnosis diagnoses a program that has misjudged one board alone, and adds the result to the facts.
// It adds nothing, and returns false, unless the pinned board fails each time that it is run alone.
func (k *checker) reportDiagnosis(alone *trial, facts *result.Facts) bool {
	d := k.diagnose(alone.answers()[0])
	// A cancelled diagnosis means nothing, so its board must not be run.
	k.err = cmp.Or(k.err, k.ctx.Err())
	t, ok := k.run([]sevenseas.Board{d.Pin.Board}, k.Timeout)
	if !ok || t.firstWrong() != 0 || !k.steady(t) {
		return false
	}
	facts.Verdict = t.Verdict
	facts.Output = t.Reading
	facts.Diagnosis = &d
	facts.Failure = &result.Failure{Boards: t.boards, Run: t.run, Timeout: t.limit, Minimal: d.Pin.Minimal}
	facts.Trace = trace.Of(d.Pin.Board, t.printed(), !d.Pin.Win && !t.run.StderrCut)
	facts.PrintsStates = k.printsStates
	return true
}

// wrongAlone returns a run of one board that the program gives the wrong verdict on, or nil.
func (k *checker) wrongAlone(failure *trial) *trial {
	answers := failure.answers()
	if failure.Has(printout.Stray) && failure.firstWrong() < 0 && k.Input == nil {
		// Stray lines ended the testing early. People often print them to hunt a wrong verdict, so look for one.
		answers = k.gather(fault.Probes(), k.stepDeadline())
	}
	if i := slices.IndexFunc(answers, judge.Answer.Wrong); i >= 0 {
		alone, ok := k.run([]sevenseas.Board{answers[i].Board}, k.Timeout)
		if ok && alone.firstWrong() == 0 {
			return alone
		}
	}
	return nil
}

// diagnose looks for the program's faults, given one answer that is wrong.
func (k *checker) diagnose(failed judge.Answer) diagnose.Diagnosis {
	answers := append([]judge.Answer{failed}, k.gather(fault.Probes(), k.stepDeadline())...)
	// The walk's time begins with its first run, after the faults have been named.
	walk := sync.OnceValue(k.stepDeadline)
	isLate := func() bool { return k.Brief || walk()() || k.err != nil }
	return diagnose.Of(k.ctx, answers, &pin.Program{
		Late: isLate,
		Ask: func(boards []sevenseas.Board) []judge.Answer {
			if len(boards) > 1 && isLate() {
				return nil
			}
			return k.gather(boards, isLate)
		},
	})
}

// gather runs the program on the boards, and returns what answers it can get before the deadline.
func (k *checker) gather(boards []sevenseas.Board, isLate deadline) (answers []judge.Answer) {
	var collect visitor
	collect = func(t *trial) bool {
		answers = append(answers, t.answers()...)
		// One crash or flood loses every answer of its run.
		if len(t.boards) > 1 && (t.Verdict == judge.RuntimeError || t.Verdict == judge.OutputLimit) {
			return k.runInParts(t.boards, isLate, collect)
		}
		return true
	}
	k.sweep(slices.Values(boards), k.nextSize(), isLate, collect)
	return answers
}
