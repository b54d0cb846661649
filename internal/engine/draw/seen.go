package draw

import (
	"math/bits"
	"slices"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
)

// A fingerprint stands for a drawn board in an eighth of the memory. It is the same on every machine.
type fingerprint uint64

const vacant fingerprint = 0

func fingerprintOf(l *cells.Pieces) fingerprint {
	firstRows := mix(mix(mix(l.Ship.Lo)^l.Enemies.Lo) ^ l.Rocks.Lo)
	lastRow := l.Ship.Hi<<16 ^ l.Enemies.Hi<<8 ^ l.Rocks.Hi
	return max(fingerprint(mix(firstRows^lastRow)), vacant+1)
}

// Seen is a set of drawn boards. A map would wait on memory for each; this waits for a group at once.
type Seen struct {
	slots         []fingerprint
	prints, first []fingerprint // of a group: each board's own, and what its slot held
}

// NewSeen returns a set with room for so many boards. It must never be given more.
func NewSeen(most int) *Seen {
	// Writing each page now spares the system mapping it twice, to be read and then written.
	return &Seen{slots: slices.Repeat([]fingerprint{vacant}, most+most/2+1)}
}

func (s *Seen) slot(f fingerprint) int {
	at, _ := bits.Mul64(uint64(f), uint64(len(s.slots)))
	return int(at)
}

// KeepNew adds the boards, and returns those that were new, moved to the front.
func (s *Seen) KeepNew(boards []cells.Pieces) []cells.Pieces {
	s.prints, s.first = s.prints[:0], s.first[:0]
	for i := range boards {
		s.prints = append(s.prints, fingerprintOf(&boards[i]))
	}
	// Nothing in this loop waits on a load, so it brings all the slots into the cache together.
	for _, f := range s.prints {
		s.first = append(s.first, s.slots[s.slot(f)])
	}
	kept := boards[:0]
	for i, f := range s.prints {
		if s.first[i] != f && s.add(f) {
			kept = append(kept, boards[i])
		}
	}
	return kept
}

func (s *Seen) add(f fingerprint) bool {
	at := s.slot(f)
	for s.slots[at] != vacant && s.slots[at] != f {
		at++
		if at == len(s.slots) {
			at = 0
		}
	}
	isNew := s.slots[at] == vacant
	s.slots[at] = f
	return isNew
}
