package search

import (
	"math/bits"
	"slices"
)

// A logbook records each split, so that a win's routes can be retraced.
type logbook struct {
	legs  []leg
	parts []set // for each leg, the cells that its child came from
}

// A leg is a node as it was before a split.
type leg struct {
	ship         set
	previous     uint32
	turn, afloat uint8
}

// open logs nodes that are about to be split, if the goal needs that, and
// returns room for their parts.
func (l *logbook) open(nodes []node, goal Goal) []set {
	first := len(l.legs)
	if goal == Plans {
		for i := range nodes {
			n := &nodes[i]
			l.legs = append(l.legs, leg{n.ship, n.leg, n.turn, n.afloat})
			n.leg = uint32(first + i)
		}
	}
	l.parts = slices.Grow(l.parts[:first], len(nodes)+lanes)[:first+len(nodes)]
	return l.parts[first:]
}

// retrace returns the first route from start to a winning node.
func (l *logbook) retrace(win *node, start set) Result {
	// Backward: keep each turn's cells from which the route goes on. A turn's
	// last leg led on by its part if enemies sank, and by the rest if not.
	var route [MaxPar]set
	par := int(win.turn - 1)
	onward, afloat := ^set(0), win.afloat
	for turn, at := uint8(par), win.leg; turn > 0; at = l.legs[at].previous {
		if leg := &l.legs[at]; leg.turn == turn {
			turn--
			route[turn] = leg.ship & (l.parts[at] ^ every(leg.afloat == afloat)) & onward
			onward, afloat = route[turn].neighbours(), leg.afloat
		}
	}

	// Forward: take the first move that stays on them.
	var plan Result
	ship := start
	for _, good := range route[:par] {
		move := firstMove(ship, good)
		plan = plan<<moveBits | Result(move)
		ship = set(bits.RotateLeft64(uint64(ship), compass[move]))
	}
	return plan | Result(par)<<parShift
}

// compass holds how far each move shifts a cell's bit.
var compass = [8]int{-8, -7, 1, 9, 8, 7, -1, -9}

// firstMove returns the first move that takes ship, one cell, into good.
func firstMove(ship, good set) int {
	// Turn the board so that the ship's north-west neighbour is bit 0, then
	// gather the eight neighbours in compass order.
	near := bits.RotateLeft64(uint64(good&ship.neighbours()), 9-bits.TrailingZeros64(uint64(ship)))
	moves := near>>1&3 | near>>8&4 | near>>15&8 | near>>13&16 | near>>11&32 | near>>2&64 | 128
	return bits.TrailingZeros64(moves) & 7
}
