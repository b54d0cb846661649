package identify

import (
	"cmp"
	"slices"

	"github.com/sevenseas/sevenseas/internal/core/fault"
)

const (
	// shortlist is how many faults are tried on all the answers, once samples have ranked every fault.
	shortlist = 4
	// rankedForms is how many of its forms a fault is ranked by. Later ones differ mostly in their order of moves.
	rankedForms = 4
)

// withBestFault returns t with one more fault: the allowed one that leaves fewest misses.
// It returns t and false if no fault brings the number of misses below bound.
func (t theory) withBestFault(allowed faultFilter, bound int) (best theory, found bool) {
	if bound <= 0 || t.ctx.Err() != nil {
		return t, false
	}
	candidates := slices.DeleteFunc(slices.Clone(fault.All()), func(f *fault.Fault) bool {
		return !allowed(f) || t.has(f)
	})
	s := newSampler(t)
	needed := float64(len(t.misses) - bound)
	likeliest := top(candidates, shortlist, func(f *fault.Fault) float64 {
		promise := s.promiseOf(f, needed)
		// Later faults must come near the best so far, which lets their samples stop early.
		needed = max(needed, promise/2)
		return promise
	})
	best = t
	for _, f := range likeliest {
		if next, ok := s.tryFault(f, bound); ok {
			best, found = next, true
			bound = len(next.misses)
		}
		if bound == 0 {
			break
		}
	}
	return best, found
}

// promiseOf ranks a fault by the most promising of its first forms, leaving out any that is only a mimic.
func (s sampler) promiseOf(f *fault.Fault, needed float64) (most float64) {
	for _, form := range f.Forms[:min(len(f.Forms), rankedForms)] {
		m := member{f, form}
		if e := s.effectOf(m, needed); e.promise() > most && !s.isMimic(m, e) {
			most = e.promise()
		}
	}
	return most
}

// tryFault adds f to the sampler's theory in its likeliest form, and tries that on all the answers.
// It returns false unless the number of misses falls below bound. Unless the order of moves matters
// to the new model, it also returns false if more than two answers are broken for each one gained.
func (s sampler) tryFault(f *fault.Fault, bound int) (theory, bool) {
	const tries = 3
	t := s.theory
	likeliest := top(f.Forms, 1, func(form fault.Form) float64 {
		return s.effectOf(member{f, form}, float64(len(t.misses)-bound)).promise()
	})
	var brokenSoFar []*answer
	for try := 0; try < tries && likeliest != nil; try++ {
		members := append(slices.Clip(t.members), member{f, likeliest[0]})
		next, ok := t.withMembers(members, bound)
		broken := filter(next.misses, t.predicts)
		if ok {
			gained := len(t.misses) - len(next.misses)
			return next, next.model.HangsOnOrder() || len(broken) <= 2*gained
		}
		// Try again with the answers that this form broke; a random sample usually misses them.
		brokenSoFar = append(brokenSoFar, sample(broken)...)
		likeliest = top(f.Forms, 1, func(form fault.Form) float64 {
			kept := s.tallyWith(form, brokenSoFar).Share()
			if kept <= 0.5 {
				return 0
			}
			return kept * s.tallyWith(form, s.misses).Share()
		})
	}
	return t, false
}

// top returns up to n items whose scores are highest and above 0. It scores the items once each,
// in order, and items with equal scores keep that order.
func top[T any](items []T, n int, score func(T) float64) (best []T) {
	scores := make([]float64, len(items))
	order := make([]int, len(items))
	for i, item := range items {
		scores[i] = score(item)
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
