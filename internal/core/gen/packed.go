package gen

import (
	"math/bits"

	"github.com/sevenseas/sevenseas"
)

// A Packed is a board at the start of a game, in under a third of the memory.
type Packed struct {
	ship           [2]uint8              // its row and column
	enemies, rocks [sevenseas.Rows]uint8 // a bit for each column
}

// Pack takes a board that has a ship and no wreck.
func Pack(b sevenseas.Board) (p Packed) {
	ship, _ := b.Ship()
	p.ship = [2]uint8{uint8(ship.Row), uint8(ship.Col)}
	for c := range b.Cells(sevenseas.Enemy) {
		p.enemies[c.Row] |= 1 << c.Col
	}
	for c := range b.Cells(sevenseas.Rock) {
		p.rocks[c.Row] |= 1 << c.Col
	}
	return p
}

// Board unpacks it.
func (p *Packed) Board() sevenseas.Board {
	pieces := append(make([]sevenseas.Cell, 0, sevenseas.Rows*sevenseas.Cols), sevenseas.Cell{Row: int(p.ship[0]), Col: int(p.ship[1])})
	pieces = appendCells(pieces, &p.enemies)
	enemies := len(pieces) - 1
	return build(appendCells(pieces, &p.rocks), enemies)
}

func appendCells(all []sevenseas.Cell, rows *[sevenseas.Rows]uint8) []sevenseas.Cell {
	for row, cols := range rows {
		for ; cols != 0; cols &= cols - 1 {
			all = append(all, sevenseas.Cell{Row: row, Col: bits.TrailingZeros8(cols)})
		}
	}
	return all
}
