package search

import (
	"unsafe"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
)

const (
	// lanes is the most nodes that vector code takes at once.
	lanes = 8
	// maxQueue is the most nodes that a queue holds.
	maxQueue = 2 * MaxBoards
	// room lets a whole vector be written at a full queue's end. It also keeps the columns from
	// being a whole number of pages apart, which would have them compete for the same lines of the cache.
	room = maxQueue + 128
)

// A workspace is the memory that the vector code reads and writes.
type workspace struct {
	queues [cells.MaxEnemies]queue // The first is for one enemy afloat, and so on.

	// A split leaves these for the search to deal with. The last two have only labels.
	parts   [room]set // for each node, the cells that its child came from
	strays  queue     // the children that lost more than one enemy
	wins    queue     // the nodes whose part sinks every enemy
	borders queue     // the nodes whose ship is on its window's border

	results [MaxBoards + lanes]Result // A vector may be read from the last board's.
}

// A queue holds nodes as columns, so that a vector takes one word from each of several.
type queue struct {
	ship  [room]set
	label [room]label
	rocks [room]set
	fleet [room][8]uint8 // Each enemy has a byte, with the same bits as in a fleet.
	len   int
	_     [lanes - 1]int // The next queue starts on a line of the cache.
}

// A label is the small fields of a queued node, in one word.
type label struct {
	turn   uint8
	afloat uint8
	board  uint16
	entry  uint16 // When planning, this is the log's entry for the split that led here.
	window window
	ninth  uint8 // A ninth enemy has no room in the fleet's column.
}

// The vector code knows these places. This compiles only while they hold.
var (
	_ [8]byte = [unsafe.Sizeof(label{})]byte{}
	_ [0]byte = [unsafe.Offsetof(label{}.turn)]byte{}
	_ [1]byte = [unsafe.Offsetof(label{}.afloat)]byte{}
	_ [6]byte = [unsafe.Offsetof(label{}.window)]byte{}
	_ [7]byte = [unsafe.Offsetof(label{}.ninth)]byte{}
)

// queue returns the one for so many enemies afloat.
func (w *workspace) queue(afloat int) *queue { return &w.queues[afloat-1] }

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
	for i := range from.takeLabels() {
		to := w.queue(int(from.label[i].afloat))
		at := uint(to.len)
		if at >= maxQueue {
			return false
		}
		to.ship[at], to.label[at] = from.ship[i], from.label[i]
		to.rocks[at], to.fleet[at] = from.rocks[i], from.fleet[i]
		to.len++
	}
	return true
}
