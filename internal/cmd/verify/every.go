package main

import (
	"iter"
	"slices"

	"github.com/sevenseas/sevenseas"
)

// everyBoard yields each board of exactly so many pieces, once.
func everyBoard(pieces int) iter.Seq[sevenseas.Board] {
	return func(yield func(sevenseas.Board) bool) {
		// place puts the other pieces on the given cells in every way.
		var place func(ship sevenseas.Cell, enemies, rocks, free []sevenseas.Cell) bool
		place = func(ship sevenseas.Cell, enemies, rocks, free []sevenseas.Cell) bool {
			if 1+len(enemies)+len(rocks) == pieces {
				b, err := sevenseas.NewBoard(ship, enemies, rocks)
				return err != nil || yield(b) // no enemy, or a piece on the ship, is no board
			}
			for i, c := range free {
				rest := free[i+1:]
				if !place(ship, append(enemies, c), rocks, rest) || !place(ship, enemies, append(rocks, c), rest) {
					return false
				}
			}
			return true
		}
		cells := slices.Collect(sevenseas.Board{}.Cells(sevenseas.Sea))
		for _, ship := range cells {
			if !place(ship, nil, nil, cells) {
				return
			}
		}
	}
}
