// Package reference states the game as plainly as it can be stated, and solves
// it by breadth-first search. It shares no code with the library, whose tests
// use it as their oracle.
package reference

import (
	"slices"
	"strings"
)

const (
	rows       = 9
	cols       = 8
	maxEnemies = 9
)

// Limit is the most moves that the judge allows: "fewer than 10".
const Limit = 9

// Rules says which game is played. The zero value is the true game, and each
// field changes one rule as some wrong solution does.
type Rules struct {
	Stay          bool // standing still is a ninth move
	Ramming       bool // the ship may move onto an enemy, which sinks without a wreck
	SailOnRocks   bool // the ship may move onto rocks and wrecks
	WalledInWins  bool // a ship with only rocks, wrecks and edges around it has won
	NoDiagonals   bool // the ship has only N, E, S and W
	Wrap          bool // the ship may leave by one edge and enter by the opposite one
	NoWrecks      bool // enemies that collide leave sea
	ThirdSurvives bool // of three enemies that meet on sea one stays afloat, with no wreck
	Limit         int  // if not 0, the most moves that a win may take
}

// A Move is a step of the ship.
type Move uint8

// Stay is the move that the true game lacks. The eight before it are the
// compass points, clockwise from north.
const Stay Move = 8

var moves = [...]struct {
	name string
	step cell
}{
	{"N", cell{-1, 0}}, {"NE", cell{-1, 1}}, {"E", cell{0, 1}}, {"SE", cell{1, 1}},
	{"S", cell{1, 0}}, {"SW", cell{1, -1}}, {"W", cell{0, -1}}, {"NW", cell{-1, -1}},
	Stay: {"stay", cell{0, 0}},
}

func (m Move) String() string { return moves[m].name }

type cell struct{ row, col int8 }

func (c cell) plus(d cell) cell { return cell{c.row + d.row, c.col + d.col} }

func (c cell) onBoard() bool { return 0 <= c.row && c.row < rows && 0 <= c.col && c.col < cols }

// toward returns the cell that an enemy at c moves to.
func (c cell) toward(ship cell) cell {
	return c.plus(cell{sign(ship.row - c.row), sign(ship.col - c.col)})
}

func sign(n int8) int8 { return max(-1, min(n, 1)) }

// A State is a board between turns.
type State struct {
	ship    cell
	enemies [maxEnemies]cell // the first afloat of them
	afloat  int8
	rocks   [rows]uint8 // and wrecks, a bit a column
}

// Parse reads a valid board, written as nine rows with white space between.
func Parse(board string) State {
	var s State
	for row, text := range strings.Fields(board) {
		for col, piece := range text {
			switch c := (cell{int8(row), int8(col)}); piece {
			case 'S':
				s.ship = c
			case 'E':
				s.addEnemy(c)
			case '#':
				s.addRock(c)
			}
		}
	}
	return s
}

// String writes the board as nine lines.
func (s State) String() string {
	var text []byte
	for row := range int8(rows) {
		for col := range int8(cols) {
			switch c := (cell{row, col}); {
			case c == s.ship:
				text = append(text, 'S')
			case s.enemiesAt(c) > 0:
				text = append(text, 'E')
			case s.rockAt(c):
				text = append(text, '#')
			default:
				text = append(text, '.')
			}
		}
		text = append(text, '\n')
	}
	return string(text)
}

// Enemies returns the enemies' cells, numbered from 0 in reading order.
func (s State) Enemies() (numbers []int) {
	for _, e := range s.fleet() {
		numbers = append(numbers, int(e.row*cols+e.col))
	}
	return numbers
}

// WithoutEnemies returns the ship, the rocks and the wrecks alone.
func (s State) WithoutEnemies() State { return State{ship: s.ship, rocks: s.rocks} }

func (s *State) fleet() []cell      { return s.enemies[:s.afloat] }
func (s *State) rockAt(c cell) bool { return s.rocks[c.row]>>c.col&1 != 0 }
func (s *State) addRock(c cell)     { s.rocks[c.row] |= 1 << c.col }

func (s *State) addEnemy(c cell) {
	s.enemies[s.afloat] = c
	s.afloat++
}

func (s *State) enemiesAt(c cell) (n int) {
	for _, e := range s.fleet() {
		if e == c {
			n++
		}
	}
	return n
}

// An Outcome is how a move ends for the ship.
type Outcome uint8

// The outcomes.
const (
	Illegal Outcome = iota
	Caught
	Alive
)

// Play plays one turn. The state that it returns counts only if the ship is Alive.
func (r Rules) Play(s State, m Move) (State, Outcome) {
	ship, legal := r.sail(&s, m)
	if !legal {
		return s, Illegal
	}
	var moved State
	for _, e := range s.fleet() {
		if e != ship { // or else it was rammed
			moved.addEnemy(e.toward(ship))
		}
	}
	if moved.enemiesAt(ship) > 0 {
		return s, Caught
	}
	next := State{ship: ship, rocks: s.rocks}
	for _, e := range moved.fleet() {
		switch crowd := moved.enemiesAt(e); {
		case s.rockAt(e):
		case crowd == 1, crowd == 3 && r.ThirdSurvives:
			if !slices.Contains(next.fleet(), e) {
				next.addEnemy(e)
			}
		case !r.NoWrecks:
			next.addRock(e)
		}
	}
	return next, Alive
}

// sail returns where m takes the ship, and whether it may go there.
func (r Rules) sail(s *State, m Move) (to cell, legal bool) {
	step := moves[m].step
	to = s.ship.plus(step)
	if r.Wrap {
		to = cell{(to.row + rows) % rows, (to.col + cols) % cols}
	}
	switch {
	case m == Stay:
		return to, r.Stay
	case !to.onBoard(), r.NoDiagonals && step.row != 0 && step.col != 0:
		return to, false
	case s.rockAt(to):
		return to, r.SailOnRocks
	case s.enemiesAt(to) > 0:
		return to, r.Ramming
	}
	return to, true
}

// Won reports whether the game is over and won.
func (r Rules) Won(s State) bool {
	return s.afloat == 0 || r.WalledInWins && s.walledIn()
}

func (s *State) walledIn() bool {
	for m := range Stay {
		if c := s.ship.plus(moves[m].step); c.onBoard() && !s.rockAt(c) {
			return false
		}
	}
	return true
}
