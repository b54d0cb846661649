package search

import (
	"math/bits"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
)

// A route holds, for each turn on the way to a win, the cells where the ship may be.
type route [MaxPar]set

// first returns the first plan that follows the route from start, for par turns.
func (r route) first(start set, par int) Result {
	// Backward: keep each turn's cells from which the route goes on.
	for turn := par - 1; turn > 0; turn-- {
		r[turn-1] &= r[turn].neighbours()
	}
	// Forward: take the first move that stays on them.
	var plan Result
	ship := start
	for _, good := range r[:par] {
		move := firstMove(ship, good)
		plan = plan<<moveBits | Result(move)
		ship = set(bits.RotateLeft64(uint64(ship), shifts[move]))
	}
	return plan | Result(par)<<parShift
}

// shifts holds how far each move shifts a cell's bit.
var shifts = [...]int{
	cells.N:  -8,
	cells.NE: -7,
	cells.E:  1,
	cells.SE: 9,
	cells.S:  8,
	cells.SW: 7,
	cells.W:  -1,
	cells.NW: -9,
}

// firstMove returns the first move that takes ship, one cell, into good.
func firstMove(ship, good set) cells.Move {
	// Turn the board so that the ship's north-west neighbour is bit 0, then
	// gather the eight neighbours in the order of the moves.
	near := bits.RotateLeft64(uint64(good&ship.neighbours()), 9-bits.TrailingZeros64(uint64(ship)))
	moves := near>>1&3 | near>>8&4 | near>>15&8 | near>>13&16 | near>>11&32 | near>>2&64 | 128
	return cells.Move(bits.TrailingZeros64(moves) & 7)
}
