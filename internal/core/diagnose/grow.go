package diagnose

import (
	"cmp"
	"slices"

	"github.com/sevenseas/sevenseas/internal/core/fault"
)

const (
	// Every fault is tried on samples, and this many of the most promising on all the answers.
	shortlist = 4
	// A fault is ranked by so many of its forms. The later ones differ mostly in the order of moves.
	rankedForms = 4
)

// grown returns t with the one allowed fault that fits best, if that misses fewer answers than bound.
func (t theory) grown(allowed func(*fault.Fault) bool, bound int) (best theory, found bool) {
	if bound <= 0 || t.ctx.Err() != nil {
		return t, false
	}
	s, needed := sampler{t, sample(t.misses), sample(t.hits)}, float64(len(t.misses)-bound)
	faults := slices.DeleteFunc(slices.Clone(fault.All()), func(f *fault.Fault) bool { return !allowed(f) || among(t.members, f) })
	for _, f := range top(faults, shortlist, func(f *fault.Fault) (most float64) {
		for _, form := range f.Forms[:min(len(f.Forms), rankedForms)] {
			if e := s.effectOf(member{f, form}, needed); e.promise() > most && !s.mimics(member{f, form}, e) {
				most = e.promise()
			}
		}
		needed = max(needed, most/2) // the later faults must come near the best so far
		return most
	}) {
		if next, ok := s.try(f, bound); ok {
			best, found, bound = next, true, len(next.misses)
		}
		if bound == 0 {
			break
		}
	}
	return best, found
}

// try returns the theory with f in its likeliest form, if that misses fewer answers than bound,
// and does not spoil more than two answers for each that it gains.
func (s sampler) try(f *fault.Fault, bound int) (theory, bool) {
	const tries = 3
	var spoiled []*response
	likeliest := top(f.Forms, 1, func(form fault.Form) float64 {
		return s.effectOf(member{f, form}, float64(len(s.t.misses)-bound)).promise()
	})
	for try := 0; try < tries && likeliest != nil; try++ {
		next, ok := s.t.with(append(slices.Clip(s.t.members), member{f, likeliest[0]}), bound)
		lost := filter(next.misses, s.t.gives)
		if ok {
			return next, next.model.HangsOnOrder() || len(lost) <= 2*(len(s.t.misses)-len(next.misses))
		}
		// A sample seldom meets the few answers that tell close forms apart, and those that were spoiled do.
		spoiled = append(spoiled, sample(lost)...)
		likeliest = top(f.Forms, 1, func(form fault.Form) float64 {
			if kept := s.given(spoiled, form).Share(); kept > 0.5 {
				return kept * s.given(s.misses, form).Share()
			}
			return 0
		})
	}
	return s.t, false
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
