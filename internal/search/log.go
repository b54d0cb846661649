package search

import (
	"math/bits"
	"slices"

	"github.com/sevenseas/sevenseas/internal/cells"
)

// A log records each split, so that a win's routes can be retraced.
type log struct {
	entries []entry
	parts   []set // for each entry, the cells that its child came from
}

// An entry is a node as it was before a split.
type entry struct {
	ship         set
	previous     uint32
	turn, afloat uint8
}

// record logs nodes that are about to be split, if the goal needs that, and
// returns room for their parts.
func (l *log) record(nodes []node, goal Goal) []set {
	first := len(l.entries)
	if goal == Plans {
		for i := range nodes {
			n := &nodes[i]
			l.entries = append(l.entries, entry{n.ship, n.entry, n.turn, n.afloat})
			n.entry = uint32(first + i)
		}
	}
	l.parts = slices.Grow(l.parts[:first], len(nodes)+lanes)[:first+len(nodes)]
	return l.parts[first:]
}

// retrace returns the first route from start to a winning node.
func (l *log) retrace(win *node, start set) Result {
	// Backward: keep each turn's cells from which the route goes on. A turn's
	// last entry led on by its part if enemies sank, and by the rest if not.
	var route [MaxPar]set
	par := int(win.turn - 1)
	onward, afloat := ^set(0), win.afloat
	for turn, at := uint8(par), win.entry; turn > 0; at = l.entries[at].previous {
		if entry := &l.entries[at]; entry.turn == turn {
			turn--
			route[turn] = entry.ship & (l.parts[at] ^ every(entry.afloat == afloat)) & onward
			onward, afloat = route[turn].neighbours(), entry.afloat
		}
	}

	// Forward: take the first move that stays on them.
	var plan Result
	ship := start
	for _, good := range route[:par] {
		move := firstMove(ship, good)
		plan = plan<<moveBits | Result(move)
		ship = set(bits.RotateLeft64(uint64(ship), shifts[move]))
	}
	return plan | Result(par)<<parShift
}

// shifts holds how far each move shifts a cell's bit.
var shifts = [...]int{cells.N: -8, cells.NE: -7, cells.E: 1, cells.SE: 9, cells.S: 8, cells.SW: 7, cells.W: -1, cells.NW: -9}

// firstMove returns the first move that takes ship, one cell, into good.
func firstMove(ship, good set) cells.Move {
	// Turn the board so that the ship's north-west neighbour is bit 0, then
	// gather the eight neighbours in the order of the moves.
	near := bits.RotateLeft64(uint64(good&ship.neighbours()), 9-bits.TrailingZeros64(uint64(ship)))
	moves := near>>1&3 | near>>8&4 | near>>15&8 | near>>13&16 | near>>11&32 | near>>2&64 | 128
	return cells.Move(bits.TrailingZeros64(moves) & 7)
}
