package trace

import (
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/render"
)

// moments are those of a turn at which a program may be printing. They are learnt once, and every state is
// held to them, because a wrong state at one moment is often a true one at another.
type moments struct {
	early  bool // The ship has moved, and the enemies have not.
	unsunk bool // The enemies have moved, and those that meet have yet to sink.
	ended  bool

	// showsCatcher is set if no catch is printed without its enemy. Such a view looks like a ship that has survived.
	showsCatcher bool
}

// allows reports whether the grid is the start, or is true at one of the moments.
func (g *game) allows(at moments, grid *render.Grid) bool {
	return g.states[0].shows(grid) ||
		at.early && anyShows(g.before, grid) ||
		slices.ContainsFunc(g.turns, func(t *turn) bool {
			if at.showsCatcher && t.caught && signOf(grid[t.to.Row][t.to.Col]) != enemy {
				return false
			}
			return at.ended && t.ended.shows(grid) || at.unsunk && t.unsunk.shows(grid)
		})
}

// learn returns the moments that the grids leave open.
func (g *game) learn(grids []printed) moments {
	// Only in the first turn is an early view sure to be one, since the enemies still stand where they began.
	atStart := func(p printed) bool { return g.states[0].shows(&p.Grid) }
	from, _ := g.start.Ship()
	inFirstMove := func(p printed) bool {
		for m := range sevenseas.Moves() {
			if to := from.Step(m); to.OnBoard() && new(g.shipMoved(g.start, to)).shows(&p.Grid) {
				return true
			}
		}
		return false
	}
	moved := slices.DeleteFunc(slices.Clone(grids), atStart)
	at := moments{early: len(moved) > 0 && inFirstMove(moved[0]), unsunk: true, ended: true}

	// A program that goes on to its second move with no other view of the first prints only early ones.
	later := slices.DeleteFunc(moved, inFirstMove)
	if at.early && len(later) > 0 && anyShows(g.before, &later[0].Grid) &&
		!g.allows(moments{unsunk: true, ended: true}, &later[0].Grid) {
		return moments{early: true}
	}
	at.unsunk = !g.skipsUnsunk(at.early, grids)
	return at
}

// skipsUnsunk reports whether some collision is printed as ended, and never as it was before the enemies sank.
func (g *game) skipsUnsunk(early bool, grids []printed) bool {
	return slices.ContainsFunc(grids, func(p printed) bool {
		alsoUnsunk := func(t *turn) bool { return t.ended.shows(&p.Grid) && isPrinted(t.unsunk, grids) }
		return g.allows(moments{ended: true}, &p.Grid) &&
			!g.allows(moments{early: early, unsunk: true}, &p.Grid) &&
			!slices.ContainsFunc(g.turns, alsoUnsunk)
	})
}

// isPrinted reports whether any of the grids is the view.
func isPrinted(v view, grids []printed) bool {
	return slices.ContainsFunc(grids, func(p printed) bool { return v.shows(&p.Grid) })
}
