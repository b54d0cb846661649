package diagnose

import (
	"cmp"
	"slices"

	"github.com/sevenseas/sevenseas/internal/core/fault"
)

const (
	// Every fault is tried on samples of this size, and the most promising few on all the answers.
	sampleSize   = 48
	sampleBudget = 300
	shortlist    = 3

	// A fault is ranked by so many of its forms. The later ones differ mostly in the order of moves.
	rankedForms = 3
	// A sample is taken in parts of this size, and dropped once they show that it will not do.
	part = 12
)

// grown returns t with the one allowed fault that fits best, if that misses fewer answers than bound.
func (t theory) grown(allowed func(*fault.Fault) bool, bound int) (best theory, found bool) {
	if bound <= 0 || t.ctx.Err() != nil {
		return t, false
	}
	s := sampler{t, sample(t.misses), sample(t.hits), float64(len(t.misses) - bound)}
	faults := slices.DeleteFunc(slices.Clone(fault.All()), func(f *fault.Fault) bool { return !allowed(f) || among(t.members, f) })
	for _, f := range top(faults, shortlist, func(f *fault.Fault) (most float64) {
		for _, form := range f.Forms[:min(len(f.Forms), rankedForms)] {
			most = max(most, s.promise(form))
		}
		return most
	}) {
		// Few of a fault's forms are worth a whole sample, and the first part shows which.
		likely := top(f.Forms, rankedForms, func(form fault.Form) float64 { return s.given(s.misses[:min(len(s.misses), 2*part)], form) })
		for _, form := range top(likely, 1, s.promise) {
			if next, ok := t.with(append(slices.Clip(t.members), member{f, form}), bound); ok && next.spoils(t) <= 2*(len(t.misses)-len(next.misses)) {
				best, found, bound = next, true, len(next.misses)
			}
		}
		if s.needed = float64(len(t.misses) - bound); bound == 0 {
			break
		}
	}
	return best, found
}

// spoils counts the answers that the earlier theory gives and t does not.
func (t theory) spoils(earlier theory) int { return len(filter(t.misses, earlier.gives)) }

// A sampler estimates what one more fault would do for a theory.
type sampler struct {
	t            theory
	misses, hits []*response // samples of the theory's
	needed       float64     // how many more answers the fault must give
}

// promise estimates how many more answers the theory would give with the form, or returns 0 if that is too few.
func (s *sampler) promise(form fault.Form) float64 {
	var won, lost float64
	for n := part; n < len(s.misses)+part; n += part {
		if won = s.given(s.misses[:min(n, len(s.misses))], form) * float64(len(s.t.misses)); won == 0 && n > part || won < s.needed/2-float64(len(s.t.misses)/n) {
			return 0
		}
		if s.mimics(s.misses[:min(n, len(s.misses))], form) {
			return 0
		}
	}
	// A true fault seldom spoils an answer, though a sample may meet one such by chance.
	for n := part; n < len(s.hits)+part; n += part {
		if lost = (1 - s.given(s.hits[:min(n, len(s.hits))], form)) * float64(len(s.t.hits)); lost-float64(len(s.t.hits)/n) > won {
			return 0
		}
	}
	return won * won / max(won+lost/2, 1)
}

// mimics reports whether the form only happens to give some of the misses: the program is also
// wrong on most of their twins, where the form makes no difference. A fault that is on no list
// has many such mimics, and fitting them one by one would take most of the time.
func (s *sampler) mimics(misses []*response, form fault.Form) bool {
	var controls Tally
	for _, r := range misses {
		i := slices.IndexFunc(r.twins, func(twin *response) bool { return s.t.solutions[twin.index].Win != r.Win })
		if i < 0 || s.given([]*response{r}, form) == 0 {
			continue
		}
		if twin := r.twins[i]; s.t.gives(twin) == (s.given([]*response{twin}, form) == 1) {
			controls.count(s.t.gives(twin))
		}
	}
	return controls.Of >= 4 && controls.share() < 0.5
}

// given returns the share of the responses that the theory would give with the form.
func (s *sampler) given(responses []*response, form fault.Form) float64 {
	return s.t.share(responses, s.t.model.With(form))
}

// share estimates the share of the responses that the model gives.
func (t theory) share(responses []*response, m fault.Model) float64 {
	m.Budget = sampleBudget
	var given Tally
	known := t.verdictsOf(m)
	for _, r := range responses {
		if _, ok := known[r]; !ok {
			known[r] = t.solve(r, m).Win
		}
		given.count(known[r] == r.Win)
	}
	return given.share()
}

// verdictsOf returns those that samples have found for the model so far, to be added to.
func (f *fitting) verdictsOf(m fault.Model) map[*response]bool {
	if f.verdicts[m] == nil {
		f.verdicts[m] = map[*response]bool{}
	}
	return f.verdicts[m]
}

// top returns up to n items with the highest scores above 0, the first of equals first.
func top[T any](items []T, n int, score func(T) float64) (best []T) {
	scores, order := make([]float64, len(items)), make([]int, len(items))
	for i, item := range items {
		scores[i], order[i] = score(item), i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
	for _, i := range order[:min(n, len(order))] {
		if scores[i] > 0 {
			best = append(best, items[i])
		}
	}
	return best
}

// sample returns responses from all over the list, as does any start of it. Lists
// that have most responses in common have most of their samples in common.
func sample(responses []*response) []*response {
	some := slices.SortedFunc(slices.Values(responses), func(a, b *response) int { return cmp.Compare(a.lot, b.lot) })
	return some[:min(len(some), sampleSize)]
}
