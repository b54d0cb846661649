package search

import "github.com/sevenseas/sevenseas/internal/engine/cells"

// An approach is what the enemies of a node can do in its turn.
type approach struct {
	afloat [cells.MaxEnemies]enemy

	squares              set
	rowMeets, colMeets   set // where the facing edges of two squares overlap
	clashCols, clashRows set // the lines from which the ship steers two enemies there
}

// An enemy is one's share of an approach.
type enemy struct {
	square           set // the cells that it can have reached
	onRock           set // the ship cells that steer it onto a rock
	rowEdge, colEdge set // the sides of its square that face the ship
}

// follow works out n's approach, and returns the ship's cells that sink someone.
func (a *approach) follow(n *node) (events set) {
	var (
		reach = &spans[n.turn&7]

		squares, onRocks   set
		rowEdges, colEdges overlap
	)
	f, ship, rocks := n.fleet, n.ship, n.rocks
	for i := range a.afloat[:n.afloat] {
		rows, cols := reach.rows[f>>3&15].facing(ship), reach.cols[f&7].facing(ship)
		f >>= enemyBits

		e := &a.afloat[i]
		e.square = rows.within & cols.within
		squares |= e.square

		e.onRock = cols.steerOnto(rows.steerOnto(rocks, firstRow), firstCol)
		onRocks |= e.onRock

		// Where two squares share a row edge, their enemies collide if the
		// ship is in that column. Likewise with rows and columns swapped.
		e.rowEdge, e.colEdge = rows.edge&cols.within, cols.edge&rows.within
		rowEdges.add(e.rowEdge)
		colEdges.add(e.colEdge)
	}
	a.squares, a.rowMeets, a.colMeets = squares, rowEdges.twice, colEdges.twice
	a.clashCols, a.clashRows = rowEdges.twice.wholeCols(), colEdges.twice.wholeRows()
	return ship & (onRocks | a.clashCols | a.clashRows)
}

// maySinkAll returns cells among which is every one that wins in this turn.
func (a *approach) maySinkAll(n *node) set {
	all := ^set(0)
	for i := range a.afloat[:n.afloat] {
		e := &a.afloat[i]
		all &= e.onRock | a.clashCols&every(e.rowEdge&a.rowMeets != 0) | a.clashRows&every(e.colEdge&a.colMeets != 0)
	}
	return all
}

// split returns one part of the events, whose cells all sink the same enemies and
// leave the same wrecks, and writes the next turn's node for it. That child is a
// win if it has no enemy, and otherwise a dead end if it has no ship.
func (a *approach) split(n, child *node, events set) (part set) {
	// The part is the cells that are like the first eventful one, the pivot.
	pivot := events & -events
	col, row := pivot.wholeCols(), pivot.wholeRows()
	part = events & alike(a.clashCols, col) & alike(a.clashRows, row)
	rowWrecks, colWrecks := a.rowMeets&col, a.colMeets&row

	var (
		survivors fleet
		count     uint8
		danger    set
	)
	f := n.fleet
	for i := range a.afloat[:n.afloat] {
		e := &a.afloat[i]
		part &= e.onRock ^ every(e.onRock&pivot == 0)

		floats := every(e.onRock&pivot|e.rowEdge&rowWrecks|e.colEdge&colWrecks == 0)
		survivors = survivors<<(enemyBits&floats) | f&enemyMask&fleet(floats)
		count -= uint8(floats)
		danger |= e.square & floats
		f >>= enemyBits
	}

	child.rocks = n.rocks | rowWrecks | colWrecks
	child.ship = part.onward(child.rocks, danger)
	child.fleet, child.afloat = survivors, count
	child.turn = n.turn + 1
	return part
}

// onward returns where the ship can move to from s and not be caught, given the squares of this turn.
func (s set) onward(rocks, squares set) set { return s.neighbours() &^ (rocks | squares.grown()) }

// alike returns the lines that leave the same wrecks as line does. A line on
// which enemies clash is like no other, since the wreck falls on it.
func alike(clashes, line set) set {
	clash := every(clashes&line != 0)
	return line&clash | ^clashes&^clash
}

// An overlap gathers sets, and keeps the cells that were in more than one.
type overlap struct{ once, twice set }

func (o *overlap) add(s set) {
	o.twice |= o.once & s
	o.once |= s
}
