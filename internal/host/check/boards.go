package check

import (
	"cmp"
	"iter"
	"slices"
	"sync"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/suite"
)

// testBoards yields the sample, the suite, and then seeded boards without end.
func testBoards(seed gen.Seed) iter.Seq[sevenseas.Board] {
	// Wait for the suite now, so that making it takes none of the program's time for testing.
	fixed := suiteBoards()
	return func(yield func(sevenseas.Board) bool) {
		for _, b := range fixed {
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

// suiteBoards makes the suite once in a process. It takes a few boards from each case in turn,
// so that a slow program meets every kind of board before its time is up.
var suiteBoards = sync.OnceValue(func() (all []sevenseas.Board) {
	const few = 4 // A board and its mirror images are four.
	cases := suite.Cases(0)
	for len(cases) > 0 {
		for i, c := range cases {
			taken := c.Boards[:min(few, len(c.Boards))]
			all = append(all, taken...)
			cases[i].Boards = c.Boards[len(taken):]
		}
		cases = slices.DeleteFunc(cases, func(c suite.Case) bool { return len(c.Boards) == 0 })
	}
	return all
})

// inputBoards yields the boards of the settings' input.
func (k *checker) inputBoards(yield func(sevenseas.Board) bool) {
	for b, err := range k.Input {
		k.err = cmp.Or(k.err, err)
		k.offered++
		if k.err != nil || !yield(b) {
			return
		}
	}
}

// limited yields the first n boards, or all if n is 0. It draws one more
// board than it yields, so that inputBoards counts more boards than were tested if any is left.
func limited(boards iter.Seq[sevenseas.Board], n int) iter.Seq[sevenseas.Board] {
	return func(yield func(sevenseas.Board) bool) {
		yielded := 0
		for b := range boards {
			if n > 0 && yielded >= n || !yield(b) {
				return
			}
			yielded++
		}
	}
}
