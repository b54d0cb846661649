package search

import "math"

// A log has an entry for each split, so that a win's routes can be retraced. Like a queue, it is columns.
type log struct {
	// These are the node as it was before the split.
	ship  []set
	label []label

	part []set

	wins []label
}

// A label has room for the number of any entry. This compiles only while that holds.
const _ = uint(math.MaxUint16 - plansBudget - maxQueue)

func (l *log) clear() { *l = log{l.ship[:0], l.label[:0], l.part[:0], l.wins[:0]} }

// addNodes begins an entry for each node that is about to be split, and points the node at it.
func (l *log) addNodes(q *queue) {
	first, labels := len(l.ship), q.label[:q.len]
	l.ship = append(l.ship, q.ship[:q.len]...)
	l.label = append(l.label, labels...)
	for i := range labels {
		labels[i] = labels[i].withEntry(uint16(first + i))
	}
}

// addParts ends those entries.
func (l *log) addParts(parts []set) { l.part = append(l.part, parts...) }

// retrace returns the first route to a win.
func (l *log) retrace(win label) Result {
	// In each turn, the route goes through the part of the turn's last split if enemies sank there.
	// If none did, it goes through the rest of that node's cells.
	var r route
	afloat := 0
	for turn, at := win.turn(), win.entry(); turn > 0; at = l.label[at].entry() {
		if before := l.label[at]; before.turn() == turn {
			turn--
			noneSank := before.afloat() == afloat
			r[turn] = l.ship[at] & (l.part[at] ^ every(noneSank))
			afloat = before.afloat()
		}
	}
	return r.first(win.start(), win.turn())
}
