package trace

import (
	"cmp"
	"iter"
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/render"
)

// A signs is a set of the things that a cell may be printed as.
type signs uint8

const (
	sea signs = 1 << iota
	ship
	enemy
	rock
	other // a sign of the program's own, as for a wreck

	anything = 1<<iota - 1
)

func signOf(r render.Glyph) signs {
	switch r {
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

// A view is the ways in which one moment of a game may be printed.
type view struct {
	cells [sevenseas.Rows][sevenseas.Cols]signs
	board sevenseas.Board
	plan  sevenseas.Plan
}

func (v *view) at(c sevenseas.Cell) *signs { return &v.cells[c.Row][c.Col] }

func (v *view) differences(g *render.Grid) (differ []sevenseas.Cell) {
	for c := range everyCell() {
		if *v.at(c)&signOf(g[c.Row][c.Col]) == 0 {
			differ = append(differ, c)
		}
	}
	return differ
}

func (v *view) shows(g *render.Grid) bool {
	for row := range g {
		for col, r := range g[row] {
			if v.cells[row][col]&signOf(r) == 0 {
				return false
			}
		}
	}
	return true
}

func anyShows(views []view, g *render.Grid) bool {
	return slices.ContainsFunc(views, func(v view) bool { return v.shows(g) })
}

func everyCell() iter.Seq[sevenseas.Cell] { return sevenseas.Board{}.Cells(sevenseas.Sea) }

// A game is all that a right program could print for one board, in this program's style.
type game struct {
	start                  sevenseas.Board
	showsShip, showsWrecks bool

	states []view // between turns
	turns  []*turn
	before []view                  // once the ship has moved, and perhaps before the move is refused
	wrecks map[sevenseas.Cell]bool // where some line leaves one
}

// A turn is a legal move, as it may be printed at each of its moments.
type turn struct {
	from                 sevenseas.Board
	early, unsunk, ended view
	to                   sevenseas.Cell
	caught               bool
}

// newGame returns false if the grids' enemies never move, since then they are kept elsewhere.
func newGame(start sevenseas.Board, grids []printed) (*game, bool) {
	g, enemiesMove, hasEnemies := &game{start: start, wrecks: map[sevenseas.Cell]bool{}}, false, false
	for _, p := range grids {
		for c := range everyCell() {
			sign, was := signOf(p.Grid[c.Row][c.Col]), start.At(c)
			g.showsShip = g.showsShip || sign == ship && was != sevenseas.Ship
			g.showsWrecks = g.showsWrecks || sign == rock && was != sevenseas.Rock
			enemiesMove = enemiesMove || (sign == enemy) != (was == sevenseas.Enemy)
			hasEnemies = hasEnemies || sign == enemy
		}
	}
	if !hasEnemies || !enemiesMove && !g.showsShip && len(grids) > 1 {
		return nil, false
	}

	g.states = []view{g.viewOf(start, nil)}
	seen := map[sevenseas.Board]bool{start: true}
	for i := 0; i < len(g.states); i++ {
		from := g.states[i]
		if at, afloat := from.board.Ship(); afloat {
			for m := range sevenseas.Moves() {
				if to := at.Step(m); to.OnBoard() {
					g.before = append(g.before, g.shipMoved(from.board, to))
				}
			}
		}
		for t := range from.board.Turns() {
			g.turns = append(g.turns, g.turnOf(from, t))
			for c := range t.After.Cells(sevenseas.Wreck) {
				g.wrecks[c] = true
			}
			if !t.Caught && !seen[t.After] {
				seen[t.After] = true
				g.states = append(g.states, g.viewOf(t.After, append(slices.Clip(from.plan), t.Move)))
			}
		}
	}
	return g, true
}

func (g *game) viewOf(b sevenseas.Board, plan sevenseas.Plan) view {
	v := view{board: b, plan: plan}
	pieces := [...]signs{
		sevenseas.Sea:   sea,
		sevenseas.Ship:  ship | other,
		sevenseas.Enemy: enemy,
		sevenseas.Rock:  rock | other,
		sevenseas.Wreck: rock | other,
	}
	if !g.showsShip {
		pieces[sevenseas.Ship] |= sea
	}
	if !g.showsWrecks {
		pieces[sevenseas.Wreck] |= sea
	}
	for c := range everyCell() {
		*v.at(c) = pieces[b.At(c)]
	}
	// The input's S may never have been wiped.
	first, _ := g.start.Ship()
	*v.at(first) |= ship
	return v
}

// shipMoved is the moment before the enemies move, and perhaps before the move is refused.
func (g *game) shipMoved(b sevenseas.Board, to sevenseas.Cell) view {
	v := g.viewOf(b, nil)
	from, _ := b.Ship()
	*v.at(from) = *v.at(from)&ship | sea
	*v.at(to) = *v.at(to)&^sea | ship
	return v
}

// turnOf returns the views of a turn that is played from a state.
func (g *game) turnOf(from view, t sevenseas.Turn) *turn {
	plan := append(slices.Clip(from.plan), t.Move)
	early := g.shipMoved(from.board, t.To)
	early.board, _ = from.board.With(t.To, sevenseas.Ship) // This cannot fail, since a legal move leads to sea.
	early.plan = plan

	ended := g.viewOf(t.After, plan)
	if t.Caught {
		*ended.at(t.To) = anything
	}
	unsunk := ended
	for _, e := range t.Enemies {
		if e.Fate == sevenseas.Collided {
			*unsunk.at(e.To) = enemy
		} else if e.Fate.Sank() {
			*unsunk.at(e.To) |= enemy
		}
	}
	return &turn{from.board, early, unsunk, ended, t.To, t.Caught}
}

// understands reports whether each sign of the program's own stands where a wreck can. One more may be the ship.
func (g *game) understands(grid *render.Grid) bool {
	unknown := 0
	for c := range everyCell() {
		if signOf(grid[c.Row][c.Col]) == other && !g.wrecks[c] {
			unknown++
		}
	}
	return unknown == 0 || unknown == 1 && !g.showsShip || g.reaches(grid)
}

// reaches reports whether the grid is true at any moment of any turn.
func (g *game) reaches(grid *render.Grid) bool {
	return g.allows(moments{early: true, unsunk: true, ended: true}, grid)
}

// nearest returns the true view that is most like a grid, and has the ship where the grid has it if any does.
func (g *game) nearest(at moments, grid *render.Grid) view {
	views := g.states
	if !at.ended {
		views = g.states[:1:1]
		for _, t := range g.turns {
			views = append(views, t.early)
		}
	}
	distance := func(v view) int {
		if at, _ := v.board.Ship(); g.showsShip && signOf(grid[at.Row][at.Col]) != ship {
			return cellCount + len(v.differences(grid))
		}
		return len(v.differences(grid))
	}
	return slices.MinFunc(views, func(a, b view) int { return cmp.Compare(distance(a), distance(b)) })
}
