package search

import (
	"math/bits"
	"slices"
)

// A Result is a verdict and, if the goal was Plans, a plan: its length, above
// three bits for each move with the first move highest. So the least result is
// the shortest win, and of those the first in the order of the moves.
type Result uint32

const (
	moveBits        = 3
	parShift        = moveBits * MaxPar
	lost     Result = 1<<32 - 1
)

// Win reports whether the board can be won.
func (r Result) Win() bool { return r != lost }

// Par returns the length of a win's plan.
func (r Result) Par() int { return int(r >> parShift) }

// Move returns the plan's move i, as a compass point clockwise from 0 at north.
func (r Result) Move(i int) uint8 { return uint8(r>>(moveBits*(r.Par()-1-i))) & 7 }

// A leg records one turn of the routes that a node stands for.
type leg struct {
	ship     set
	previous uint32
}

// expandAndLog runs the kernel, and logs the cells from which each node of the
// next turn was reached.
func (s *Search) expandAndLog(nodes, children []node, parts []set) {
	first := len(s.logbook)
	s.logbook = slices.Grow(s.logbook, 2*len(nodes))[:first+2*len(nodes)]
	legs := s.logbook[first:]
	for i := range nodes {
		legs[2*i] = leg{nodes[i].ship, nodes[i].leg}
	}
	s.kernel.expand(nodes, children, parts)
	for i := range nodes {
		n, child := &nodes[i], &children[i]
		legs[2*i].ship &^= parts[i]
		legs[2*i+1] = leg{parts[i], n.leg}
		child.leg = uint32(first + 2*i + 1)
		n.leg += (child.leg - 1 - n.leg) & uint32(every(n.turn == child.turn))
	}
}

// retrace returns the first route from start to a winning node.
func (s *Search) retrace(win *node, start set) Result {
	// Backward: keep each turn's cells from which the route goes on.
	var route [MaxPar]set
	par := int(win.turn - 1)
	onward := ^set(0)
	for turn, at := par-1, win.leg; turn >= 0; turn-- {
		route[turn] = s.logbook[at].ship & onward
		onward, at = route[turn].neighbours(), s.logbook[at].previous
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
