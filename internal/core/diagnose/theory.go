package diagnose

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/reference"
)

// Some faults together make a game with thousands of times the states, so a search is cut short.
const budget = 3000

// A member is a fault in one of its forms.
type member struct {
	*fault.Fault
	form fault.Form
}

func modelOf(members []member) (m fault.Model) {
	for _, each := range members {
		m = m.With(each.form)
	}
	return m
}

// A fitting is what all the theories of one program's answers share.
type fitting struct {
	ctx     context.Context                            // once it is done, every change to a theory fails
	wrong   int                                        // the number of wrong answers
	sampled map[fault.Model]map[*response]sampleResult // since most samples are asked for again
	solved  map[fault.Model][]*reference.Solution      // shared by a model's theories; nil where not yet solved
}

// A theory is some faults, and the answers that their model does and does not give.
type theory struct {
	*fitting
	members      []member
	model        fault.Model
	hits, misses []*response
	solutions    []*reference.Solution // by the responses' indexes
}

// noFault returns the theory that the program is right.
func (f *fitting) noFault(all []*response) theory {
	t := theory{fitting: f, solutions: make([]*reference.Solution, len(all))}
	for _, r := range all {
		t.solutions[r.index] = &r.truth
		t.record(r)
	}
	return t
}

func (t *theory) record(r *response) {
	if t.gives(r) {
		t.hits = append(t.hits, r)
	} else {
		t.misses = append(t.misses, r)
	}
}

func (t theory) gives(r *response) bool { return t.solutions[r.index].Win == r.Win }

// solve solves a board for a model that is much like t's, so that t's verdict usually holds for it too.
func (t theory) solve(r *response, m fault.Model) reference.Solution {
	m.Budget = cmp.Or(m.Budget, budget)
	switch known := t.solutions[r.index]; {
	case known.Win && m.Takes(r.state, known.Plan), !known.Win && m.Within(&t.model):
		return reference.Solution{Win: known.Win, Plan: known.Plan} // with no state searched
	case !r.truth.Win && m.Within(new(fault.Model)):
		return r.truth
	}
	return m.Solve(r.state)
}

// with returns the theory of other members. It gives up, and returns false, once
// that has missed as many answers as bound.
func (t theory) with(members []member, bound int) (theory, bool) {
	model := modelOf(members)
	if t.solved[model] == nil {
		t.solved[model] = make([]*reference.Solution, len(t.solutions))
	}
	next := theory{fitting: t.fitting, members: members, model: model, solutions: t.solved[model]}
	for _, r := range t.all() {
		if next.solutions[r.index] == nil {
			next.solutions[r.index] = new(t.solve(r, model))
		}
		if next.record(r); len(next.misses) >= bound || t.ctx.Err() != nil {
			return next, false
		}
	}
	return next, true
}

// all returns the responses, with first those that are likeliest to tell against a change.
func (t theory) all() []*response { return slices.Concat(t.misses, t.hits) }

func (t theory) without(i int) theory {
	if len(t.members) == 1 {
		return t.noFault(t.all())
	}
	rest, _ := t.with(slices.Concat(t.members[:i], t.members[i+1:]), math.MaxInt)
	return rest
}
