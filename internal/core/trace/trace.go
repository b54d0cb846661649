// Package trace compares the states that a program prints with the true game. A state is the board at one moment
// of a turn: after the enemies have moved and sunk. People print in their own ways, so what cannot be understood
// is no evidence.
package trace

import (
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/render"
	"github.com/sevenseas/sevenseas/internal/core/story"
)

// A Trace is what a program's printed states show of its game on one board.
type Trace struct {
	Printed int      // The text has this many grids.
	States  int      // This many of them were understood as states of this board's game.
	Anomaly *Anomaly // This is nil if they show nothing wrong.
}

// An Anomaly is a state that is printed and should not be, or one that should be and is not.
type Anomaly struct {
	Missing bool
	Plan    sevenseas.Plan // These moves lead to the missing state, or to the true one that the printed one stands for.
	True    sevenseas.Turn // This is the last of those moves. With none, it has only the start.

	// These are set only for a state that no game can reach.
	Number    int // This counts the printed states from 1.
	Grid      render.Grid
	Printed   string // This is the grid as the program printed it.
	Differ    []sevenseas.Cell
	IsMidTurn bool // The grid would be true earlier in the turn.
}

// HasStates reports whether a text has any grid.
func HasStates(text string) bool { return read(text) != nil }

// Of reads what a program printed for the board. Set missedWin only if the program missed the board's
// win and the text is all that it printed. A state that is not in the text is then evidence too.
func Of(start sevenseas.Board, text string, missedWin bool) Trace {
	grids := read(text)
	t := Trace{Printed: len(grids)}
	style, ok := styleOf(start, grids)
	if !ok {
		return t
	}
	g := game{style, style.states()}
	// With no true grid, nothing shows that the grids have been read as they were meant.
	if !slices.ContainsFunc(grids, func(p printed) bool { return g.reaches(&p.Grid) || g.midTurn(&p.Grid) != nil }) {
		return t
	}
	wrecks := g.wrecks()
	for i, p := range grids {
		isTrue := g.reaches(&p.Grid)
		if !isTrue && !g.understands(&p.Grid, wrecks) {
			continue
		}
		t.States++
		if !isTrue && t.Anomaly == nil {
			t.Anomaly = g.impossible(grids[:i], p)
		}
	}
	if t.Anomaly == nil && missedWin && t.States == t.Printed {
		t.Anomaly = g.firstMissing(grids)
	}
	return t
}

// A game is all that a right program could print for one board, in this program's style.
type game struct {
	style
	states []*state
}

// reaches reports whether some moves lead to a state that the grid shows.
func (g game) reaches(grid *render.Grid) bool {
	return slices.ContainsFunc(g.states, func(s *state) bool { return s.shows(grid) })
}

// midTurn returns the end of a turn in whose middle the grid is true, or nil.
func (g game) midTurn(grid *render.Grid) *state {
	if i := slices.IndexFunc(g.states, func(s *state) bool { return g.showsMidTurn(s, grid) }); i >= 0 {
		return g.states[i]
	}
	return nil
}

// wrecks returns the cells where some moves leave one.
func (g game) wrecks() map[sevenseas.Cell]bool {
	cells := map[sevenseas.Cell]bool{}
	for _, s := range g.states {
		for c := range s.After.Cells(sevenseas.Wreck) {
			cells[c] = true
		}
	}
	return cells
}

// understands reports whether each sign of the program's own stands where a wreck can. One more may be the ship.
func (g game) understands(grid *render.Grid, wrecks map[sevenseas.Cell]bool) bool {
	unknown := 0
	for c := range everyCell() {
		if signAt(grid, c) == other && !wrecks[c] {
			unknown++
		}
	}
	return unknown == 0 || unknown == 1 && !g.showsShip
}

// impossible sets the first wrong grid beside the true state for the same moves. The program does not print its moves.
// But they took the ship to where the grid has it, from a state that was printed earlier, so that is the state to show.
func (g game) impossible(earlier []printed, wrong printed) *Anomaly {
	distance := func(s *state) []int {
		var shipDiffers, isUnreached int
		if g.showsShip && (s.from == nil || signAt(&wrong.Grid, s.To) != ship) {
			shipDiffers = 1
		}
		if s.from != nil && s.from.from != nil && !s.from.isAmong(earlier) {
			isUnreached = 1
		}
		return []int{shipDiffers, isUnreached, len(slices.Collect(s.differences(&wrong.Grid)))}
	}
	near := g.midTurn(&wrong.Grid)
	isMidTurn := near != nil
	if !isMidTurn {
		near = slices.MinFunc(g.states, func(a, b *state) int { return slices.Compare(distance(a), distance(b)) })
	}
	return &Anomaly{
		Plan: near.plan, True: near.Turn, Number: len(earlier) + 1, Grid: wrong.Grid, Printed: wrong.text,
		Differ: slices.Collect(near.differences(&wrong.Grid)), IsMidTurn: isMidTurn,
	}
}

// firstMissing returns the first state on the way to the win that the program did not print.
func (g game) firstMissing(grids []printed) *Anomaly {
	s := g.states[0]
	for _, turn := range story.Turns(g.start, g.start.Solve().Plan) {
		if s = g.after(s, turn); !s.isAmong(grids) {
			return &Anomaly{Missing: true, Plan: s.plan, True: s.Turn}
		}
	}
	return nil
}
