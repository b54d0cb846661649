package diagnose

import (
	"cmp"
	"math"
	"slices"

	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/reference"
	"github.com/sevenseas/sevenseas/internal/engine/draw"
)

const (
	// maxMembers keeps a theory from fitting a program that is simply broken.
	maxMembers = 5
	// minGain is how many more answers a fault must give to earn its place.
	minGain  = 3
	restarts = 2

	// Some faults together make a game with thousands of times the states, so a sample's searches are cut short.
	sampleBudget = 300

	// Every fault is tried on samples of this size, and the most promising few on all the answers.
	sampleSize = 64
	shortlist  = 4

	// A fault is ranked by so many of its forms. The later ones differ mostly in the order of moves.
	rankedForms = 3
	// A form is dropped if it gives too few of the first so many answers of a sample.
	firstLook = 12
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

// A theory is some faults, and the answers that their model does and does not give.
type theory struct {
	members      []member
	model        fault.Model
	hits, misses []*response
	solutions    map[*response]reference.Solution
}

// noFault returns the theory that the program is right.
func noFault(all []*response) theory {
	t := theory{solutions: map[*response]reference.Solution{}}
	for _, r := range all {
		truth := r.Board.Solve()
		t.record(r, reference.Solution{Win: truth.Win, Plan: truth.Plan})
	}
	return t
}

func (t *theory) record(r *response, s reference.Solution) {
	if t.solutions[r] = s; s.Win == r.Win {
		t.hits = append(t.hits, r)
	} else {
		t.misses = append(t.misses, r)
	}
}

func (t theory) gives(r *response) bool { return t.solutions[r].Win == r.Win }

// solve solves a board for a model that is much like t's, so that t's win is usually its win too.
func (t theory) solve(r *response, m fault.Model) reference.Solution {
	if known := t.solutions[r]; known.Win && m.Takes(r.state, known.Plan) {
		return known
	}
	return m.Solve(r.state)
}

// with returns the theory of other members. It gives up, and returns false, once
// that has missed as many answers as bound.
func (t theory) with(members []member, bound int) (theory, bool) {
	next := theory{members: members, model: modelOf(members), solutions: map[*response]reference.Solution{}}
	for some := range slices.Chunk(t.all(), sampleSize) {
		for i, s := range each(some, func(r *response) reference.Solution { return t.solve(r, next.model) }) {
			next.record(some[i], s)
		}
		if len(next.misses) >= bound {
			return next, false
		}
	}
	return next, true
}

// all returns the responses, with first those that are likeliest to tell against a change.
func (t theory) all() []*response { return slices.Concat(t.misses, t.hits) }

func (t theory) without(i int) theory {
	if len(t.members) == 1 {
		return noFault(t.all())
	}
	rest, _ := t.with(slices.Concat(t.members[:i], t.members[i+1:]), math.MaxInt)
	return rest
}

// fit returns the best theory that it finds, and that theory without each of its members.
func fit(all []*response) (best theory, rests []theory) {
	none := noFault(all)
	best, rests = none.settled()
	// The fault that does best alone may lead away from others that do better together.
	for tried, try := best.members, 0; try < restarts && len(best.misses) > len(none.misses)/10; try++ {
		start, ok := none.grown(func(f *fault.Fault) bool { return !among(tried, f) }, 2*len(none.misses))
		if !ok {
			break
		}
		tried = slices.Concat(tried, start.members)
		if other, otherRests := start.settled(); len(other.misses)+minGain <= len(best.misses) {
			best, rests = other, otherRests
		}
	}
	return best, rests
}

// among reports whether f is a member. Faults with the same advice are forms of one thing.
func among(members []member, f *fault.Fault) bool {
	return slices.ContainsFunc(members, func(m member) bool { return m.Advice == f.Advice })
}

// settled adds the fault that helps most for as long as one does. An early choice
// may only have stood in for later ones, so each is then made again.
func (t theory) settled() (best theory, rests []theory) {
	for changed := true; changed; {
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

// refined returns t with each member in its best form. Samples cannot tell close ones apart.
func (t theory) refined() theory {
	for i, m := range t.members {
		for _, form := range m.Forms {
			members := slices.Clone(t.members)
			members[i].form = form
			if model := modelOf(members); model == t.model || t.share(sample(t.misses), model) == 0 {
				continue
			}
			if next, ok := t.with(members, len(t.misses)); ok {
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
		if len(rest.misses) < len(t.misses)+minGain {
			return rest, nil, true
		}
		if next, ok := rest.grown(anyFault, len(t.misses)-minGain+1); ok {
			return next.refined(), nil, true
		}
		rests = append(rests, rest)
	}
	return t, rests, false
}

func anyFault(*fault.Fault) bool { return true }

// grown returns t with the one allowed fault that fits best, if that misses fewer answers than bound.
func (t theory) grown(allowed func(*fault.Fault) bool, bound int) (best theory, found bool) {
	if bound <= 0 {
		return t, false
	}
	misses, hits, needed := sample(t.misses), sample(t.hits), float64(len(t.misses)-bound)
	// promise estimates how many more answers the model would give with the form.
	promise := func(form fault.Form) float64 {
		model := t.model.With(form)
		if t.share(misses[:min(len(misses), firstLook)], model)*float64(len(t.misses)) < needed/4 {
			return 0
		}
		won := t.share(misses, model) * float64(len(t.misses))
		if won == 0 {
			return 0
		}
		// Losses only rank it lower, since a sample may meet a rare one by chance.
		return won * won / (won + (1-t.share(hits, model))*float64(len(t.hits))/2)
	}

	faults := slices.DeleteFunc(slices.Clone(fault.All()), func(f *fault.Fault) bool { return !allowed(f) || among(t.members, f) })
	for _, f := range top(faults, shortlist, func(f *fault.Fault) float64 {
		var most float64
		for _, form := range f.Forms[:min(len(f.Forms), rankedForms)] {
			most = max(most, promise(form))
		}
		return most
	}) {
		for _, form := range top(f.Forms, 1, promise) {
			if next, ok := t.with(append(slices.Clip(t.members), member{f, form}), bound); ok {
				best, found, bound = next, true, len(next.misses)
			}
			if bound == 0 {
				return best, found
			}
		}
	}
	return best, found
}

// top returns up to n items with the highest scores above 0, the first of equals first.
func top[T any](items []T, n int, score func(T) float64) (best []T) {
	scores, order := each(items, score), make([]int, len(items))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
	for _, i := range order[:min(n, len(order))] {
		if scores[i] > 0 {
			best = append(best, items[i])
		}
	}
	return best
}

// sample returns responses from all over the list, as does any start of it.
func sample(responses []*response) []*response {
	some, dice := slices.Clone(responses), draw.NewDice(0, 0)
	for i := range min(len(some), sampleSize) {
		j := dice.Roll(i, len(some)-1)
		some[i], some[j] = some[j], some[i]
	}
	return some[:min(len(some), sampleSize)]
}

// share estimates the share of the responses that the model gives.
func (t theory) share(responses []*response, m fault.Model) float64 {
	m.Budget = sampleBudget
	fitting := 0
	for _, r := range responses {
		if t.solve(r, m).Win == r.Win {
			fitting++
		}
	}
	return float64(fitting) / float64(max(len(responses), 1))
}
