package search

import (
	"iter"
	"math/bits"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
)

const (
	// lanes is the most nodes that vector code takes at once.
	lanes = 8
	// maxQueue is the most nodes that a queue holds.
	maxQueue = 3 * MaxBoards / 2
	// room lets a whole vector be written at a full queue's end. It also keeps the columns from
	// being a whole number of pages apart, which would have them compete for the same lines of the cache.
	room = maxQueue + 128
)

// A workspace is the memory that the vector code reads and writes.
type workspace struct {
	byAfloat [16]*queue // A label's four bits cannot pass its end, so a look-up needs no check.
	queues   [cells.MaxEnemies]queue

	// A split leaves these for the search to deal with. The last two have only labels.
	parts   [room]set // for each node, the cells that its child came from
	strays  queue     // the children that lost more than one enemy
	wins    queue     // the nodes whose part sinks every enemy
	borders queue     // the nodes whose ship is on its window's border

	results  [MaxBoards + lanes]Result // A vector may be read from the last board's.
	atBorder boardSet
}

// A queue holds nodes as columns, so that a vector takes one word from each of several.
type queue struct {
	ship  [room]set
	label [room]label
	rocks [room]set
	fleet [room]uint64 // Each enemy has a byte, with the same bits as in a fleet.
	len   int
	_     [lanes - 1]int // The next queue starts on a line of the cache.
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
			w.byAfloat[afloat&15].addLabel(newLabel(1, afloat, i, 0))
		} else if !boards[i].Ship.Empty() {
			results[i] = won
		}
	}
}

// addLabel adds a node that has nothing else yet, for a kernel to begin.
func (q *queue) addLabel(l label) {
	at := q.len
	q.label[at], q.len = l, at+1
}

// padded fills the last vector of q with dead ends, and returns q.
func (q *queue) padded() *queue {
	*(*[lanes]set)(q.ship[q.len:]) = [lanes]set{}
	return q
}

// takeLabels empties q, and returns the labels that it had.
func (q *queue) takeLabels() []label {
	labels := q.label[:q.len]
	q.len = 0
	return labels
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
