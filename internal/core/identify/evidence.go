package identify

import (
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/tally"
)

// Evidence is how well one fault predicts a program's answers, when the rest of the theory is taken as given.
type Evidence struct {
	// Tests counts the answers predicted on boards whose verdict the fault changes.
	Tests tally.Tally
	// Controls counts the answers predicted on boards whose verdict the fault does not change.
	// A program that is broken in a broader way fails these as well as the tests.
	Controls tally.Tally
	// Twinned is whether the controls are twins of the tests. If not, they share only their verdict.
	Twinned bool

	hangsOnOrder bool // a program may pass some tests by the luck of its order of moves
	hasRival     bool // another fault in this one's place predicts nearly as many answers
	misses       int  // how many answers the whole theory fails to predict
}

const (
	minTests = 8 // A fault is not named on fewer tests.
	minTwins = 5 // With fewer twins, other boards serve as the controls.
)

// convincing reports whether the evidence is strong enough to name the fault.
func (e Evidence) convincing() bool {
	switch {
	case e.hasRival:
		return false
	case e.Twinned && e.hangsOnOrder && e.Tests.Reaches(20, 0.7) && e.Controls.Reaches(15, 0.9):
		// Luck evens out over many boards, so the bar is higher there.
		return e.Tests.Of < 100 || e.Tests.Share() >= 0.8
	case e.Twinned:
		return e.Tests.Reaches(minTests, 0.88) && e.Controls.Reaches(minTwins, 0.8)
	}
	// Boards that are not twins are weak controls, so nearly every answer must be predicted.
	return e.Tests.Reaches(minTests, 0.95) && e.Controls.Reaches(30, 0.95) && e.misses <= e.Tests.Of/20
}

// suggestive reports whether the evidence is strong enough to suspect the fault.
func (e Evidence) suggestive() bool {
	if !e.Twinned && e.misses > e.Tests.Of {
		return false
	}
	return e.Tests.Reaches(minGain, 0.65) && e.Controls.Reaches(minGain, 0.75)
}

// weigh gathers the evidence for one member of the whole theory, where rest is the theory without it.
func weigh(m member, whole, rest theory) Evidence {
	tests := testsOf(m, whole, rest)
	controls, twinned := controlsOf(m, tests, whole, rest)
	e := Evidence{
		Tests:        whole.tally(tests),
		Controls:     whole.tally(controls),
		Twinned:      twinned,
		hangsOnOrder: m.Plainest().HangsOnOrder(),
		misses:       len(whole.misses),
	}
	// Looking for a rival is slow, and matters only if the fault would otherwise be named.
	if e.convincing() {
		isRival := func(f *fault.Fault) bool { return f != m.Fault && (f.ID == "" || f.ID != m.ID) }
		_, e.hasRival = rest.withBestFault(isRival, len(whole.misses)+minGain)
	}
	return e
}

// testsOf returns the answers for the boards whose verdict the member changes.
func testsOf(m member, whole, rest theory) []*answer {
	tests := filter(whole.all(), func(a *answer) bool { return whole.predicts(a) != rest.predicts(a) })
	if whole.tally(tests).Agree == len(tests) {
		return tests
	}
	// The program may have a form of the fault that is not modelled. So it is fairer to count only
	// the boards that every known form changes, if there are enough of them.
	fair := filter(tests, func(a *answer) bool { return m.Always(rest.model, a.state, !rest.wins(a)) })
	if len(fair) >= minTests {
		return fair
	}
	return tests
}

// controlsOf returns answers for boards that the member leaves alone, and that have the verdict
// which a test would have without the member. It takes only twins of the tests if there are
// enough of them, and reports whether there were.
func controlsOf(m member, tests []*answer, whole, rest theory) (controls []*answer, twinned bool) {
	isTwin := map[*answer]bool{}
	testedVerdicts := map[bool]bool{}
	for _, test := range tests {
		testedVerdicts[rest.wins(test)] = true
		for _, twin := range test.twins {
			if rest.wins(twin) == rest.wins(test) {
				isTwin[twin] = true
			}
		}
	}
	unchanged := filter(whole.all(), func(a *answer) bool { return whole.predicts(a) == rest.predicts(a) })
	twins := filter(unchanged, func(a *answer) bool { return isTwin[a] && m.Always(rest.model, a.state, rest.wins(a)) })
	if len(twins) >= minTwins {
		return twins, true
	}
	return filter(unchanged, func(a *answer) bool { return testedVerdicts[rest.wins(a)] }), false
}
