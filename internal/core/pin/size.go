package pin

import (
	"sync"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/reference"
)

// A size is how much there is to follow on a board.
type size struct {
	pieces int // the ship included
	moves  int // until it is decided: the par of a win, or the most that a lost game lasts
	win    bool
}

// A sizedBoard is a board with its size, which is slow to work out again.
type sizedBoard struct {
	sevenseas.Board
	size
}

// A board with no more pieces and moves than these is tiny.
const tinyPieces, tinyMoves = 5, 2

// longestLoss is where the count of a lost game's moves stops, since a longer one takes long to rule out.
const longestLoss = 5

// sizeOf measures a board.
func sizeOf(b sevenseas.Board) size {
	solved := b.Solve()
	s := size{gen.Pieces(b) + 1, len(solved.Plan), solved.Win}
	if !s.win {
		s.moves = lasts(reference.StateOf(b), longestLoss)
	}
	return s
}

// lasts returns the most moves that a lost game can take, the fatal one included, up to a limit.
func lasts(s reference.State, limit int) int {
	most := 1
	for m := sevenseas.N; m <= sevenseas.NW && most < limit; m++ {
		if next, outcome := reference.Play(s, m); outcome == reference.Alive {
			most = max(most, 1+lasts(next, limit-1))
		}
	}
	return most
}

// tiny reports whether the board can be followed at a glance.
func (s size) tiny() bool { return s.pieces <= tinyPieces && s.moves <= tinyMoves }

// cost says how hard a board is to follow, so that the simplest can be shown. A move costs a little
// more than a piece, and each piece or move beyond a tiny board's costs much more. A loss costs
// more than a win, since it has several turns to look at where a win has one.
func (s size) cost() int {
	cost := 2*s.pieces + 3*s.moves + 8*(max(s.pieces-tinyPieces, 0)+max(s.moves-tinyMoves, 0))
	if !s.win {
		cost += 2
	}
	return cost
}

// tinyBoards returns tiny wins and losses of each length. Most wrong rules show on one of them,
// and the rest give examples of turns that the program gets right.
var tinyBoards = sync.OnceValue(func() (boards []sevenseas.Board) {
	const ofEachKind = 200
	type kind struct {
		moves int
		win   bool
	}
	have := map[kind]int{}
	for n := 0; len(boards) < 2*tinyMoves*ofEachKind; n++ {
		b := gen.Seed(0).Tiny(n)
		if s := sizeOf(b); s.tiny() && have[kind{s.moves, s.win}] < ofEachKind {
			have[kind{s.moves, s.win}]++
			boards = append(boards, b)
		}
	}
	return boards
})
