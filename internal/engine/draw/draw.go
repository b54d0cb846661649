// Package draw places pieces at random.
//
// A seed is a promise: it gives the same boards on every machine and in every
// release. So the random numbers are spelled out here, and golden tests pin them.
package draw

import (
	"math/bits"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
)

// A Range is the whole numbers from Min to Max.
type Range struct{ Min, Max int }

// A Density is how many pieces a board gets. Each number is uniform in its
// range, as far as the board has room, and the pieces' cells are uniform too.
type Density struct{ Enemies, Rocks Range }

// The densities that have names.
var (
	Mixed   = Density{Range{1, 9}, Range{0, 12}}
	Open    = Density{Range{1, 4}, Range{0, 2}}
	Crowded = Density{Range{9, 9}, Range{0, 12}}
	Rocky   = Density{Range{1, 9}, Range{13, 40}}
	Choked  = Density{Range{1, 9}, Range{41, 70}}
)

// Dice are a stream of random numbers: SplitMix64, by Steele, Lea and Flood.
type Dice uint64

// NewDice returns the seed's nth stream, which does not depend on the others.
func NewDice(seed uint64, n int) Dice { return Dice(mix(mix(seed) + uint64(n))) }

// Roll returns a number from least to most.
func (d *Dice) Roll(least, most int) int {
	*d += 0x9e3779b97f4a7c15
	n, _ := bits.Mul64(mix(uint64(*d)), uint64(most-least+1))
	return least + int(n)
}

// Place draws a board. The density must leave room for its least numbers of pieces.
func (d *Dice) Place(density Density) cells.Pieces {
	const room = cells.Count - 1
	enemies := d.Roll(density.Enemies.Min, min(density.Enemies.Max, room-density.Rocks.Min))
	rocks := d.Roll(density.Rocks.Min, min(density.Rocks.Max, room-enemies))

	// Shuffle only as many cells as there are pieces.
	deck, dealt := allCells, 0
	deal := func(n int) (s cells.Set) {
		for range n {
			at := d.Roll(dealt, cells.Count-1)
			s, deck[at] = s.With(deck[at]), deck[dealt]
			dealt++
		}
		return s
	}
	return cells.Pieces{Ship: deal(1), Enemies: deal(enemies), Rocks: deal(rocks)}
}

var allCells = func() (deck [cells.Count]cells.Index) {
	for i := range deck {
		deck[i] = cells.Index(i)
	}
	return deck
}()

func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
