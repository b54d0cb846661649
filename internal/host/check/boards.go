package check

import (
	"cmp"
	"embed"
	"iter"
	"sync"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/suite"
)

// testBoards yields the sample, the suite, and then seeded boards without end.
func testBoards(seed gen.Seed) iter.Seq[sevenseas.Board] {
	return func(yield func(sevenseas.Board) bool) {
		for _, b := range knownBoards() {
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

// The suite takes a second to make, so all but its added cases are kept here. TestTheKnownBoardsAreTheSuite writes the file.
//
//go:embed known.in
var knownFile embed.FS

var knownBoards = sync.OnceValue(func() []sevenseas.Board {
	boards := judge.MustLoad(knownFile, "known.in")
	for _, c := range suite.Added() {
		boards = append(boards, c.Boards...)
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
