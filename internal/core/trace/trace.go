// Package trace holds the states that a program prints against the true game.
// People print in their own ways, so what cannot be understood is no evidence.
package trace

import (
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/render"
)

// A Trace is what a program's printed states show of its game on one board.
type Trace struct {
	States  int      // how many were understood
	Finding *Finding // if they show anything
}

// A Finding is a state that is printed and should not be, or one that should be and is not.
type Finding struct {
	Missing bool
	True    sevenseas.Board // the missing state, or the nearest to the printed one
	Plan    sevenseas.Plan  // which leads there

	// These are of a state that no game can reach.
	Number  int // among those printed, from 1
	Grid    render.Grid
	Printed string // as the program printed it
	Differ  []sevenseas.Cell
}

// Of reads what a program printed for the board. If it missed the board's win, and
// the text is all that it printed, a state that is not there is evidence too.
func Of(start sevenseas.Board, text string, missedWin bool) (t Trace) {
	grids := read(text)
	g, ok := newGame(start, grids)
	if !ok {
		return t
	}
	var possible []render.Grid
	for i, p := range grids {
		if !g.understands(&p.Grid) {
			continue
		}
		t.States++
		if slices.Contains(possible, p.Grid) {
			continue
		}
		if g.reaches(&p.Grid) {
			possible = append(possible, p.Grid)
		} else if t.Finding == nil {
			near := g.nearest(&p.Grid)
			t.Finding = &Finding{True: near.board, Plan: near.plan, Number: i + 1, Grid: p.Grid, Printed: p.text, Differ: near.differences(&p.Grid)}
		}
	}
	switch {
	case possible == nil: // nothing shows that the grids have been read as they were meant
		return Trace{}
	case t.Finding == nil && missedWin && t.States == len(grids):
		t.Finding = g.firstMissing(possible)
	}
	return t
}

// firstMissing returns the first state of the winning line that is not printed, before or after the enemies move.
func (g *game) firstMissing(grids []render.Grid) *Finding {
	b, plan := g.start, g.start.Solve().Plan
	for i, m := range plan {
		t, _ := b.Play(m) // a plan's moves are legal
		views := []view{g.viewOf(t.After, nil), g.unsettled(t)}
		if g.showsShip {
			views = append(views, g.shipMoved(b, t.To))
		}
		if b = t.After; !slices.ContainsFunc(grids, func(grid render.Grid) bool { return anyShows(views, &grid) }) {
			return &Finding{Missing: true, True: b, Plan: plan[:i+1]}
		}
	}
	return nil
}
