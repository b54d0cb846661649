package gen

import (
	"slices"

	"github.com/sevenseas/sevenseas"
)

// AsInput returns b as the judge would give it, with rocks for its wrecks.
func AsInput(b sevenseas.Board) sevenseas.Board {
	for c := range b.Cells(sevenseas.Wreck) {
		b = must(b.With(c, sevenseas.Rock))
	}
	return b
}

// OneFewer returns b without each of its rocks and enemies in turn, if that leaves an enemy.
func OneFewer(b sevenseas.Board) (all []sevenseas.Board) {
	for _, c := range Removable(b) {
		if smaller := Without(b, c); !smaller.Won() {
			all = append(all, smaller)
		}
	}
	return all
}

// Nearby returns the boards that one edit makes of b: a piece taken away, a piece moved by
// one cell, a rock put beside the ship, or the whole board turned or shifted.
func Nearby(b sevenseas.Board) (all []sevenseas.Board) {
	keep := func(edit func(sevenseas.Cell) sevenseas.Cell) {
		if edited, ok := rearranged(b, edit); ok && edited != b {
			all = append(all, edited)
		}
	}
	ship, _ := b.Ship()
	all = OneFewer(b)
	for t := range b.Turns() {
		all = append(all, must(b.With(t.To, sevenseas.Rock)))
	}
	mirrors := Mirrors(b)
	all = append(all, mirrors[1:]...)
	keep(func(c sevenseas.Cell) sevenseas.Cell {
		return sevenseas.Cell{Row: ship.Row + c.Col - ship.Col, Col: ship.Col + c.Row - ship.Row}
	})
	for down := -1; down <= 1; down++ {
		for across := -1; across <= 1; across++ {
			shift := func(c sevenseas.Cell) sevenseas.Cell {
				return sevenseas.Cell{Row: c.Row + down, Col: c.Col + across}
			}
			keep(shift)
			for _, piece := range append(Removable(b), ship) {
				keep(func(c sevenseas.Cell) sevenseas.Cell {
					if c == piece {
						return shift(c)
					}
					return c
				})
			}
		}
	}
	return all
}

// rearranged moves each of b's pieces, and reports whether they all land on cells of their own.
func rearranged(b sevenseas.Board, move func(sevenseas.Cell) sevenseas.Cell) (next sevenseas.Board, ok bool) {
	for _, p := range []sevenseas.Piece{sevenseas.Ship, sevenseas.Enemy, sevenseas.Rock} {
		for c := range b.Cells(p) {
			c = move(c)
			if !c.OnBoard() || next.At(c) != sevenseas.Sea {
				return next, false
			}
			next = must(next.With(c, p))
		}
	}
	return next, true
}

// Tiny returns the seed's nth board of two to five pieces, which lie close together, and often at the rim.
func (s Seed) Tiny(n int) sevenseas.Board {
	const reach = 2
	dice := s.Dice(n)
	along := func(size int) int { return min(max(dice.Roll(-1, size), 0), size-1) }
	pieces := []sevenseas.Cell{{Row: along(sevenseas.Rows), Col: along(sevenseas.Cols)}}
	for count := 1 + max(dice.Roll(1, 4), dice.Roll(1, 4)); len(pieces) < count; {
		c := sevenseas.Cell{
			Row: pieces[0].Row + dice.Roll(-reach, reach),
			Col: pieces[0].Col + dice.Roll(-reach, reach),
		}
		if c.OnBoard() && !slices.Contains(pieces, c) {
			pieces = append(pieces, c)
		}
	}
	return build(pieces, dice.Roll(1, len(pieces)-1))
}
