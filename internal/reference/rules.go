// Package reference states the game as plainly as it can be stated, and solves
// it by breadth-first search. It takes the library's types but none of its
// rules, so the library's tests use it as their oracle.
package reference

import "github.com/sevenseas/sevenseas"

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

// Stay is the move that the true game lacks.
const Stay = sevenseas.NW + 1

var steps = [...]cell{
	sevenseas.NW: {-1, -1}, sevenseas.N: {-1, 0}, sevenseas.NE: {-1, 1},
	sevenseas.W: {0, -1}, Stay: {0, 0}, sevenseas.E: {0, 1},
	sevenseas.SW: {1, -1}, sevenseas.S: {1, 0}, sevenseas.SE: {1, 1},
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
func (r Rules) Play(s State, m sevenseas.Move) (State, Outcome) {
	ship, legal := r.sail(&s, m)
	if !legal {
		return s, Illegal
	}
	var moved fleet
	for _, e := range s.enemies.all() {
		if e != ship { // or else it was rammed
			moved.add(e.toward(ship))
		}
	}
	if moved.count(ship) > 0 {
		return s, Caught
	}
	next := State{ship: ship, rocks: s.rocks, wrecks: s.wrecks}
	for _, e := range moved.all() {
		switch crowd := moved.count(e); {
		case s.hazardAt(e):
		case crowd == 1, crowd == 3 && r.ThirdSurvives:
			if next.enemies.count(e) == 0 {
				next.enemies.add(e)
			}
		case !r.NoWrecks:
			next.wrecks.add(e)
		}
	}
	return next, Alive
}

// sail returns where m takes the ship, and whether it may go there.
func (r Rules) sail(s *State, m sevenseas.Move) (to cell, legal bool) {
	step := steps[m]
	to = s.ship.plus(step)
	if r.Wrap {
		to = cell{(to.row + sevenseas.Rows) % sevenseas.Rows, (to.col + sevenseas.Cols) % sevenseas.Cols}
	}
	switch {
	case m == Stay:
		return to, r.Stay
	case !to.onBoard(), r.NoDiagonals && step.row != 0 && step.col != 0:
		return to, false
	case s.hazardAt(to):
		return to, r.SailOnRocks
	case s.enemies.count(to) > 0:
		return to, r.Ramming
	}
	return to, true
}

// Won reports whether the game is over and won.
func (r Rules) Won(s State) bool {
	return s.enemies.len == 0 || r.WalledInWins && s.walledIn()
}

func (s *State) walledIn() bool {
	for _, step := range steps[:Stay] {
		if c := s.ship.plus(step); c.onBoard() && !s.hazardAt(c) {
			return false
		}
	}
	return true
}
