// Package reference states the game as plainly as it can be stated, and solves
// it by breadth-first search. It takes the library's types but none of its
// rules, so the library's tests use it as their oracle.
package reference

import "github.com/sevenseas/sevenseas"

// Limit is the most moves that the judge allows: "fewer than 10".
const Limit = 9

var steps = [...]Cell{
	sevenseas.NW: {-1, -1}, sevenseas.N: {-1, 0}, sevenseas.NE: {-1, 1},
	sevenseas.W: {0, -1}, sevenseas.E: {0, 1},
	sevenseas.SW: {1, -1}, sevenseas.S: {1, 0}, sevenseas.SE: {1, 1},
}

// Step returns the cell that one of the eight moves leads to.
func (c Cell) Step(m sevenseas.Move) Cell { return Cell{c.Row + steps[m].Row, c.Col + steps[m].Col} }

// Toward returns the cell that an enemy at c moves to.
func (c Cell) Toward(ship Cell) Cell {
	return Cell{c.Row + sign(ship.Row-c.Row), c.Col + sign(ship.Col-c.Col)}
}

func sign(n int8) int8 { return max(-1, min(n, 1)) }

// An Outcome is how a move ends for the ship.
type Outcome uint8

// The outcomes.
const (
	Illegal Outcome = iota
	Caught
	Alive
)

// Play plays one turn. The state that it returns counts only if the ship is Alive.
func Play(s State, m sevenseas.Move) (State, Outcome) {
	ship := s.Ship.Step(m)
	if !ship.OnBoard() || s.Hazard(ship) || s.Enemies.Count(ship) > 0 {
		return s, Illegal
	}
	var moved Fleet
	for _, e := range s.Enemies.All() {
		moved.Add(e.Toward(ship))
	}
	if moved.Count(ship) > 0 {
		return s, Caught
	}
	next := State{Ship: ship, Rocks: s.Rocks, Wrecks: s.Wrecks}
	for _, e := range moved.All() {
		switch {
		case s.Hazard(e):
		case moved.Count(e) > 1:
			next.Wrecks.Add(e)
		default:
			next.Enemies.Add(e)
		}
	}
	return next, Alive
}

// Won reports whether every enemy has sunk.
func (s *State) Won() bool { return s.Enemies.Len() == 0 }
