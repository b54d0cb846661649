package diagnose

import (
	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/reference"
)

// A Parting is where a misread game leaves the true one.
type Parting struct {
	Plan     sevenseas.Plan // wins in one game, but not in the other
	TrulyWin bool           // it is the true game that the plan wins

	// Shared is how many of the plan's moves go alike in both games, which leaves the board Before.
	Shared int
	Before reference.State

	// True and Misread are what the next move does, if the plan has one.
	True, Misread Step
	// OverLimit is set if the misread game allows no next move.
	OverLimit bool
}

// A Step is the result of a move in one game.
type Step struct {
	Outcome reference.Outcome
	After   reference.State
}

// part takes a board on which the two games' verdicts differ.
func part(misreading reference.Rules, b sevenseas.Board) Parting {
	var truth reference.Rules
	p := Parting{Before: reference.StateOf(b), TrulyWin: b.Winnable()}
	if p.Plan = truth.Solve(p.Before).Plan; !p.TrulyWin {
		p.Plan = misreading.Solve(p.Before).Plan
	}
	for _, m := range p.Plan {
		p.True.After, p.True.Outcome = truth.Play(p.Before, m)
		p.Misread.After, p.Misread.Outcome = misreading.Play(p.Before, m)
		if p.OverLimit = misreading.Limit > 0 && p.Shared == misreading.Limit; p.OverLimit || p.True != p.Misread {
			break
		}
		p.Shared, p.Before = p.Shared+1, p.True.After
	}
	return p
}
