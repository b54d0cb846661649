package diagnose

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/reference"
)

const (
	// maxMembers keeps a theory from fitting a program that is simply broken.
	maxMembers = 5
	// minGain is how many more answers a fault must give to earn its place.
	minGain = 3
	chunk   = 64 // answers between two looks at whether to give up

	// Some faults together make a game with thousands of times the states, so a search is cut short.
	budget = 3000
)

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
	ctx      context.Context                    // once it is done, every change to a theory fails
	verdicts map[fault.Model]map[*response]bool // on samples, since most are asked for again
	atLeast  map[fault.Model]int                // the misses of each model that has been tried on all the answers
}

// A theory is some faults, and the answers that their model does and does not give.
type theory struct {
	*fitting
	members      []member
	model        fault.Model
	hits, misses []*response
	solutions    []reference.Solution // by the responses' indexes
}

// noFault returns the theory that the program is right.
func (f *fitting) noFault(all []*response) theory {
	t := theory{fitting: f, solutions: make([]reference.Solution, len(all))}
	for _, r := range all {
		t.record(r, r.truth)
	}
	return t
}

func (t *theory) record(r *response, s reference.Solution) {
	if t.solutions[r.index] = s; s.Win == r.Win {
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
		return known
	case !r.truth.Win && m.Within(new(fault.Model)):
		return r.truth
	}
	return m.Solve(r.state)
}

// with returns the theory of other members. It gives up, and returns false, once
// that has missed as many answers as bound.
func (t theory) with(members []member, bound int) (theory, bool) {
	next := theory{fitting: t.fitting, members: members, model: modelOf(members), solutions: make([]reference.Solution, len(t.solutions))}
	if t.atLeast[next.model] >= bound {
		return next, false
	}
	defer func() { t.atLeast[next.model] = len(next.misses) }()
	for some := range slices.Chunk(t.all(), chunk) {
		for i, s := range each(some, func(r *response) reference.Solution { return t.solve(r, next.model) }) {
			next.record(some[i], s)
		}
		if len(next.misses) >= bound || t.ctx.Err() != nil {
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

// fit returns the best theory that it finds, and that theory without each of its members.
func fit(ctx context.Context, all []*response) (best theory, rests []theory) {
	f := &fitting{ctx, map[fault.Model]map[*response]bool{}, map[fault.Model]int{}}
	return f.noFault(all).settled()
}

// among reports whether f is a member. Faults with the same advice are forms of one thing.
func among(members []member, f *fault.Fault) bool {
	return slices.ContainsFunc(members, func(m member) bool { return m.Advice == f.Advice })
}

// settled adds the fault that helps most for as long as one does. An early choice
// may only have stood in for later ones, so each is then made again.
func (t theory) settled() (best theory, rests []theory) {
	for changed := true; changed && t.ctx.Err() == nil; {
		if len(t.members) < maxMembers {
			if next, ok := t.grown(anyFault, len(t.misses)-minGain+1); ok {
				t = next.refined()
				continue
			}
		}
		t, rests, changed = t.revised()
	}
	return t, rests
}

// farOff reports whether t misses most of the wrong answers. Then the chief fault is
// likely on no list, and making the choices again would cost much and gain nothing.
func (t theory) farOff() bool {
	wrong := filter(t.all(), func(r *response) bool { return r.wrong })
	return 5*len(t.misses) > 3*len(wrong)
}

// refined returns t with each member in its best form. Samples cannot tell close ones apart.
func (t theory) refined() theory {
	if t.farOff() {
		return t
	}
	for i, m := range t.members {
		members, misses := slices.Clone(t.members), sample(t.misses)
		for _, form := range top(m.Forms, 2*shortlist, func(form fault.Form) float64 {
			members[i].form = form
			return t.share(misses, modelOf(members))
		}) {
			members = slices.Clone(t.members)
			members[i].form = form
			if next, ok := t.with(members, len(t.misses)-len(t.misses)/8); ok {
				t = next
			}
		}
	}
	return t
}

// revised returns t with a member dropped or replaced, if that is better. If not, it returns t without each.
func (t theory) revised() (next theory, rests []theory, changed bool) {
	for i := range t.members {
		rest := t.without(i)
		if t.ctx.Err() != nil {
			break
		}
		if len(rest.misses) < len(t.misses)+minGain {
			return rest, nil, true
		}
		if rests = append(rests, rest); t.farOff() {
			continue
		}
		if next, ok := rest.grown(anyFault, len(t.misses)-minGain+1); ok {
			return next.refined(), nil, true
		}
	}
	return t, rests, false
}

func anyFault(*fault.Fault) bool { return true }
