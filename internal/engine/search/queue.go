package search

const (
	// lanes is the most nodes that vector code takes at once.
	lanes = 8
	// maxQueue is the most nodes that a queue holds.
	maxQueue = 3 * MaxBoards / 2
	// room lets a whole vector be written at a full queue's end. It also keeps the columns from
	// being a whole number of pages apart, which would have them compete for the same lines of the cache.
	room = maxQueue + 128
)

// A queue holds nodes as columns, so that a vector takes one word from each of several.
type queue struct {
	ship  [room]set
	label [room]label
	rocks [room]set
	fleet [room]uint64 // Each enemy has a byte, with the same bits as in a fleet.
	len   int
	_     [lanes - 1]int // The next queue starts on a line of the cache.
}

// addLabel adds a node that has nothing else yet, for a kernel to begin.
func (q *queue) addLabel(l label) {
	at := q.len
	q.label[at], q.len = l, at+1
}

// takeLabels empties q, and returns the labels that it had.
func (q *queue) takeLabels() []label {
	labels := q.label[:q.len]
	q.len = 0
	return labels
}

// padded fills the last vector of q with dead ends, and returns q.
func (q *queue) padded() *queue {
	*(*[lanes]set)(q.ship[q.len:]) = [lanes]set{}
	return q
}
