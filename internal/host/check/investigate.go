package check

import (
	"cmp"
	"slices"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/diagnose"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/core/trace"
)

// investigate pins a wrong verdict to one turn, or else shrinks the failure, which may change its verdict.
func (k *checker) investigate(failure *trial, facts *result.Facts) {
	alone := k.wrongAlone(failure)
	if alone != nil {
		d := k.diagnose(alone.answers()[0])
		if k.err = cmp.Or(k.err, k.ctx.Err()); k.err != nil {
			return
		}
		if t := k.run([]sevenseas.Board{d.Pin.Board}, k.Timeout); t.firstWrong() == 0 && k.steady(t) {
			facts.Verdict, facts.Output, facts.Diagnosis = t.Verdict, t.Reading, &d
			facts.Failure = &result.Failure{Boards: t.boards, Run: t.run, Timeout: t.limit, Minimal: d.Pin.Minimal}
			facts.Trace = trace.Of(d.Pin.Board, t.run.Stdout+"\n"+t.run.Stderr, !d.Pin.Win && !t.run.StderrCut)
			return
		}
		failure = alone // the pinned board has passed, so the program is erratic
	}

	shrunk := k.shrink(failure)
	t := shrunk.best
	f := &result.Failure{Boards: t.boards, Culprit: t.firstWrong(), Run: t.run, Timeout: t.limit, Unsteady: !k.steady(t), Erratic: alone != nil}
	if !f.Unsteady {
		f.Minimal, f.Leaks = shrunk.minimal, shrunk.leaks
		// A program that has never finished may fail on any board.
		if len(t.boards) == 1 && t.run.Ending != result.Finished && k.pace.boards > 0 {
			f.Culprit = 0
		}
	}
	if k.hasAnswered && t.Has(judge.Empty) {
		t.Flaws = []judge.Flaw{{Kind: judge.Unanswered}}
	}
	facts.Verdict, facts.Output, facts.Failure = t.Verdict, t.Reading, f
}

// A program has this long to answer the probes, the suite if those show little, and the walk.
const (
	probeTime = 20 * time.Second
	suiteTime = 3 * time.Second
	walkTime  = 15 * time.Second
)

// wrongAlone returns a run of one board that the program gives the wrong verdict on, or nil.
func (k *checker) wrongAlone(failure *trial) *trial {
	answers := failure.answers()
	if failure.Has(judge.Stray) && failure.firstWrong() < 0 && k.Input == nil {
		// Stray lines ended the testing, and are often there to find a wrong verdict.
		answers = k.gather(fault.Probes(), k.deadlineIn(suiteTime))
	}
	if i := slices.IndexFunc(answers, diagnose.Answer.Wrong); i >= 0 {
		if alone := k.run([]sevenseas.Board{answers[i].Board}, k.Timeout); alone.firstWrong() == 0 {
			return alone
		}
	}
	return nil
}

// diagnose looks for the program's faults, given one answer that is wrong.
func (k *checker) diagnose(failed diagnose.Answer) diagnose.Diagnosis {
	const fewWrong = 30 // too few to name a fault by
	answers := append([]diagnose.Answer{failed}, k.gather(fault.Probes(), k.deadlineIn(probeTime))...)
	if wrong := slices.DeleteFunc(slices.Clone(answers), func(a diagnose.Answer) bool { return !a.Wrong() }); len(wrong) < fewWrong {
		answers = append(answers, k.gather(suiteBoards().all, k.deadlineIn(suiteTime))...)
	}

	// Only the program's own time counts, and not ours between its runs.
	left := walkTime
	if k.Brief {
		left = 0
	}
	return diagnose.Of(k.ctx, answers, &diagnose.Program{
		Ask: func(boards []sevenseas.Board) []diagnose.Answer {
			start := k.now()
			defer func() { left -= k.now().Sub(start) }()
			if left <= 0 && len(boards) > 1 {
				return nil
			}
			return k.gather(boards, deadline{start.Add(left)})
		},
		Late: func() bool { return left <= 0 || k.err != nil },
	})
}

// gather returns what answers it can get in the time.
func (k *checker) gather(boards []sevenseas.Board, until deadline) (answers []diagnose.Answer) {
	const smallest = 8 // of the runs worth halving
	var collect func(*trial) bool
	collect = func(t *trial) bool {
		answers = append(answers, t.answers()...)
		// One crash or flood costs a whole run its answers.
		if half := len(t.boards) / 2; (t.Verdict == judge.RuntimeError || t.Verdict == judge.OutputLimit) && len(t.boards) >= smallest && !k.past(until, 0) {
			collect(k.run(t.boards[:half], k.Timeout))
			collect(k.run(t.boards[half:], k.Timeout))
		}
		return true
	}
	k.sweep(slices.Values(boards), k.pace.size(), collect, func(grace time.Duration) bool { return k.past(until, grace) })
	return answers
}
