package identify

import (
	"slices"

	"github.com/sevenseas/sevenseas/internal/core/fault"
)

// fit returns the best theory that it finds. A lookalike, or a fault in the order of moves, can mimic several
// faults better than any one of those does alone. So it looks without them first.
func fit(empty theory) theory {
	isMimic := func(f *fault.Fault) bool { return f.ID == "" || f.Plainest().HangsOnOrder() }
	plain := empty.improve(slices.DeleteFunc(slices.Clone(fault.All()), isMimic))
	if plain.misses == nil {
		return plain
	}
	return empty.improve(fault.All())
}

// improve adds the fault that helps most, again and again. An early one may only have mimicked later ones,
// so after each change it looks for a member to drop or to replace.
func (t theory) improve(faults []*fault.Fault) theory {
	for changed := true; changed; {
		t, changed = t.dropOrReplaceOne(faults)
		if !changed {
			t, changed = t.withBestFault(faults, t.boundToBeat())
		}
	}
	return t
}

// boundToBeat returns the number of misses that a theory must stay below to be clearly better than t.
func (t theory) boundToBeat() int {
	return len(t.misses) - max(minGain, len(t.misses)/missesPerGain) + 1
}

// dropOrReplaceOne drops the first member that no longer earns its place, or replaces the first that another
// fault beats. It leaves the last member alone, since that was chosen with the others in place.
func (t theory) dropOrReplaceOne(faults []*fault.Fault) (next theory, changed bool) {
	for i := 0; i < len(t.members)-1 && t.ctx.Err() == nil; i++ {
		rest := t.without(i)
		if len(rest.misses) < len(t.misses)+minGain {
			return rest, t.ctx.Err() == nil
		}
		if replaced, ok := rest.withBestFault(faults, t.boundToBeat()); ok {
			return replaced, true
		}
	}
	return t, false
}

// withBestFault returns t with the one of the faults that leaves fewest misses, if those are fewer than the bound.
func (t theory) withBestFault(faults []*fault.Fault, bound int) (best theory, found bool) {
	best = t
	for _, m := range t.bestOnSample(faults, bound) {
		if next, ok := t.withMembers(append(slices.Clip(t.members), m), bound); ok {
			best, bound, found = next, len(next.misses), true
		}
	}
	return best, found
}

// bestOnSample tries each form of each fault on a sample of the answers, and returns those that miss fewest.
// It returns none unless they miss no more than the sample's share of the bound.
func (t theory) bestOnSample(faults []*fault.Fault, bound int) (best []member) {
	sample, misses := t.sample()
	if bound <= 0 || misses == 0 || t.ctx.Err() != nil {
		return nil
	}
	fewest := min(misses*bound/len(t.misses)+1, misses-1)
	for _, f := range faults {
		if t.has(f) {
			continue
		}
		for _, form := range f.Forms {
			n := t.countMisses(t.model.With(form), sample, fewest+1)
			if n < fewest {
				best, fewest = nil, n
			}
			if n == fewest {
				best = append(best, member{f, form})
			}
		}
	}
	return best
}

// sample returns as many of the answers that are quick to search as hold sampleMisses misses, and how many they do hold.
func (t theory) sample() (answers []*answer, misses int) {
	for _, a := range t.all {
		if t.solutions[a.index].States <= sampleStates && misses < sampleMisses {
			answers = append(answers, a)
			if !t.predicts(a) {
				misses++
			}
		}
	}
	return t.missesFirst(answers), misses
}

// countMisses counts the answers that a model does not predict, and stops at the limit.
func (t theory) countMisses(m fault.Model, answers []*answer, limit int) (n int) {
	for i := 0; i < len(answers) && n < limit; i++ {
		if t.solve(answers[i], m).Win != answers[i].Win {
			n++
		}
	}
	return n
}
