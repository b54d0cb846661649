package search

import "github.com/sevenseas/sevenseas/internal/engine/cells"

// A window is eight of the board's nine rows, named by the first of them: 0 or
// 1. A win takes at most seven moves, so its route fits one of the two windows,
// and a set of cells fits one machine word.
type window uint8

// A set holds cells of a window: one byte a row, north first, and one bit a
// column, west first.
type set uint64

const (
	firstRow set = 0xff
	lastRow  set = firstRow << 56
	firstCol set = 0x0101010101010101
	lastCol  set = firstCol << 7
)

// firstWindow returns the window that leaves out the row farther from the ship.
func firstWindow(ship cells.Set) window {
	return window(one(ship.Lo>>40|ship.Hi != 0))
}

func (w window) other() window { return w ^ 1 }

// border returns the row from which the ship could leave w.
func (w window) border() set { return lastRow >> (56 * w & 63) }

// crop returns the cells of s that lie in w.
func (w window) crop(s cells.Set) set {
	return set(s.Lo>>(8*w&63) | s.Hi<<56*uint64(w))
}

// beyond returns the cells of s in the row that w leaves out, moved onto its border.
func (w window) beyond(s cells.Set) set {
	return set(s.Hi<<56|s.Lo&0xff) & w.border()
}

// beside returns the cells just west or east of a cell of s.
func (s set) beside() set { return s&^firstCol>>1 | s&^lastCol<<1 }

// neighbours returns the cells that are one move from a cell of s.
func (s set) neighbours() set {
	beside := s.beside()
	wide := s | beside
	return beside | wide>>8 | wide<<8
}

// grown returns s and its neighbours.
func (s set) grown() set { return s | s.neighbours() }

// wholeCols returns every column that s touches.
func (s set) wholeCols() set {
	s |= s >> 32
	s |= s >> 16
	s |= s >> 8
	return s & firstRow * firstCol
}

// wholeRows returns every row that s touches.
func (s set) wholeRows() set {
	s |= s >> 4
	s |= s >> 2
	s |= s >> 1
	return s & firstCol * firstRow
}

// one returns 1 for true. It compiles to no branch, and the search's
// conditions are too random for a processor to predict.
func one(b bool) int {
	if b {
		return 1
	}
	return 0
}

// every returns every cell for true, and none for false.
func every(b bool) set { return -set(one(b)) }
