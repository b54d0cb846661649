package reference

import "github.com/sevenseas/sevenseas"

// A cell is a sevenseas.Cell in two bytes, since a search keeps many.
type cell struct{ row, col int8 }

func cellOf(c sevenseas.Cell) cell { return cell{int8(c.Row), int8(c.Col)} }

func (c cell) wide() sevenseas.Cell { return sevenseas.Cell{Row: int(c.row), Col: int(c.col)} }

func (c cell) plus(d cell) cell { return cell{c.row + d.row, c.col + d.col} }

func (c cell) onBoard() bool {
	return 0 <= c.row && c.row < sevenseas.Rows && 0 <= c.col && c.col < sevenseas.Cols
}

// toward returns the cell that an enemy at c moves to.
func (c cell) toward(ship cell) cell {
	return c.plus(cell{sign(ship.row - c.row), sign(ship.col - c.col)})
}

func sign(n int8) int8 { return max(-1, min(n, 1)) }

// A grid is a set of cells, with a bit a column.
type grid [sevenseas.Rows]uint8

func (g *grid) has(c cell) bool { return g[c.row]>>c.col&1 != 0 }
func (g *grid) add(c cell)      { g[c.row] |= 1 << c.col }

// A fleet is a list of enemies.
type fleet struct {
	cells [sevenseas.MaxEnemies]cell
	len   int8
}

func (f *fleet) all() []cell { return f.cells[:f.len] }

func (f *fleet) add(c cell) {
	f.cells[f.len] = c
	f.len++
}

func (f *fleet) count(c cell) (n int) {
	for _, e := range f.all() {
		if e == c {
			n++
		}
	}
	return n
}

// A State is a game between turns. Unlike a board, it can hold what only a wrong
// game allows, such as a ship on a rock.
type State struct {
	ship          cell
	enemies       fleet
	rocks, wrecks grid
}

// StateOf returns the state of a board that has a ship.
func StateOf(b sevenseas.Board) (s State) {
	for row := range int8(sevenseas.Rows) {
		for col := range int8(sevenseas.Cols) {
			switch c := (cell{row, col}); b.At(c.wide()) {
			case sevenseas.Ship:
				s.ship = c
			case sevenseas.Enemy:
				s.enemies.add(c)
			case sevenseas.Rock:
				s.rocks.add(c)
			case sevenseas.Wreck:
				s.wrecks.add(c)
			case sevenseas.Sea:
			}
		}
	}
	return s
}

// Board returns the state as a board, with the uppermost piece of each cell.
func (s State) Board() (b sevenseas.Board) {
	for c := range b.Cells(sevenseas.Sea) {
		b, _ = b.With(c, s.at(cellOf(c))) // a state has no more enemies than a board may
	}
	return b
}

func (s *State) at(c cell) sevenseas.Piece {
	switch {
	case c == s.ship:
		return sevenseas.Ship
	case s.enemies.count(c) > 0:
		return sevenseas.Enemy
	case s.rocks.has(c):
		return sevenseas.Rock
	case s.wrecks.has(c):
		return sevenseas.Wreck
	}
	return sevenseas.Sea
}

func (s *State) hazardAt(c cell) bool { return s.rocks.has(c) || s.wrecks.has(c) }

// Enemies returns the enemies' cells.
func (s State) Enemies() (at []sevenseas.Cell) {
	for _, e := range s.enemies.all() {
		at = append(at, e.wide())
	}
	return at
}

// WithoutEnemies returns the ship, the rocks and the wrecks alone.
func (s State) WithoutEnemies() State {
	s.enemies = fleet{}
	return s
}
