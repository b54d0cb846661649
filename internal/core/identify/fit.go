package identify

import (
	"context"
	"slices"

	"github.com/sevenseas/sevenseas/internal/core/fault"
)

const (
	// maxMembers is the most faults in a theory. With more, one could fit a program that is simply broken.
	maxMembers = 5
	// minGain is how many more answers a fault must predict to earn its place in a theory.
	minGain = 3
)

// A faultFilter says which faults may join a theory.
type faultFilter func(*fault.Fault) bool

// fit returns the best theory that it finds for the answers. The theory withoutEach[i] is that one
// without its member i.
func fit(ctx context.Context, all, wrong []*answer) (best theory, withoutEach []theory) {
	f := newFitting(ctx, len(wrong))
	anyFault := func(*fault.Fault) bool { return true }
	best, withoutEach = f.emptyTheory(all).improve(anyFault)
	if !best.startsWithBroadLookalike() {
		return best, withoutEach
	}
	// The lookalike may have taken the place of two faults, neither of which does as well alone.
	noLookalike := func(f *fault.Fault) bool { return f.ID != "" }
	if other, withoutEach := f.emptyTheory(all).improve(noLookalike); len(other.misses) < minGain {
		return other, withoutEach
	}
	return best, withoutEach
}

// startsWithBroadLookalike reports whether t's first member is a lookalike that predicts too many
// errors. The sign of that is that most of t's misses are answers which the program got right.
func (t theory) startsWithBroadLookalike() bool {
	return t.members != nil && t.members[0].ID == "" && 2*len(filter(t.misses, isWrong)) < len(t.misses)
}

// improve adds, drops and replaces faults until no such change helps. It returns the final theory,
// and that theory without each of its members.
func (t theory) improve(allowed faultFilter) (best theory, withoutEach []theory) {
	for changed := true; changed && t.ctx.Err() == nil; {
		if len(t.members) < maxMembers {
			if next, ok := t.withBestFault(allowed, t.boundToBeat()); ok {
				t = next.withBestForms()
				continue
			}
		}
		t, withoutEach, changed = t.dropOrReplaceOne(allowed)
	}
	return t, withoutEach
}

// boundToBeat returns the number of misses that a theory must stay below to be clearly better than t.
func (t theory) boundToBeat() int { return len(t.misses) - minGain + 1 }

// fitsPoorly reports whether t's misses number more than three fifths of the wrong answers. The
// program's chief fault is then probably on no list, so polishing t would cost much and gain nothing.
func (t theory) fitsPoorly() bool { return 5*len(t.misses) > 3*t.wrongAnswers }

// withBestForms returns t with each member in the form that predicts most answers. The likeliest
// forms are tried on all the answers, because a sample cannot tell close forms apart.
func (t theory) withBestForms() theory {
	if t.fitsPoorly() {
		return t
	}
	for i, m := range t.members {
		misses := sample(t.misses)
		likeliest := top(m.Forms, 2*shortlist, func(form fault.Form) float64 {
			return t.tallySample(misses, modelOf(t.membersWithForm(i, form))).Share()
		})
		for _, form := range likeliest {
			bound := len(t.misses) - len(t.misses)/8
			if next, ok := t.withMembers(t.membersWithForm(i, form), bound); ok {
				t = next
			}
		}
	}
	return t
}

// membersWithForm returns a copy of t's members in which member i has the given form.
func (t theory) membersWithForm(i int, form fault.Form) []member {
	members := slices.Clone(t.members)
	members[i].form = form
	return members
}

// dropOrReplaceOne drops the first member that no longer earns its place, or replaces the first that
// another fault beats. That is needed because an early member may only have mimicked later ones.
// If nothing changes, it also returns t without each of its members.
func (t theory) dropOrReplaceOne(allowed faultFilter) (next theory, withoutEach []theory, changed bool) {
	for i := range t.members {
		rest := t.without(i)
		if t.ctx.Err() != nil {
			break
		}
		if len(rest.misses) < len(t.misses)+minGain {
			return rest, nil, true
		}
		withoutEach = append(withoutEach, rest)
		if t.fitsPoorly() {
			continue
		}
		if replaced, ok := rest.withBestFault(allowed, t.boundToBeat()); ok {
			return replaced.withBestForms(), nil, true
		}
	}
	return t, withoutEach, false
}
