// Package identify names the known faults that a program has, from its answers alone.
//
// A theory is a few faults. Its model is a solution that has those faults, and so predicts an
// answer for any board. The package first finds the theory that predicts most of the program's
// answers (fit.go). Its faults are named only if they give every answer, right or wrong (evidence.go).
// Every number that those steps depend on is in limits.go.
//
// Boards are known only by what is on them, so any input serves. The probes are merely the input
// that says most. docs/diagnosis.md has the method.
package identify

import (
	"cmp"
	"context"
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/judge"
)

// EnoughAnswers is how many probes, from the first, it takes to hold minTests probes for every fault.
const EnoughAnswers = 800

// A Result is what a program's answers show about the known faults. Its counts are of distinct boards.
type Result struct {
	// Named holds the faults that the program has. The one that causes most wrong answers is first.
	Named []Match
	// Suspected holds the faults that fit the answers, but whose evidence is too thin to name them.
	Suspected []Match
	// Habit is set if one rule gives every answer. No fault is then named or suspected.
	Habit Habit

	Boards, Wrong int
}

// Faults looks for known faults in the answers. If a board is answered twice, the first answer counts.
//
// A fault is named only if confirm returns true for the board that shows it, which lets a caller
// run the program on that board alone. Once ctx is done, Faults soon returns a meaningless result.
func Faults(ctx context.Context, answers []judge.Answer, confirm func(sevenseas.Board) bool) Result {
	all := solveAll(answers)
	wrong := filter(all, isWrong)
	r := Result{Habit: habitOf(all, wrong), Boards: len(all), Wrong: len(wrong)}
	// A habit gets no theory, because enough faults together can mimic a program that does not play at all.
	if wrong != nil && r.Habit == NoHabit {
		r.nameFaults(ctx, all, wrong, confirm)
	}
	return r
}

// nameFaults fits a theory to the answers, and decides for each of its faults whether to name it,
// to suspect it or to say nothing.
func (r *Result) nameFaults(ctx context.Context, all, wrong []*answer, confirm func(sevenseas.Board) bool) {
	best := fit(emptyTheory(ctx, all))
	support := best.support()
	if support == refuted {
		return
	}
	for i, m := range best.members {
		rest := best.without(i)
		switch match, hasBoard := newMatch(m, wrong, best, rest); {
		case !hasBoard:
		case support == unrefuted && m.ID != "" && match.standsAlone(best, rest) && confirm(match.Board):
			r.Named = append(r.Named, match)
		case match.Tests.Agree >= minGain && (support == unrefuted || m.Plainest().HangsOnOrder()):
			r.Suspected = append(r.Suspected, match)
		}
	}

	mostCausedFirst := func(a, b Match) int { return cmp.Compare(b.Causes, a.Causes) }
	slices.SortStableFunc(r.Named, mostCausedFirst)
	slices.SortStableFunc(r.Suspected, mostCausedFirst)
}
