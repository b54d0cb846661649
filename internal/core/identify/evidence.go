package identify

import (
	"slices"

	"github.com/sevenseas/sevenseas/internal/core/fault"
)

// A support is how well all of a program's answers agree with a theory.
type support uint8

const (
	refuted   support = iota
	doubtful          // Some answers are against it, but an order of moves that is not modelled could give them.
	unrefuted         // Its faults give every answer.
)

// support counts the answers that the theory does not explain, and searches again where it ran out of budget.
func (t theory) support() support {
	excused := 0
	if t.model.HangsOnOrder() {
		excused = maxExcused
	}
	against := 0
	for _, a := range t.missesFirst(t.all) {
		assumed := t.solutions[a.index].States > searchBudget
		if (assumed || !t.predicts(a)) && !t.someFormPredicts(a) {
			against++
		}
		if against > excused || t.ctx.Err() != nil {
			return refuted
		}
	}
	if against > 0 {
		return doubtful
	}
	return unrefuted
}

// someFormPredicts reports whether the theory would predict the answer with one member in another form.
func (t theory) someFormPredicts(a *answer) bool {
	for i, m := range t.members {
		if !m.Always(modelOf(slices.Concat(t.members[:i], t.members[i+1:])), a.state, !a.Win) {
			return true
		}
	}
	return false
}

// testsOf returns the answers for the boards whose verdict the member changes.
func testsOf(m member, whole, rest theory) []*answer {
	tests := filter(whole.all, func(a *answer) bool { return whole.predicts(a) != rest.predicts(a) })
	if whole.misses == nil {
		return tests
	}
	// The program's form of the fault is not known, so only a board that every form changes is a test.
	return filter(tests, func(a *answer) bool { return m.Always(rest.model, a.state, !rest.wins(a)) })
}

// standsAlone reports whether enough boards test the match, and no other fault does nearly as well in its place.
func (m *Match) standsAlone(whole, rest theory) bool {
	if m.Tests.Of < minTests {
		return false
	}
	others := slices.DeleteFunc(slices.Clone(fault.All()), func(f *fault.Fault) bool { return f.ID == m.ID })
	_, hasRival := rest.withBestFault(others, len(whole.misses)+minGain)
	return !hasRival
}
