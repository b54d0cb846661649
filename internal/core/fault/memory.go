package fault

import (
	"hash/maphash"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/reference"
)

// A memory is what a search keeps of the states that it has seen.
type memory uint8

// Each of these but the first leaves something out, so that different states look the same.
const (
	everything    memory = iota
	shipOnly             // It keeps the ship's cell alone, which all the others keep too.
	shipAndTurn          // It keeps the turn.
	turnAndWrecks        // It keeps the turn and the wrecks.
	turnAndCount         // It keeps the turn, the wrecks and the number of enemies afloat.
	shipAndCount         // It keeps the number of enemies afloat.
	countAndTurn         // It keeps that number and the turn.
	sumOfCells           // It keeps the wrecks, and the sum of the enemies' cells.
	xorOfCells           // It keeps the wrecks, and the exclusive or of the enemies' cells.
	allButWrecks         // It keeps the enemies' cells.
)

// A key is a state as a memory keeps it.
type key struct {
	state  reference.State
	digest int8 // This is all that a weak memory keeps of the enemies.
	turn   int8
}

// hash stands for a key in a set, which is far quicker than the key itself.
// A search has only thousands of keys, so the chance that two share 64 bits is accepted.
func (k *key) hash() uint64 { return maphash.Comparable(hashSeed, *k) }

var hashSeed = maphash.MakeSeed()

// fill sets a zero key to what the search keeps of l. Returning one would cost a copy for each state.
func (k *key) fill(s *search, l *line) {
	k.state.Ship = l.state.Ship
	switch s.memory {
	case everything:
		k.state = l.state
		// A depth-first search may come back to a state with more moves to spare.
		if s.depthFirst {
			k.turn = l.turns
		}
	case allButWrecks:
		k.state.Enemies = l.state.Enemies
	case shipOnly:
	case shipAndTurn:
		k.turn = l.turns
	case turnAndWrecks:
		k.turn, k.state.Wrecks = l.turns, l.state.Wrecks
	case turnAndCount:
		k.turn, k.state.Wrecks, k.digest = l.turns, l.state.Wrecks, int8(l.state.Enemies.Len())
	case shipAndCount:
		k.digest = int8(l.state.Enemies.Len())
	case countAndTurn:
		k.turn, k.digest = l.turns, int8(l.state.Enemies.Len())
	case sumOfCells, xorOfCells:
		k.state.Wrecks = l.state.Wrecks
		for _, e := range l.state.Enemies.All() {
			if number := e.Row*sevenseas.Cols + e.Col; s.memory == sumOfCells {
				k.digest += number
			} else {
				k.digest ^= number
			}
		}
	}
}
