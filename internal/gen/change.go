package gen

import "github.com/sevenseas/sevenseas"

// Mirrors returns b and its three mirror images. They have one verdict, but a
// wrong search meets their moves in different orders.
func Mirrors(b sevenseas.Board) (images [4]sevenseas.Board) {
	for _, p := range []sevenseas.Piece{sevenseas.Ship, sevenseas.Enemy, sevenseas.Rock, sevenseas.Wreck} {
		for c := range b.Cells(p) {
			row, col := sevenseas.Rows-1-c.Row, sevenseas.Cols-1-c.Col
			for i, at := range [...]sevenseas.Cell{c, {Row: c.Row, Col: col}, {Row: row, Col: c.Col}, {Row: row, Col: col}} {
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
