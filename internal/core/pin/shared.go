package pin

import (
	"math"
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/tally"
)

// A SharedTrait is one that nearly all pinned boards have, and many boards answered rightly lack.
type SharedTrait struct {
	Trait
	Wrong tally.Tally
	Right tally.Tally // a second trait is counted among the boards that have the first
}

// minSharing is the fewest boards that are compared, since fewer share much by chance.
const minSharing = 8

// telling reports whether the trait sets the wrong boards apart. What other moves do often
// just follows from what the winning one does, so such a trait must be on every wrong board.
func (s SharedTrait) telling() bool {
	return s.Wrong.Reaches(minSharing, 0.85) && s.Right.Share() <= 0.5 && (!s.OfSearch() || s.Wrong.Agree == s.Wrong.Of)
}

// necessary reports whether many wrong boards all have the trait, though a fair share of right ones lack it.
func (s SharedTrait) necessary() bool {
	return s.Wrong.Reaches(5*minSharing, 1) && s.Right.Share() <= 0.8
}

// weight ranks traits by how likely each is to be the cause. A cause is on every wrong board,
// and is more often something that happens in a turn than something that is there at the start.
func (s SharedTrait) weight() float64 {
	weight := math.Pow(s.Wrong.Share(), 3) * (1 - s.Right.Share())
	if s.OfTurn() || s.ofLaterTurn() {
		weight *= 1.2
	}
	return weight
}

// shared returns up to two of the candidates that tell the wrong boards from the right ones.
func shared(candidates traits, wrong, right []sevenseas.Board) (found []SharedTrait) {
	ofWrong, ofRight := traitsOfEach(wrong), traitsOfEach(right)
	for len(found) < 2 && len(ofRight) >= minSharing {
		var best SharedTrait
		for _, t := range candidates {
			s := SharedTrait{t, tallyOf(t, ofWrong), tallyOf(t, ofRight)}
			if (s.telling() || found == nil && s.necessary()) && s.weight() > best.weight() {
				best = s
			}
		}
		if best.Wrong.Of == 0 {
			break
		}
		found = append(found, best)
		ofRight = slices.DeleteFunc(ofRight, func(all traits) bool { return !slices.Contains(all, best.Trait) })
	}
	return found
}

// traitsOfEach returns the traits of each board.
func traitsOfEach(boards []sevenseas.Board) (all []traits) {
	for _, b := range boards {
		all = append(all, traitsOf(b))
	}
	return all
}

// tallyOf counts the boards that have the trait, given the traits of each.
func tallyOf(t Trait, boards []traits) (count tally.Tally) {
	for _, all := range boards {
		count.Count(slices.Contains(all, t))
	}
	return count
}
