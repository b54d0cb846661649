package diagnose

import (
	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/reference"
)

// A Difference is where the game with a fault leaves the true one.
type Difference struct {
	Plan     sevenseas.Plan // wins in one game, but not in the other
	TrulyWin bool           // it is the true game that the plan wins
	Borrowed bool           // it wins only with what other lines have left on the grid, so no move of its own differs

	// Shared is how many of the plan's moves go alike in both games, which leaves
	// the board Before. If that is all of them, the fault is in the search, or in
	// what counts as a win.
	Shared int
	Before sevenseas.Board

	// True and Faulty are what the next move does, if the plan has one.
	True, Faulty Step
}

// A Step is the result of a move in one game.
type Step struct {
	Outcome reference.Outcome
	After   sevenseas.Board // if the ship is Alive
}

func stepTo(s reference.State, outcome reference.Outcome) Step {
	if outcome != reference.Alive {
		return Step{Outcome: outcome}
	}
	return Step{outcome, s.Board()}
}

// Difference plays the two games on the finding's board.
func (f *Finding) Difference() Difference {
	state := reference.StateOf(f.Board)
	d := Difference{Before: f.Board, Plan: f.Board.Solve().Plan}
	if d.TrulyWin = d.Plan != nil; !d.TrulyWin {
		d.Plan = f.model.Solve(state).Plan
		if d.Borrowed = f.model.SharesGrid(); d.Borrowed {
			d.Shared = len(d.Plan)
			return d
		}
	}
	for _, m := range d.Plan {
		next, outcome := new(fault.Model).Play(state, m)
		if d.True, d.Faulty = stepTo(next, outcome), stepTo(f.model.Play(state, m)); d.True != d.Faulty {
			break
		}
		state, d.Shared, d.Before = next, d.Shared+1, next.Board()
	}
	return d
}

// Turn returns the turn at which the games part, from 1, or 0 if no move differs.
func (d Difference) Turn() int {
	if d.Shared == len(d.Plan) {
		return 0
	}
	return d.Shared + 1
}
