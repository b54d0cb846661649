// Package gen makes boards to order.
//
// A seed is a promise: it gives the same boards on every machine and in every
// release. So the random numbers are spelled out here, and golden tests pin them.
package gen

import (
	"math/bits"

	"github.com/sevenseas/sevenseas"
)

const cellCount = sevenseas.Rows * sevenseas.Cols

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

// A Seed names an endless sequence of boards for each density.
type Seed uint64

// Board returns the seed's nth board of the density, which must have room for
// its least numbers of pieces.
func (s Seed) Board(d Density, n int) sevenseas.Board {
	b, _ := s.draw(d, n)
	return b
}

// Varied returns the seed's nth board of a sequence that has every density.
func (s Seed) Varied(n int) sevenseas.Board {
	densities := [...]Density{Mixed, Open, Crowded, Rocky, Mixed, Open, Crowded, Choked}
	return s.Board(densities[n%len(densities)], n)
}

// A fingerprint is the same for equal boards, on every machine.
type fingerprint uint64

func (s Seed) draw(d Density, n int) (sevenseas.Board, fingerprint) {
	r := s.Dice(n)
	enemies := r.Roll(Range{d.Enemies.Min, min(d.Enemies.Max, cellCount-1-d.Rocks.Min)})
	rocks := r.Roll(Range{d.Rocks.Min, min(d.Rocks.Max, cellCount-1-enemies)})

	// Shuffle only as many cells as there are pieces: ship, enemies, rocks.
	var (
		deck   = allCells
		pieces [cellCount]sevenseas.Cell
		sum    fingerprint
		kind   int
	)
	for i := range 1 + enemies + rocks {
		j := r.Roll(Range{i, cellCount - 1})
		cell := int(deck[j])
		deck[j] = deck[i]
		pieces[i] = sevenseas.Cell{Row: cell / sevenseas.Cols, Col: cell % sevenseas.Cols}
		if i == 1 || i == 1+enemies {
			kind++
		}
		sum += fingerprint(mix(uint64(1 + kind*cellCount + cell)))
	}
	return build(pieces[:1+enemies+rocks], enemies), sum
}

// build takes distinct cells: the ship's, the enemies', and then the rocks'.
func build(pieces []sevenseas.Cell, enemies int) sevenseas.Board {
	b, err := sevenseas.NewBoard(pieces[0], pieces[1:1+enemies], pieces[1+enemies:])
	if err != nil {
		panic(err) // only a density with an impossible number of enemies comes here
	}
	return b
}

var allCells = func() (deck [cellCount]uint8) {
	for i := range deck {
		deck[i] = uint8(i)
	}
	return deck
}()

// Dice are a stream of random numbers: SplitMix64, by Steele, Lea and Flood.
type Dice uint64

// Dice returns the seed's nth stream, which does not depend on the others.
func (s Seed) Dice(n int) Dice { return Dice(mix(mix(uint64(s)) + uint64(n))) }

// Roll returns a number of the range.
func (d *Dice) Roll(r Range) int {
	*d += 0x9e3779b97f4a7c15
	n, _ := bits.Mul64(mix(uint64(*d)), uint64(r.Max-r.Min+1))
	return r.Min + int(n)
}

func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
