package diagnose

import (
	"fmt"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/reference"
)

// A Parting is where the game with a fault leaves the true one.
type Parting struct {
	Start    sevenseas.Board
	Plan     sevenseas.Plan // wins in one game, but not in the other
	TrulyWin bool           // it is the true game that the plan wins

	// Shared is how many of the plan's moves go alike in both games, which leaves
	// the board Before. If that is all of them, the fault is in the search, or in
	// what counts as a win.
	Shared int
	Before reference.State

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

// Parting plays the two games on the finding's board.
func (f *Finding) Parting() Parting {
	var truth fault.Model
	p := Parting{Start: f.Board, Before: reference.StateOf(f.Board), Plan: f.Board.Solve().Plan}
	if p.TrulyWin = p.Plan != nil; !p.TrulyWin {
		p.Plan = f.model.Solve(p.Before).Plan
	}
	for _, m := range p.Plan {
		next, outcome := truth.Play(p.Before, m)
		if p.True, p.Faulty = stepTo(next, outcome), stepTo(f.model.Play(p.Before, m)); p.True != p.Faulty {
			break
		}
		p.Shared, p.Before = p.Shared+1, next
	}
	return p
}

// A Panel is one picture of a parting.
type Panel struct {
	Title string
	Step
}

// Panels returns the start, the last board that the games share if that helps, and the two that follow.
func (p Parting) Panels() []Panel {
	panels := []Panel{{"Start", Step{reference.Alive, p.Start}}}
	if p.Shared > 0 && (p.Turn() > 0 || !p.TrulyWin) {
		panels = append(panels, Panel{fmt.Sprint("After turn ", p.Shared), stepTo(p.Before, reference.Alive)})
	}
	if p.Turn() > 0 {
		panels = append(panels, Panel{"In the true game", p.True}, Panel{"With this fault", p.Faulty})
	}
	return panels
}
