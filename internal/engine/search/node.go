package search

import (
	"math/bits"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
)

// MaxPar is the most moves that any win takes.
const MaxPar = 7

// A node stands for every route that has sunk the same enemies and left the
// same wrecks. The ship has made its move of this turn and cannot be caught in
// it; who sinks is still open.
//
// A dive holds a node in this form, and a queue holds it as a row of its columns.
type node struct {
	ship   set   // where the ship may be
	turn   uint8 // from 1
	afloat uint8 // the length of fleet
	rocks  set   // and wrecks
	fleet  fleet
}

// A fleet lists the starting cells of the enemies afloat, seven bits each:
// three of column below four of row. Rows count from the one north of the
// window, since an enemy may start just outside it. Bits past the last enemy
// may hold anything.
type fleet uint64

const (
	enemyBits = 7
	enemyMask = 1<<enemyBits - 1
	// nextRow is what moves every enemy of a fleet one row south.
	nextRow fleet = (1<<(enemyBits*cells.MaxEnemies) - 1) / enemyMask * cells.Cols
)

// newFleet lists the enemies for a window. It adds them a
// row at a time, south first: a loop over the enemies would end unpredictably.
func newFleet(enemies cells.Set, w window) fleet {
	f, rows := fleet(0).addRow(enemies.Hi), enemies.Lo
	f = f.addRow(rows >> 56).addRow(rows >> 48).addRow(rows >> 40).addRow(rows >> 32)
	return f.addRow(rows>>24).addRow(rows>>16).addRow(rows>>8).addRow(rows) + nextRow*fleet(w.other())
}

// addRow moves f one row south, and adds the enemies in the low byte as row 0.
func (f fleet) addRow(row uint64) fleet {
	return f*rowFleets.shift[uint8(row)] + rowFleets.add[uint8(row)]
}

var rowFleets = func() (e struct{ shift, add [256]fleet }) {
	e.shift[0], e.add[0] = 1, nextRow
	for row := 1; row < 256; row++ {
		others := row & (row - 1)
		e.shift[row] = e.shift[others] << enemyBits
		e.add[row] = e.add[others]<<enemyBits | fleet(bits.TrailingZeros(uint(row)))
	}
	return e
}()

// begin puts the board into n, after the ship's first move.
func (n *node) begin(l *cells.Pieces, w window) {
	outside := w.beyond(l.Enemies)
	n.rocks = w.crop(l.Rocks)
	n.ship = w.crop(l.Ship).neighbours() &^ (n.rocks | w.crop(l.Enemies).grown() | outside | outside.beside())
	n.fleet = newFleet(l.Enemies, w)
}
