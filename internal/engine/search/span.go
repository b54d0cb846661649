package search

// A span is the lines, rows or columns, that an enemy can have reached by some
// turn. On that axis it stands on the ship's line if that is within the span,
// and on the nearer edge if not.
type span struct {
	before set     // the cells north, or west, of the span
	sides  [2]side // as seen from after it and from before it
}

// A side is a span as seen from one direction.
type side struct {
	within set   // every cell of the span
	edge   set   // its nearest line
	beyond set   // the first cell of each line past that
	shift  uint8 // the bit at which the edge begins
}

// facing returns the side that the ship is on. The ship moves no faster than
// the span grows, so it is never on both.
func (s *span) facing(ship set) *side { return &s.sides[one(ship&s.before != 0)&1] }

// steerOnto returns the ship cells that bring the enemy onto a cell of targets,
// on this axis, which is given by its first line. The product copies the edge
// to every line beyond it.
func (s *side) steerOnto(targets, first set) set {
	return targets&s.within | targets>>(s.shift&63)&first*s.beyond
}

// spans holds the spans for each turn, indexed by the fields of a fleet.
var spans = func() (r [MaxPar + 1]struct {
	rows [16]span
	cols [8]span
}) {
	for turn := range r {
		for row := -1; row <= 8; row++ {
			r[turn].rows[row+1] = newSpan(row, turn, firstRow, 8)
		}
		for col := range 8 {
			r[turn].cols[col] = newSpan(col, turn, firstCol, 1)
		}
	}
	return r
}()

// newSpan takes the axis as its first line and the bits from one line to the next.
func newSpan(start, turn int, first set, stride int) span {
	lo, hi := min(max(start-turn, 0), 7)*stride, max(min(start+turn, 7), 0)*stride
	var before, within, after set
	for at := 0; at < 8*stride; at += stride {
		switch {
		case at < lo:
			before |= 1 << at
		case at > hi:
			after |= 1 << at
		default:
			within |= first << at
		}
	}
	return span{before * first, [2]side{
		{within, first << hi, after, uint8(hi)},
		{within, first << lo, before, uint8(lo)},
	}}
}
