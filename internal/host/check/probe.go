package check

import (
	"slices"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/diagnose"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
)

// A program has this long to answer the probes and, if those show little, the suite.
const (
	probeTime = 20 * time.Second
	suiteTime = 3 * time.Second
)

// fewWrong is too few wrong answers to see what they share.
const fewWrong = 30

// diagnose looks for the program's faults, given one answer that is wrong.
func (k *checker) diagnose(failed diagnose.Answer) *diagnose.Diagnosis {
	answers := append([]diagnose.Answer{failed}, k.gather(fault.Probes(), probeTime)...)
	d := diagnose.Of(answers)
	if d.Named == nil && d.Suspected == nil && d.Wrong < fewWrong {
		d = diagnose.Of(append(answers, k.gather(knownBoards(), suiteTime)...))
	}

	// A name needs a board that fails by itself, and not only after others.
	d.Confirm(func(f *diagnose.Finding) bool {
		if !k.misjudges(f.Board) {
			return false
		}
		k.trim(f)
		return true
	})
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
	k.sweep(slices.Values(boards), k.pace.size(), until, collect)
	return answers
}

// misjudges reports whether the program gives the wrong verdict on b alone.
func (k *checker) misjudges(b sevenseas.Board) bool {
	return slices.ContainsFunc(k.run([]sevenseas.Board{b}, k.Timeout).answers(), diagnose.Answer.Wrong)
}

// trim takes pieces from a finding's board for as long as it shows the fault.
func (k *checker) trim(f *diagnose.Finding) {
	for before := (sevenseas.Board{}); before != f.Board; {
		before = f.Board
		for _, c := range gen.Removable(before) {
			if smaller := gen.Without(f.Board, c); f.Shows(smaller) && k.misjudges(smaller) {
				f.Board = smaller
			}
		}
	}
}
