// Package identify names the known faults that a program has, from its answers alone.
//
// A theory is a few faults. Its model is a solution that has those faults, and so predicts an
// answer for any board. The package first finds the theory that predicts most of the program's
// answers (fit.go). Then it tests each fault of that theory alone, on the boards where the fault
// decides the verdict and on their twins, where it does not (evidence.go).
//
// Boards are known only by what is on them, so any input serves. The probes are merely the input
// that says most. docs/diagnosis.md has the method.
package identify

import (
	"cmp"
	"context"
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/judge"
)

// MaxAnswers is how many answers [Faults] looks at, which bounds its time.
const MaxAnswers = 10_000

// EnoughAnswers is how many of the probes a program must answer to have been asked enough about
// every fault. That many hold minTests probes for each.
const EnoughAnswers = 800

// A Result is what a program's answers show about the known faults. Its counts are of distinct boards.
type Result struct {
	// Named holds the faults that the program has. The one that causes most wrong answers is first.
	Named []Match
	// Suspected holds the faults that no answer refutes, but whose evidence is too thin to name them.
	Suspected []Match
	// Habit is set if one rule gives every answer. No fault is then named or suspected.
	Habit Habit

	Boards, Wrong int
	FalseWins     int // wrong answers that call a loss a win; the others are missed wins
	Unexplained   int // wrong answers that no named fault predicts
}

// Faults looks for known faults in the answers. If a board is answered twice, the first answer counts.
//
// A fault is named only if confirm returns true for the board that shows it, which lets a caller
// run the program on that board alone. Once ctx is done, Faults soon returns a meaningless result.
func Faults(ctx context.Context, answers []judge.Answer, confirm func(sevenseas.Board) bool) Result {
	all := solveAll(answers)
	wrong := filter(all, isWrong)
	r := Result{
		Habit:       habitOf(all, wrong),
		Boards:      len(all),
		Wrong:       len(wrong),
		FalseWins:   len(filter(wrong, callsWin)),
		Unexplained: len(wrong),
	}
	// A habit gets no theory, because enough faults together can mimic a program that does not play at all.
	if wrong != nil && r.Habit == NoHabit {
		r.nameFaults(ctx, all, wrong, confirm)
	}
	return r
}

// nameFaults fits a theory to the answers, and decides for each of its faults whether to name it,
// to suspect it or to say nothing.
func (r *Result) nameFaults(ctx context.Context, all, wrong []*answer, confirm func(sevenseas.Board) bool) {
	findTwins(all)
	best, withoutEach := fit(ctx, all, wrong)
	if ctx.Err() != nil {
		return
	}

	// A theory that misses more than a third of the wrong answers is too poor to base a suspicion on.
	maySuspect := len(best.misses) <= len(wrong)/3
	var named []member
	for i, m := range best.members {
		match, hasBoard := newMatch(m, wrong, best, withoutEach[i])
		if !hasBoard {
			continue
		}
		switch {
		case match.ID != "" && match.convincing() && confirm(match.Board):
			r.Named = append(r.Named, match)
			named = append(named, m)
		case maySuspect && match.suggestive():
			r.Suspected = append(r.Suspected, match)
		}
	}
	r.Suspected = slices.DeleteFunc(r.Suspected, func(m Match) bool { return m.refutedBy(all, modelOf(named)) })

	mostCausedFirst := func(a, b Match) int { return cmp.Compare(b.Causes, a.Causes) }
	slices.SortStableFunc(r.Named, mostCausedFirst)
	slices.SortStableFunc(r.Suspected, mostCausedFirst)

	allNamed := len(named) == len(best.members)
	r.Unexplained = len(filter(wrong, func(a *answer) bool {
		explained := allNamed && best.predicts(a) || couldCause(named, a)
		return !explained
	}))
}

// couldCause reports whether the faults could cause the answer, either all together or one alone.
// One fault at a time may take any of its forms.
func couldCause(members []member, a *answer) bool {
	for i, m := range members {
		others := modelOf(slices.Concat(members[:i], members[i+1:]))
		if a.predictedBy(others.With(m.form)) ||
			someFormPredicts(m.Fault, others, a) ||
			someFormPredicts(m.Fault, fault.Model{}, a) {
			return true
		}
	}
	return false
}

// someFormPredicts reports whether adding some form of f to the base model makes it predict the answer.
func someFormPredicts(f *fault.Fault, base fault.Model, a *answer) bool {
	return !f.Always(base, a.state, !a.Win)
}
