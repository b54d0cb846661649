// Package gen has the endless sequences of boards that a seed names, and
// changes boards into others. Golden tests pin the sequences.
package gen

import (
	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/engine/cells"
	"github.com/sevenseas/sevenseas/internal/engine/draw"
)

// A Seed names an endless sequence of boards for each density.
type Seed uint64

// Dice returns the seed's nth stream of random numbers.
func (s Seed) Dice(n int) draw.Dice { return draw.NewDice(uint64(s), n) }

// Board returns the seed's nth board of the density, which must be a possible one.
func (s Seed) Board(d draw.Density, n int) sevenseas.Board {
	dice := s.Dice(n)
	drawn := dice.Place(d)
	pieces := make([]sevenseas.Cell, 0, cells.Count)
	for _, set := range [...]cells.Set{drawn.Ship, drawn.Enemies, drawn.Rocks} {
		for i := range set.All() {
			pieces = append(pieces, sevenseas.Cell{Row: i.Row(), Col: i.Col()})
		}
	}
	return build(pieces, drawn.Enemies.Len())
}

// Varied returns the seed's nth board of a sequence that has every density.
func (s Seed) Varied(n int) sevenseas.Board {
	densities := [...]draw.Density{
		draw.Mixed, draw.Open, draw.Crowded, draw.Rocky,
		draw.Mixed, draw.Open, draw.Crowded, draw.Choked,
	}
	return s.Board(densities[n%len(densities)], n)
}

// build takes distinct cells: the ship's, the enemies', and then the rocks'.
func build(pieces []sevenseas.Cell, enemies int) sevenseas.Board {
	return must(sevenseas.NewBoard(pieces[0], pieces[1:1+enemies], pieces[1+enemies:]))
}

// must is for a board that is valid by the way that it was made.
func must(b sevenseas.Board, err error) sevenseas.Board {
	if err != nil {
		panic(err)
	}
	return b
}
