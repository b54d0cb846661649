package gen

import (
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/engine/draw"
)

// Mirrors returns b and its three mirror images. They have one verdict, but a
// wrong search meets their moves in different orders.
func Mirrors(b sevenseas.Board) (images [4]sevenseas.Board) {
	for _, p := range []sevenseas.Piece{sevenseas.Ship, sevenseas.Enemy, sevenseas.Rock, sevenseas.Wreck} {
		for c := range b.Cells(p) {
			row, col := sevenseas.Rows-1-c.Row, sevenseas.Cols-1-c.Col
			mirrored := [...]sevenseas.Cell{c, {Row: c.Row, Col: col}, {Row: row, Col: c.Col}, {Row: row, Col: col}}
			for i, at := range mirrored {
				images[i] = must(images[i].With(at, p))
			}
		}
	}
	return images
}

// Without returns b with sea on the cells, which are on the board.
func Without(b sevenseas.Board, gone ...sevenseas.Cell) sevenseas.Board {
	for _, c := range gone {
		b = must(b.With(c, sevenseas.Sea))
	}
	return b
}

// Removable returns the cells of b's rocks, wrecks and enemies, in that order.
func Removable(b sevenseas.Board) []sevenseas.Cell {
	at := make([]sevenseas.Cell, 0, 8) // enough for most boards that are asked about
	for _, p := range []sevenseas.Piece{sevenseas.Rock, sevenseas.Wreck, sevenseas.Enemy} {
		at = slices.AppendSeq(at, b.Cells(p))
	}
	return at
}

// Pieces counts b's rocks, wrecks and enemies.
func Pieces(b sevenseas.Board) int { return len(Removable(b)) }

// Changed returns b with a piece put on a cell, or with two cells swapped.
// It returns b if that makes no board to play.
func Changed(b sevenseas.Board, dice *draw.Dice) sevenseas.Board {
	anywhere := func() sevenseas.Cell {
		return sevenseas.Cell{Row: dice.Roll(0, sevenseas.Rows-1), Col: dice.Roll(0, sevenseas.Cols-1)}
	}
	one, other := anywhere(), anywhere()
	next, err := b.With(one, [...]sevenseas.Piece{sevenseas.Sea, sevenseas.Rock, sevenseas.Enemy}[dice.Roll(0, 2)])
	if dice.Roll(0, 1) == 0 {
		next, _ = Without(b, one).With(other, b.At(one)) // which adds no enemy
		next, err = next.With(one, b.At(other))
	}
	if status := next.Status(); err != nil || status == sevenseas.Won || status == sevenseas.Caught {
		return b
	}
	return next
}
