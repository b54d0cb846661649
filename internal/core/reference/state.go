package reference

import "github.com/sevenseas/sevenseas"

// A Cell is a sevenseas.Cell in two bytes, since a search keeps many.
type Cell struct{ Row, Col int8 }

// OnBoard reports whether c is one of the board's cells.
func (c Cell) OnBoard() bool { return uint8(c.Row) < sevenseas.Rows && uint8(c.Col) < sevenseas.Cols }

func narrow(c sevenseas.Cell) Cell { return Cell{int8(c.Row), int8(c.Col)} }

// A Grid is a set of the board's cells, with a bit a column.
type Grid [sevenseas.Rows]uint8

// Has reports whether c is in g.
func (g *Grid) Has(c Cell) bool { return c.OnBoard() && g[c.Row]>>c.Col&1 != 0 }

// Add puts c in g, if it is on the board.
func (g *Grid) Add(c Cell) {
	if c.OnBoard() {
		g[c.Row] |= 1 << c.Col
	}
}

// Remove takes c from g.
func (g *Grid) Remove(c Cell) {
	if g.Has(c) {
		g[c.Row] ^= 1 << c.Col
	}
}

// A Fleet is a list of enemies.
type Fleet struct {
	cells [sevenseas.MaxEnemies]Cell
	len   int8
}

// All returns the enemies' cells, in place.
func (f *Fleet) All() []Cell { return f.cells[:f.len] }

// Len returns the number of enemies.
func (f *Fleet) Len() int { return int(f.len) }

// Add puts an enemy last.
func (f *Fleet) Add(c Cell) {
	f.cells[f.len] = c
	f.len++
}

// Count returns the number of enemies on c.
func (f *Fleet) Count(c Cell) (n int) {
	for _, e := range f.All() {
		if e == c {
			n++
		}
	}
	return n
}

// A State is a game between turns. Unlike a board, it can hold what only a wrong
// game allows, such as a ship on a rock.
type State struct {
	Ship          Cell
	Enemies       Fleet
	Rocks, Wrecks Grid
}

// Hazard reports whether c holds a rock or a wreck.
func (s *State) Hazard(c Cell) bool { return s.Rocks.Has(c) || s.Wrecks.Has(c) }

// StateOf returns the state of a board that has a ship.
func StateOf(b sevenseas.Board) (s State) {
	ship, _ := b.Ship()
	s.Ship = narrow(ship)
	for c := range b.Cells(sevenseas.Enemy) {
		s.Enemies.Add(narrow(c))
	}
	for c := range b.Cells(sevenseas.Rock) {
		s.Rocks.Add(narrow(c))
	}
	for c := range b.Cells(sevenseas.Wreck) {
		s.Wrecks.Add(narrow(c))
	}
	return s
}

// Board returns the state as a board, with the uppermost piece of each cell.
func (s *State) Board() (b sevenseas.Board) {
	for c := range b.Cells(sevenseas.Sea) {
		b, _ = b.With(c, s.at(narrow(c))) // a state has no more enemies than a board may
	}
	return b
}

func (s *State) at(c Cell) sevenseas.Piece {
	switch {
	case c == s.Ship:
		return sevenseas.Ship
	case s.Enemies.Count(c) > 0:
		return sevenseas.Enemy
	case s.Rocks.Has(c):
		return sevenseas.Rock
	case s.Wrecks.Has(c):
		return sevenseas.Wreck
	}
	return sevenseas.Sea
}
