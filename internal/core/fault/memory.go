package fault

import (
	"encoding/binary"
	"math/bits"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/reference"
)

// A memory is what a search keeps of the states that it has seen.
type memory uint8

const (
	everything    memory = iota
	shipOnly             // the ship's cell
	shipAndTurn          // and the turn
	turnAndWrecks        // and the wrecks
	turnAndCount         // and how many enemies are afloat
	shipAndCount         // the ship's cell and that number alone
	countAndTurn         // and the turn
	sumOfCells           // a weak hash of the enemies' cells
	xorOfCells           // another
	allButWrecks
)

// A key is a state as a memory keeps it.
type key struct {
	state  reference.State
	digest int8
	turn   int8
}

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

// A keySet is a set of keys, each kept as a hash of 63 bits, which is far quicker than a Go map.
// A search has thousands of keys, so the chance that two share a hash is accepted.
type keySet struct {
	slots []uint64 // a power of two of them, 0 where vacant
	len   int
}

const fewSlots = 256 // enough for most searches, and quick to clear

func (s *keySet) clear() {
	s.slots = append(s.slots[:0], make([]uint64, fewSlots)...)
	s.len = 0
}

// add reports whether the key is new.
func (s *keySet) add(k *key) bool {
	if 2*s.len > len(s.slots) {
		old := s.slots
		s.slots, s.len = make([]uint64, 4*len(old)), 0
		for _, h := range old {
			if h != 0 {
				s.put(h)
			}
		}
	}
	return s.put(k.hash())
}

func (s *keySet) put(h uint64) bool {
	for at := h; ; at++ {
		switch slot := &s.slots[at&uint64(len(s.slots)-1)]; *slot {
		case h:
			return false
		case 0:
			*slot = h
			s.len++
			return true
		}
	}
}

// hash is never 0.
func (k *key) hash() uint64 {
	const odd = 0x9e3779b97f4a7c15
	mix := func(h, word uint64) uint64 { return bits.RotateLeft64((h^word)*odd, 29) }
	pair := func(a, b int8) uint64 { return uint64(uint8(a))<<8 | uint64(uint8(b)) }
	cell := func(c reference.Cell) uint64 { return pair(c.Row, c.Col) }
	s, last := &k.state, sevenseas.Rows-1
	lastRow := pair(int8(s.Rocks[last]), int8(s.Wrecks[last]))
	h := mix(odd, cell(s.Ship)|pair(k.digest, k.turn)<<16|lastRow<<32|uint64(s.Enemies.Len())<<48)
	h = mix(mix(h, binary.LittleEndian.Uint64(s.Rocks[:])), binary.LittleEndian.Uint64(s.Wrecks[:]))
	for _, e := range s.Enemies.All() {
		h = mix(h, cell(e))
	}
	return mix(h, 0) | 1<<63
}
