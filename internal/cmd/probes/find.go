package main

import (
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/reference"
	"github.com/sevenseas/sevenseas/internal/core/shrink"
	"github.com/sevenseas/sevenseas/internal/engine/draw"
)

const (
	climbSteps  = 3000 // changes tried on a board that some forms misjudge, for one that all do
	polishSteps = 120  // changes tried on a probe, for a cheaper one
	// A fault that errs both ways gets probes of both verdicts, unless the rarer is not found in so many boards.
	balanceTries = 60_000
)

// A finder finds one fault's probes.
type finder struct {
	*fault.Fault
	dice draw.Dice
}

// find returns so many probes, each followed by its twin.
func find(of *fault.Fault, seed gen.Seed, count int) (pairs []sevenseas.Board) {
	f := finder{of, seed.Dice(-1)}
	byVerdict := map[bool][][]sevenseas.Board{}
	for n := 0; len(byVerdict[true])+len(byVerdict[false]) < count; n++ {
		b := seed.Cramped(n)
		if n%2 == 0 {
			b = seed.Varied(n / 2)
		}
		win := b.Winnable()
		waitForOtherVerdict := len(byVerdict[win]) > count/2 && n < balanceTries*(1+len(byVerdict[!win]))
		if waitForOtherVerdict || f.Plainest().Wins(b) == win {
			continue
		}
		b = f.climb(b)
		if !f.isProbe(b) {
			continue
		}
		b = f.polish(b)
		twin, ok := f.twin(b)
		isRepeat := slices.ContainsFunc(byVerdict[win], func(pair []sevenseas.Board) bool { return pair[0] == b })
		if ok && !isRepeat {
			byVerdict[win] = append(byVerdict[win], []sevenseas.Board{b, twin})
		}
	}
	for i := range count { // the verdicts take turns
		for _, win := range []bool{true, false} {
			if i < len(byVerdict[win]) {
				pairs = append(pairs, byVerdict[win][i]...)
			}
		}
	}
	return pairs
}

func (f *finder) isProbe(b sevenseas.Board) bool {
	return b.Status() != sevenseas.Won && f.Always(fault.Model{}, reference.StateOf(b), !b.Winnable())
}

// climb changes b for as long as no fewer forms misjudge it, until all do.
func (f *finder) climb(b sevenseas.Board) sevenseas.Board {
	win := b.Winnable()
	unfooled := func(b sevenseas.Board, most int) (n int) {
		for i, s := 0, reference.StateOf(b); i < len(f.Forms) && n <= most; i++ {
			if (fault.Model{}).With(f.Forms[i]).Solve(s).Win == win {
				n++
			}
		}
		return n
	}
	left := unfooled(b, len(f.Forms))
	for step := 0; step < climbSteps && left > 0; step++ {
		if next := gen.Changed(b, &f.dice); next != b && next.Winnable() == win {
			if n := unfooled(next, left); n <= left {
				b, left = next, n
			}
		}
	}
	return b
}

// polish makes a probe cheaper, first by taking pieces away.
func (f *finder) polish(b sevenseas.Board) sevenseas.Board {
	win := b.Winnable()
	fits := func(next sevenseas.Board) bool { return next != b && next.Winnable() == win && f.isProbe(next) }
	b = shrink.Board(b, fits)
	cost := f.cost(b)
	for range polishSteps {
		if next := gen.Changed(b, &f.dice); fits(next) {
			if c := f.cost(next); c < cost {
				b, cost = next, c
			}
		}
	}
	return b
}

// cost is highest for each other fault that misjudges b, since that blurs what
// b shows. Pieces make it hard to read, and states slow to solve.
func (f *finder) cost(b sevenseas.Board) int {
	s := reference.StateOf(b)
	truth := reference.Solve(s)
	cost := truth.States + 20*gen.Pieces(b)
	for _, other := range fault.All() {
		if other.ID != f.ID && other.Plainest().Solve(s).Win != truth.Win {
			cost += 60
		}
	}
	return cost
}

// twin returns a mirror image of the probe, or else a board one edit from it, that has its par and that no form misjudges.
func (f *finder) twin(probe sevenseas.Board) (sevenseas.Board, bool) {
	truth, mirrors := probe.Solve(), gen.Mirrors(probe)
	for _, b := range append(mirrors[:], gen.Nearby(probe)...) {
		if len(b.Solve().Plan) == len(truth.Plan) && f.Always(fault.Model{}, reference.StateOf(b), truth.Win) {
			return b, true
		}
	}
	return probe, false
}
