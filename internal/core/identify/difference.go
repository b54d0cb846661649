package identify

import (
	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/reference"
)

// A Difference is where the game with a fault leaves the true game.
type Difference struct {
	// Plan wins in one of the two games, but not in the other.
	Plan fault.Plan
	// TrulyWin is whether it is the true game that Plan wins.
	TrulyWin bool
	// Borrowed is whether Plan wins only because of what other lines of play have left on the grid.
	// Then no move of its own differs between the games.
	Borrowed bool

	// Shared is how many of the plan's moves go alike in both games, and Before is the board after
	// them. If all the moves go alike, the fault is in the search or in what counts as a win.
	Shared int
	Before sevenseas.Board

	// True and Faulty are what the next move does in each game, if the plan has a next move.
	True, Faulty Step
}

// A Step is the result of a move in one game.
type Step struct {
	Outcome reference.Outcome
	After   sevenseas.Board // set only if the ship is Alive
}

// stepTo makes a Step of what a model's Play returns.
func stepTo(s reference.State, outcome reference.Outcome) Step {
	if outcome != reference.Alive {
		return Step{Outcome: outcome}
	}
	return Step{outcome, s.Board()}
}

// differenceOn plays the true game and the faulty one on a board, until they part.
func differenceOn(b sevenseas.Board, faulty fault.Model) Difference {
	state := reference.StateOf(b)
	d := Difference{Before: b, Plan: fault.Plan(b.Solve().Plan)}
	d.TrulyWin = d.Plan != nil
	if !d.TrulyWin {
		d.Plan = fault.Plan(faulty.Solve(state).Plan)
		d.Borrowed = faulty.SharesGrid()
	}
	if d.Borrowed {
		d.Shared = len(d.Plan)
		return d
	}
	var faultless fault.Model
	for _, move := range d.Plan {
		next, outcome := faultless.Play(state, move)
		d.True = stepTo(next, outcome)
		d.Faulty = stepTo(faulty.Play(state, move))
		if d.True != d.Faulty {
			break
		}
		state = next
		d.Shared++
		d.Before = next.Board()
	}
	return d
}

// Turn returns the turn at which the games part, counted from 1, or 0 if no move differs.
func (d Difference) Turn() int {
	if d.Shared == len(d.Plan) {
		return 0
	}
	return d.Shared + 1
}
