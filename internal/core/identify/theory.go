package identify

import (
	"context"
	"math"
	"slices"

	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/reference"
)

// A member is a fault in one of its forms.
type member struct {
	*fault.Fault
	form fault.Form
}

// modelOf returns the solution that has all the members' faults.
func modelOf(members []member) (model fault.Model) {
	for _, m := range members {
		model = model.With(m.form)
	}
	return model
}

// A theory is some faults that a program may have. Its misses are the program's answers that its model does not predict.
type theory struct {
	ctx       context.Context // Once it is done, every change to the theory fails.
	all       []*answer
	members   []member
	model     fault.Model
	misses    []*answer
	solutions []reference.Solution // These are the model's, by the answers' indexes.
}

// emptyTheory returns the theory that the program has no fault.
func emptyTheory(ctx context.Context, all []*answer) theory {
	t := theory{ctx: ctx, all: all, misses: filter(all, isWrong), solutions: make([]reference.Solution, len(all))}
	for _, a := range all {
		t.solutions[a.index] = a.truth
	}
	return t
}

// wins reports whether the theory's model calls the answer's board a win.
func (t theory) wins(a *answer) bool { return t.solutions[a.index].Win }

// predicts reports whether the theory's model answers as the program did.
func (t theory) predicts(a *answer) bool { return t.wins(a) == a.Win }

// has reports whether the theory already holds the mistake that f stands for.
func (t theory) has(f *fault.Fault) bool {
	return slices.ContainsFunc(t.members, func(m member) bool { return m.SameMistake(f) })
}

// missesFirst orders some answers so that a bad change to the theory shows itself early.
func (t theory) missesFirst(answers []*answer) []*answer {
	return append(filter(answers, func(a *answer) bool { return !t.predicts(a) }), filter(answers, t.predicts)...)
}

// solve returns the solution of model m for an answer's board. The model is much like t's, so it
// can often be shown to keep t's verdict or the true one, which saves a search.
func (t theory) solve(a *answer, m fault.Model) reference.Solution {
	switch known := t.solutions[a.index]; {
	case known.Win && m.Takes(a.state, known.Plan), !known.Win && m.Within(&t.model):
		return reference.Solution{Win: known.Win, Plan: known.Plan} // No state was searched.
	case !a.truth.Win && m.Within(new(fault.Model)):
		return a.truth
	}
	m.Budget = searchBudget
	s := m.Solve(a.state)
	if !s.Win && s.States > searchBudget {
		s.Win = a.Win || t.wins(a) // Assume a win if the program or t found one. [theory.support] verifies that later.
	}
	return s
}

// withMembers returns the theory that has these members in place of t's, if it has fewer misses than the bound.
func (t theory) withMembers(members []member, bound int) (theory, bool) {
	next := theory{t.ctx, t.all, members, modelOf(members), nil, make([]reference.Solution, len(t.all))}
	for _, a := range t.missesFirst(t.all) {
		next.solutions[a.index] = t.solve(a, next.model)
		if !next.predicts(a) {
			next.misses = append(next.misses, a)
		}
		if len(next.misses) >= bound || t.ctx.Err() != nil {
			return t, false
		}
	}
	return next, true
}

// without returns t with member i dropped.
func (t theory) without(i int) theory {
	rest, _ := t.withMembers(slices.Concat(t.members[:i], t.members[i+1:]), math.MaxInt)
	return rest
}
