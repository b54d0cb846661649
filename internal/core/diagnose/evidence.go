package diagnose

import (
	"hash/maphash"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/gen"
)

// A Tally counts the boards that agree with something, such as a theory.
type Tally struct{ Agree, Of int }

// Count adds a board.
func (t *Tally) Count(agree bool) {
	if t.Of++; agree {
		t.Agree++
	}
}

// Plus returns the tally of both.
func (t Tally) Plus(other Tally) Tally { return Tally{t.Agree + other.Agree, t.Of + other.Of} }

// Share returns 0 if there is no board.
func (t Tally) Share() float64 { return float64(t.Agree) / float64(max(t.Of, 1)) }

func (t Tally) reaches(boards int, share float64) bool { return t.Of >= boards && t.Share() >= share }

// Evidence is how a fault fares when the rest of the theory is taken as given.
type Evidence struct {
	Tests Tally // on boards whose verdict it changes

	// Controls are boards that it leaves alone, and that would have the tests' verdict
	// but for it. A program that is broken in a broader way fails these too.
	Controls Tally
	Twinned  bool // the controls are twins of the tests, and not just any boards

	lucky    bool // in an order of moves that is not modelled, a program may pass some tests
	rivalled bool // another fault in its place gives nearly as many answers
	misses   int  // of the whole theory
}

const (
	minTests = 8
	minTwins = 5
)

// convincing is the bar for a name.
func (e Evidence) convincing() bool {
	switch {
	case e.rivalled:
		return false
	case e.Twinned && e.lucky && e.Tests.reaches(20, 0.7) && e.Controls.reaches(15, 0.9):
		return e.Tests.Of < 100 || e.Tests.Share() >= 0.8 // over many boards, luck evens out
	case e.Twinned:
		return e.Tests.reaches(minTests, 0.88) && e.Controls.reaches(minTwins, 0.8)
	}
	// Any boards are weak controls, so nearly every answer must fit.
	return e.Tests.reaches(minTests, 0.95) && e.Controls.reaches(30, 0.95) && e.misses <= e.Tests.Of/20
}

// suggestive is the bar for a suspicion.
func (e Evidence) suggestive() bool {
	return e.Tests.reaches(minGain, 0.65) && e.Controls.reaches(minGain, 0.75) && (e.Twinned || e.misses <= e.Tests.Of)
}

// weigh tests one member of the whole theory against the rest of it.
func weigh(m member, whole, rest theory) Evidence {
	tally := func(responses []*response) Tally {
		return Tally{len(filter(responses, whole.gives)), len(responses)}
	}
	restSays := func(r *response) bool { return rest.solutions[r.index].Win }

	tests := filter(whole.all(), func(r *response) bool { return whole.gives(r) != rest.gives(r) })
	others := filter(whole.all(), func(r *response) bool { return whole.gives(r) == rest.gives(r) })
	// The program may have a form that is not modelled. Then only what all forms agree on is fair to ask.
	if tally(tests).Agree < len(tests) {
		fair := filter(tests, func(r *response) bool { return m.Always(rest.model, r.state, !restSays(r)) })
		if len(fair) >= minTests {
			tests = fair
		}
	}

	near, verdicts := map[*response]bool{}, map[bool]bool{}
	for _, r := range tests {
		verdicts[restSays(r)] = true
		for _, twin := range r.twins {
			near[twin] = near[twin] || restSays(twin) == restSays(r)
		}
	}
	controls := filter(others, func(r *response) bool { return near[r] && m.Always(rest.model, r.state, restSays(r)) })
	twinned := len(controls) >= minTwins
	if !twinned {
		controls = filter(others, func(r *response) bool { return verdicts[restSays(r)] })
	}

	e := Evidence{Tests: tally(tests), Controls: tally(controls), Twinned: twinned, lucky: m.Plainest().HangsOnOrder(), misses: len(whole.misses)}
	if e.convincing() { // a rival takes long to look for, and only bars a name
		_, e.rivalled = rest.grown(func(f *fault.Fault) bool { return f != m.Fault && (f.ID == "" || f.ID != m.ID) }, len(whole.misses)+minGain)
	}
	return e
}

// findTwins gives each response its twins: its mirror images, and the boards that differ from it in one piece.
func findTwins(all []*response) {
	// A core is known by its hash, since whole boards would make that map three times as large.
	byBoard, byCore := make(map[sevenseas.Board]*response, len(all)), make(map[uint64][]*response, 8*len(all))
	seed := maphash.MakeSeed()
	for _, r := range all {
		byBoard[r.Board] = r
		for b := range gen.Cores(r.Board) {
			core := maphash.Comparable(seed, b)
			for _, twin := range byCore[core] {
				r.twins, twin.twins = append(r.twins, twin), append(twin.twins, r)
			}
			byCore[core] = append(byCore[core], r)
		}
	}
	for _, r := range all {
		for _, image := range gen.Mirrors(r.Board) {
			if twin := byBoard[image]; twin != nil && twin != r {
				r.twins = append(r.twins, twin)
			}
		}
	}
}
