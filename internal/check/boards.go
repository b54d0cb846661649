package check

import (
	"cmp"
	"iter"
	"sync"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/gen"
	"github.com/sevenseas/sevenseas/internal/suite"
)

// testBoards yields the sample, the suite, and then seeded boards without end.
func testBoards(seed gen.Seed) iter.Seq[sevenseas.Board] {
	known := knownBoards() // now, before any clock starts
	return func(yield func(sevenseas.Board) bool) {
		for _, b := range known {
			if !yield(b) {
				return
			}
		}
		for n := 0; yield(seed.Varied(n)); n++ {
			if n%4 == 0 && !yield(seed.Cramped(n)) {
				return
			}
		}
	}
}

// Prepare builds the suite, which a check otherwise does first. A caller may do so while it compiles.
func Prepare() { knownBoards() }

// knownBoards returns the sample and the rest of the suite, a few from each case
// in turn, so that a slow program meets every kind before its time is up.
var knownBoards = sync.OnceValue(func() (boards []sevenseas.Board) {
	const few = 4 // a board's mirror images
	cases := suite.Cases(0)
	for first, more := 0, true; more; first += few {
		more = false
		for _, c := range cases {
			if first < len(c.Boards) {
				boards, more = append(boards, c.Boards[first:min(first+few, len(c.Boards))]...), true
			}
		}
	}
	return boards
})

// inputBoards yields the boards of the settings' input.
func (k *checker) inputBoards(yield func(sevenseas.Board) bool) {
	for b, err := range k.Input {
		k.err, k.offered = cmp.Or(k.err, err), k.offered+1
		if k.err != nil || !yield(b) {
			return
		}
	}
}

// limited yields the first n boards, or all if n is 0. It draws one more, so that their source knows if any is left.
func limited(boards iter.Seq[sevenseas.Board], n int) iter.Seq[sevenseas.Board] {
	return func(yield func(sevenseas.Board) bool) {
		yielded := 0
		for b := range boards {
			if n > 0 && yielded == n || !yield(b) {
				return
			}
			yielded++
		}
	}
}
