package diagnose

import (
	"context"
	"slices"

	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/reference"
)

const (
	// maxMembers keeps a theory from fitting a program that is simply broken.
	maxMembers = 5
	// minGain is how many more answers a fault must give to earn its place.
	minGain = 3
)

// fit returns the best theory that it finds, and that theory without each of its members.
func fit(ctx context.Context, all, wrong []*response) (best theory, rests []theory) {
	f := &fitting{ctx, len(wrong), map[fault.Model]map[*response]sampleResult{}, map[fault.Model][]*reference.Solution{}}
	best, rests = f.noFault(all).settled(func(*fault.Fault) bool { return true })
	if best.standsIn() {
		other, itsRests := f.noFault(all).settled(func(one *fault.Fault) bool { return one.ID != "" })
		if len(other.misses) < len(best.misses) {
			return other, itsRests
		}
	}
	return best, rests
}

// standsIn reports whether t begins with a lookalike, and misses mostly answers that are right. The
// lookalike is then too broad, and may stand in for two faults, neither of which does as well alone.
func (t theory) standsIn() bool {
	return t.members != nil && t.members[0].ID == "" && 2*len(filter(t.misses, isWrong)) < len(t.misses)
}

// among reports whether f is a member. Faults with the same advice are forms of one thing.
func among(members []member, f *fault.Fault) bool {
	return slices.ContainsFunc(members, func(m member) bool { return m.Advice == f.Advice })
}

// settled adds the fault that helps most for as long as one does. An early choice
// may only have stood in for later ones, so each is then made again.
func (t theory) settled(allowed func(*fault.Fault) bool) (best theory, rests []theory) {
	for changed := true; changed && t.ctx.Err() == nil; {
		if len(t.members) < maxMembers {
			if next, ok := t.grown(allowed, len(t.misses)-minGain+1); ok {
				t = next.refined()
				continue
			}
		}
		t, rests, changed = t.revised(allowed)
	}
	return t, rests
}

// farOff reports whether t misses most of the wrong answers. Then the chief fault is
// likely on no list, and making the choices again would cost much and gain nothing.
func (t theory) farOff() bool { return 5*len(t.misses) > 3*t.wrong }

// refined returns t with each member in its best form. Samples cannot tell close ones apart.
func (t theory) refined() theory {
	if t.farOff() {
		return t
	}
	for i, m := range t.members {
		members, misses := slices.Clone(t.members), sample(t.misses)
		for _, form := range top(m.Forms, 2*shortlist, func(form fault.Form) float64 {
			members[i].form = form
			return t.given(misses, modelOf(members)).Share()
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
func (t theory) revised(allowed func(*fault.Fault) bool) (next theory, rests []theory, changed bool) {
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
		if next, ok := rest.grown(allowed, len(t.misses)-minGain+1); ok {
			return next.refined(), nil, true
		}
	}
	return t, rests, false
}
