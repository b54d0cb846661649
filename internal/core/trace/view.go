package trace

import (
	"iter"
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/render"
)

// A value of signs is a set of the things that a cell may be printed as.
type signs uint8

const (
	sea signs = 1 << iota
	ship
	enemy
	rock
	other // This is a sign of the program's own, as for a wreck.
)

func signAt(g *render.Grid, c sevenseas.Cell) signs {
	switch g[c.Row][c.Col] {
	case render.Sea:
		return sea
	case render.Ship:
		return ship
	case render.Enemy:
		return enemy
	case render.Rock:
		return rock
	default:
		return other
	}
}

func everyCell() iter.Seq[sevenseas.Cell] { return sevenseas.Board{}.Cells(sevenseas.Sea) }

// A view is all the ways in which one board may be printed.
type view [sevenseas.Rows][sevenseas.Cols]signs

func (v *view) at(c sevenseas.Cell) *signs { return &v[c.Row][c.Col] }

// differences yields the cells at which the grid is not as the view allows.
func (v *view) differences(g *render.Grid) iter.Seq[sevenseas.Cell] {
	return func(yield func(sevenseas.Cell) bool) {
		for c := range everyCell() {
			if *v.at(c)&signAt(g, c) == 0 && !yield(c) {
				return
			}
		}
	}
}

func (v *view) shows(g *render.Grid) bool {
	for range v.differences(g) {
		return false
	}
	return true
}

func (v *view) isAmong(grids []printed) bool {
	return slices.ContainsFunc(grids, func(p printed) bool { return v.shows(&p.Grid) })
}

// A style is how a program prints the states of one game. It may leave out the ship, or the wrecks,
// and it may never wipe the input's S.
type style struct {
	start                          sevenseas.Board
	showsShip, showsWrecks, wipesS bool
}

// styleOf returns false if the grids' enemies never move, since then the program keeps them elsewhere.
func styleOf(start sevenseas.Board, grids []printed) (s style, ok bool) {
	s.start = start
	enemiesMove, hasEnemies := false, false
	for _, p := range grids {
		for c := range everyCell() {
			sign, was := signAt(&p.Grid, c), start.At(c)
			s.showsShip = s.showsShip || sign == ship && was != sevenseas.Ship
			s.wipesS = s.wipesS || sign != ship && was == sevenseas.Ship
			s.showsWrecks = s.showsWrecks || sign == rock && was != sevenseas.Rock
			enemiesMove = enemiesMove || (sign == enemy) != (was == sevenseas.Enemy)
			hasEnemies = hasEnemies || sign == enemy
		}
	}
	return s, hasEnemies && (enemiesMove || s.showsShip || len(grids) == 1)
}

// viewOf returns the ways in which a program with this style may print a board.
func (s style) viewOf(b sevenseas.Board) *view {
	pieces := [...]signs{
		sevenseas.Sea:   sea,
		sevenseas.Ship:  ship | other,
		sevenseas.Enemy: enemy,
		sevenseas.Rock:  rock | other,
		sevenseas.Wreck: rock | other,
	}
	if !s.showsShip {
		pieces[sevenseas.Ship] |= sea
	}
	if !s.showsWrecks {
		pieces[sevenseas.Wreck] |= sea
	}
	v := new(view)
	for c := range everyCell() {
		*v.at(c) = pieces[b.At(c)]
	}
	if first, _ := s.start.Ship(); !s.wipesS {
		*v.at(first) |= ship
	}
	return v
}

// A state is the start of a game, or the end of one of its turns.
type state struct {
	*view
	sevenseas.Turn
	plan sevenseas.Plan
	from *state // This is nil at the start.
}

// after returns the state that a turn leads to.
func (s style) after(from *state, t sevenseas.Turn) *state {
	next := &state{s.viewOf(t.After), t, append(slices.Clip(from.plan), t.Move), from}
	if t.Caught {
		*next.at(t.To) = enemy | other
	}
	return next
}

// states returns every state that a right program could print, in the order of a breadth-first search.
func (s style) states() []*state {
	all := []*state{{view: s.viewOf(s.start), Turn: sevenseas.Turn{After: s.start}}}
	seen := map[sevenseas.Board]bool{}
	for i := 0; i < len(all); i++ {
		if from := all[i]; !from.Caught && !seen[from.After] {
			seen[from.After] = true
			for t := range from.After.Turns() {
				all = append(all, s.after(from, t))
			}
		}
	}
	return all
}

// showsMidTurn reports whether the grid is true earlier in the turn that leads to a state: before the enemies move,
// or before they sink or catch the ship.
func (s style) showsMidTurn(end *state, grid *render.Grid) bool {
	if end.from == nil {
		return false
	}
	shipMoved, _ := end.from.After.With(end.To, sevenseas.Ship) // This cannot fail, since a legal move leads to sea.
	enemiesMoved := *end.view
	for _, e := range end.Enemies {
		*enemiesMoved.at(e.To) |= enemy
	}
	if end.Caught {
		*enemiesMoved.at(end.To) = ship | enemy | rock | other
	}
	return s.viewOf(shipMoved).shows(grid) || enemiesMoved.shows(grid)
}
