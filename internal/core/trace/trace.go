// Package trace holds the states that a program prints against the true game.
// People print in their own ways, so what cannot be understood is no evidence.
package trace

import (
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/render"
	"github.com/sevenseas/sevenseas/internal/core/story"
)

// A Trace is what a program's printed states show of its game on one board.
type Trace struct {
	States  int      // how many were understood
	Anomaly *Anomaly // if they show anything
}

// An Anomaly is a state that is printed and should not be, or one that should be and is not.
type Anomaly struct {
	Missing bool
	True    sevenseas.Board // the missing state, or the nearest to the printed one
	Plan    sevenseas.Plan  // which leads there

	// These are set only for a state that no game can reach.
	Number  int // among those printed, from 1
	Grid    render.Grid
	Printed string // as the program printed it
	Differ  []sevenseas.Cell
}

// Of reads what a program printed for the board. Set missedWin only if the program missed the board's
// win and the text is all that it printed. A state that is not in the text is then evidence too.
func Of(start sevenseas.Board, text string, missedWin bool) (t Trace) {
	grids := read(text)
	g, ok := newGame(start, grids)
	if !ok {
		return t
	}
	understood := slices.DeleteFunc(slices.Clone(grids), func(p printed) bool { return !g.understands(&p.Grid) })
	possible := func(p printed) bool { return g.reaches(&p.Grid) }
	if !slices.ContainsFunc(understood, possible) { // nothing shows that the grids have been read as they were meant
		return t
	}
	t.States = len(understood)
	early := g.printsEarly(grids)
	switch wrong := slices.IndexFunc(understood, func(p printed) bool { return !possible(p) }); {
	case wrong >= 0:
		if !early { // then an earlier state whose enemies stand still is wrong too
			wrong = slices.IndexFunc(understood, func(p printed) bool { return !g.enemiesHaveMoved(&p.Grid) })
		}
		p := understood[wrong]
		near := g.nearest(&p.Grid)
		t.Anomaly = &Anomaly{
			True:    near.board,
			Plan:    near.plan,
			Number:  slices.Index(grids, p) + 1,
			Grid:    p.Grid,
			Printed: p.text,
			Differ:  near.differences(&p.Grid),
		}
	case missedWin && len(understood) == len(grids):
		t.Anomaly = g.firstMissing(grids, early)
	}
	return t
}

// firstMissing returns the first state of the winning line that is not printed. A program that
// prints early shows a state by the ship's next move from it, and a win by the move that makes it.
func (g *game) firstMissing(grids []printed, early bool) *Anomaly {
	b, plan := g.start, g.start.Solve().Plan
	for i, t := range story.Turns(b, plan) {
		views := []view{g.viewOf(t.After, nil), g.unsettled(t)}
		if early && t.After.Won() {
			views = append(views, g.shipMoved(b, t.To))
		}
		for next := range t.After.Turns() {
			if early {
				views = append(views, g.shipMoved(t.After, next.To))
			}
		}
		b = t.After
		if !slices.ContainsFunc(grids, func(p printed) bool { return anyShows(views, &p.Grid) }) {
			return &Anomaly{Missing: true, True: b, Plan: plan[:i+1]}
		}
	}
	return nil
}
