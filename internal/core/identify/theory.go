package identify

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/reference"
	"github.com/sevenseas/sevenseas/internal/core/tally"
)

// searchBudget is the most states that a model's search may see. Some faults together make a game
// with thousands of times as many states as the true one.
const searchBudget = 3000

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

// A fitting holds what all the theories about one program share.
type fitting struct {
	ctx          context.Context // Once it is done, every change to a theory fails.
	wrongAnswers int

	// sampled remembers each model's results on sampled answers, since most are asked for again.
	sampled map[fault.Model]map[*answer]sampleResult
	// solved remembers each model's solutions by the answers' indexes, with nil for those not yet solved.
	solved map[fault.Model][]*reference.Solution
}

// newFitting starts the search for a theory of a program that has so many wrong answers.
func newFitting(ctx context.Context, wrongAnswers int) *fitting {
	return &fitting{
		ctx:          ctx,
		wrongAnswers: wrongAnswers,
		sampled:      map[fault.Model]map[*answer]sampleResult{},
		solved:       map[fault.Model][]*reference.Solution{},
	}
}

// A theory is a guess at a program's faults. Its hits are the program's answers that its model
// predicts, and its misses are the others.
type theory struct {
	*fitting
	members      []member
	model        fault.Model
	hits, misses []*answer
	solutions    []*reference.Solution // the model's, by the answers' indexes
}

// emptyTheory returns the theory that the program has no fault.
func (f *fitting) emptyTheory(all []*answer) theory {
	t := theory{fitting: f, solutions: make([]*reference.Solution, len(all))}
	for _, a := range all {
		t.solutions[a.index] = &a.truth
		t.record(a)
	}
	return t
}

// record adds an answer, whose board the model has solved, to the hits or the misses.
func (t *theory) record(a *answer) {
	if t.predicts(a) {
		t.hits = append(t.hits, a)
	} else {
		t.misses = append(t.misses, a)
	}
}

// wins reports whether the theory's model calls the answer's board a win.
func (t theory) wins(a *answer) bool { return t.solutions[a.index].Win }

// predicts reports whether the theory's model answers as the program did.
func (t theory) predicts(a *answer) bool { return t.wins(a) == a.Win }

// tally counts how many of the answers the theory predicts.
func (t theory) tally(answers []*answer) (count tally.Tally) {
	for _, a := range answers {
		count.Count(t.predicts(a))
	}
	return count
}

// has reports whether the theory already holds the mistake that f stands for.
func (t theory) has(f *fault.Fault) bool {
	return slices.ContainsFunc(t.members, func(m member) bool { return m.SameMistake(f) })
}

// all returns every answer. The misses come first, since they are likeliest to count against a change.
func (t theory) all() []*answer { return slices.Concat(t.misses, t.hits) }

// solve returns the solution of model m for an answer's board. The model is much like t's, so it
// can often be shown to keep t's verdict or the true one, which saves a search.
func (t theory) solve(a *answer, m fault.Model) reference.Solution {
	m.Budget = cmp.Or(m.Budget, searchBudget)
	switch known := t.solutions[a.index]; {
	case known.Win && m.Takes(a.state, known.Plan), !known.Win && m.Within(&t.model):
		// The count of states is left at 0, since none was searched.
		return reference.Solution{Win: known.Win, Plan: known.Plan}
	case !a.truth.Win && m.Within(new(fault.Model)):
		return a.truth
	}
	return m.Solve(a.state)
}

// withMembers returns the theory that has these members in place of t's. Once that has missed as
// many answers as bound, it stops, and returns the unfinished theory and false.
func (t theory) withMembers(members []member, bound int) (theory, bool) {
	model := modelOf(members)
	if t.solved[model] == nil {
		t.solved[model] = make([]*reference.Solution, len(t.solutions))
	}
	next := theory{fitting: t.fitting, members: members, model: model, solutions: t.solved[model]}
	for _, a := range t.all() {
		if next.solutions[a.index] == nil {
			s := t.solve(a, model)
			// A search that ran out of budget is assumed to find the program's win. [theory.support] verifies that later.
			s.Win = s.Win || a.Win && s.States > searchBudget
			next.solutions[a.index] = &s
		}
		next.record(a)
		if len(next.misses) >= bound || t.ctx.Err() != nil {
			return next, false
		}
	}
	return next, true
}

// without returns t with member i dropped.
func (t theory) without(i int) theory {
	if len(t.members) == 1 {
		return t.emptyTheory(t.all())
	}
	rest, _ := t.withMembers(slices.Concat(t.members[:i], t.members[i+1:]), math.MaxInt)
	return rest
}
