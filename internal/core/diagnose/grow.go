package diagnose

import (
	"cmp"
	"slices"

	"github.com/sevenseas/sevenseas/internal/core/fault"
)

const (
	// Every fault is tried on samples of this size, and the most promising few on all the answers.
	sampleSize = 48
	shortlist  = 4

	// A search for a sample is cut short sooner than one for all the answers.
	sampleBudget = 300

	// A fault is ranked by so many of its forms. The later ones differ mostly in the order of moves.
	rankedForms = 4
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
			most = max(most, s.promise(member{f, form}))
		}
		s.needed = max(s.needed, most/2) // the later faults must come near the best so far
		return most
	}) {
		s.needed = float64(len(t.misses) - bound)
		if next, ok := s.try(f, bound); ok {
			best, found, bound = next, true, len(next.misses)
		}
		if bound == 0 {
			break
		}
	}
	return best, found
}

// A sampler estimates what one more fault would do for a theory.
type sampler struct {
	t            theory
	misses, hits []*response // samples of the theory's
	needed       float64     // how many more answers the fault must give
}

// try returns the theory with f in its likeliest form, if that misses fewer answers than bound,
// and does not spoil more than two answers for each that it gains.
func (s *sampler) try(f *fault.Fault, bound int) (theory, bool) {
	const tries = 3
	var spoiled []*response
	likeliest := top(f.Forms, 1, func(form fault.Form) float64 { return s.promise(member{f, form}) })
	for try := 0; try < tries && likeliest != nil; try++ {
		next, ok := s.t.with(append(slices.Clip(s.t.members), member{f, likeliest[0]}), bound)
		lost := filter(next.misses, s.t.gives)
		if ok {
			return next, next.model.HangsOnOrder() || len(lost) <= 2*(len(s.t.misses)-len(next.misses))
		}
		// A sample seldom meets the few answers that tell close forms apart, and those that were spoiled do.
		spoiled = append(spoiled, sample(lost)...)
		likeliest = top(f.Forms, 1, func(form fault.Form) float64 {
			if kept := s.given(spoiled, form); kept > 0.5 {
				return kept * s.given(s.misses, form)
			}
			return 0
		})
	}
	return s.t, false
}

// promise estimates how many more answers the theory would give with the member. It
// returns 0 if that is too few, or if the member only mimics the program's fault.
func (s *sampler) promise(m member) float64 {
	var won, lost float64
	for n := part; n < len(s.misses)+part; n += part {
		won = s.given(s.misses[:min(n, len(s.misses))], m.form) * float64(len(s.t.misses))
		// The estimate may be short by what two responses of the sample stand for.
		if slack := 2 * float64(len(s.t.misses)) / float64(n); won == 0 && n > part || won+slack < s.needed*0.8 {
			return 0
		}
	}
	// A true fault seldom spoils an answer, unless the program's order of moves is another.
	spoils := false
	for n := part; n < len(s.hits)+part && !spoils; n += part {
		lost = (1 - s.given(s.hits[:min(n, len(s.hits))], m.form)) * float64(len(s.t.hits))
		spoils = lost-float64(len(s.t.hits)/n) > won
	}
	// Of two faults that each give many wrong answers, each spoils the other's twins, and looks like a mimic.
	major := lost < won/3 && won > float64(len(s.t.misses))/4
	if spoils && !m.Plainest().HangsOnOrder() || !major && s.mimics(m) {
		return 0
	}
	// Losses only rank it lower, since a sample may meet a rare one by chance.
	return won * won / max(won+lost/2, 1)
}

// mimics reports whether the member only happens to give some of the misses: the program is also
// wrong on most of their twins, where none of its forms makes a difference. A fault that is on no
// list has many such mimics, and fitting them one by one would take most of the time.
func (s *sampler) mimics(m member) bool {
	const enough = 12
	var controls Tally
	for _, r := range s.misses {
		i := slices.IndexFunc(r.twins, func(twin *response) bool { return s.t.solutions[twin.index].Win != r.Win })
		if i < 0 || controls.Of == enough || s.given([]*response{r}, m.form) == 0 {
			continue
		}
		twin := r.twins[i]
		if s.t.gives(twin) || !slices.ContainsFunc(m.Forms, func(form fault.Form) bool { return s.t.solve(twin, s.t.model.With(form)).Win == twin.Win }) {
			controls.Count(s.t.gives(twin))
		}
	}
	return controls.Of >= enough/3 && controls.Share() < 0.65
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
		given.Count(known[r] == r.Win)
	}
	return given.Share()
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

// sample returns some responses in a random order. That order is the same for
// every list, so that samples overlap and their verdicts can be used again.
func sample(responses []*response) []*response {
	some := slices.SortedFunc(slices.Values(responses), func(a, b *response) int { return cmp.Compare(a.lot, b.lot) })
	return some[:min(len(some), sampleSize)]
}
