package search

import (
	"iter"
	"math/bits"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
)

// A workspace is the memory that the vector code reads and writes.
type workspace struct {
	byAfloat [16]*queue // A label's four bits cannot pass its end, so a look-up needs no check.
	queues   [cells.MaxEnemies]queue

	// A split leaves these for the search to deal with.
	parts   [room]set // These are, for each node, the cells that its child came from.
	strays  queue     // These are the children that lost more than one enemy.
	wins    queue     // These are the labels of the nodes whose part sinks every enemy.
	borders queue     // These are the labels of the nodes whose ship is on its window's border.

	results  [MaxBoards + lanes]Result // A vector may be read from the last board's.
	atBorder boardSet
}

func newWorkspace() *workspace {
	w := new(workspace)
	for i := range w.queues {
		w.byAfloat[i+1] = &w.queues[i]
	}
	return w
}

// reset leaves nothing in the queues but a label for each board, and no board won but those that have no enemy.
func (w *workspace) reset(boards []cells.Pieces) {
	for i := range w.queues {
		w.queues[i].len = 0
	}
	w.atBorder = boardSet{}
	results := w.results[:len(boards)]
	for i := range results {
		results[i] = lost
		if afloat := boards[i].Enemies.Len(); afloat > 0 {
			w.byAfloat[afloat&15].addLabel(newLabel(1, afloat, i, inFirstWindow))
		} else if !boards[i].Ship.Empty() {
			results[i] = won
		}
	}
}

// sortStrays sends each stray to its queue, and returns false if one is full.
func (w *workspace) sortStrays() bool {
	from := &w.strays
	for i, l := range from.takeLabels() {
		to := w.byAfloat[l.afloat()]
		at := uint(to.len)
		if at >= maxQueue {
			return false
		}
		to.len = int(at + 1)
		to.ship[at], to.label[at], to.rocks[at], to.fleet[at] = from.ship[i], l, from.rocks[i], from.fleet[i]
	}
	return true
}

// A boardSet has a bit for each board of a group.
type boardSet [MaxBoards / 64]uint64

func (s *boardSet) add(board int) { s[uint(board)/64] |= 1 << (uint(board) % 64) }

func (s *boardSet) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(64*i + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}
