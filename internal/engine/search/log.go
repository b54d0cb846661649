package search

import "slices"

// A log records each split, so that a win's routes can be retraced.
type log struct {
	entries []entry
	parts   []set // for each entry, the cells that its child came from
}

// An entry is a node as it was before a split.
type entry struct {
	ship         set
	previous     uint32
	turn, afloat uint8
}

// record logs nodes that are about to be split, if the goal needs that, and
// returns room for their parts.
func (l *log) record(nodes []node, goal Goal) []set {
	first := len(l.entries)
	if goal == Plans {
		for i := range nodes {
			n := &nodes[i]
			l.entries = append(l.entries, entry{n.ship, n.entry, n.turn, n.afloat})
			n.entry = uint32(first + i)
		}
	}
	l.parts = slices.Grow(l.parts[:first], len(nodes)+lanes)[:first+len(nodes)]
	return l.parts[first:]
}

// retrace returns the first route from start to a winning node.
func (l *log) retrace(win *node, start set) Result {
	// A turn's last entry led on by its part if enemies sank, and by the rest if not.
	var r route
	afloat := win.afloat
	for turn, at := win.turn-1, win.entry; turn > 0; at = l.entries[at].previous {
		if entry := &l.entries[at]; entry.turn == turn {
			turn--
			r[turn], afloat = entry.ship&(l.parts[at]^every(entry.afloat == afloat)), entry.afloat
		}
	}
	return r.first(start, int(win.turn-1))
}
