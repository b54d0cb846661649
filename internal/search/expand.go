package search

import "github.com/sevenseas/sevenseas/internal/cells"

// A Kernel is a way to expand nodes. All kernels give the same results.
type Kernel struct {
	Name string

	// expand splits each node once, noting its part. It packs the nodes and the
	// children that are not dead ends at the front of their slices, and counts them.
	//
	// The nodes must have equal numbers of enemies afloat, and the slices spare
	// capacity up to a multiple of lanes, which may be overwritten.
	expand func(nodes, children []node, parts []set) (kept, made int)
}

// lanes is how many nodes the vector kernel takes at once.
const lanes = 4

// Kernels returns the kernels that this processor runs, fastest first.
func Kernels() []Kernel {
	return append(vectorKernels(), Kernel{"portable", expandPortable})
}

func expandPortable(nodes, children []node, parts []set) (kept, made int) {
	var enemies [cells.MaxEnemies]enemy
	for i := range nodes {
		n, child := &nodes[kept], &children[made]
		*n = nodes[i]
		parts[i] = n.split(child, enemies[:n.afloat])
		kept += one(n.ship != 0)
		made += one(child.ship != 0)
	}
	return kept, made
}

// An enemy is what split works out about one, for its second pass.
type enemy struct {
	square           set // the cells that it can have reached
	onRock           set // the ship cells that steer it onto a rock
	rowEdge, colEdge set // the sides of its square that face the ship
}

// split takes from n.ship one part, whose cells all sink the same enemies and
// leave the same wrecks, and writes the next turn's node for it. Once n has only
// cells that sink nothing, it goes on to its own next turn. Either node is a
// dead end if it has no ship, and the child is a win if it has no enemy.
// afloat is room for one entry an enemy.
func (n *node) split(child *node, afloat []enemy) (part set) {
	var (
		reach = &spans[n.turn&7]

		squares, onRocks   set
		rowEdges, colEdges overlap
	)
	f := n.fleet
	for i := range afloat {
		rows, cols := reach.rows[f>>3&15].facing(n.ship), reach.cols[f&7].facing(n.ship)
		f >>= enemyBits

		e := &afloat[i]
		e.square = rows.within & cols.within
		squares |= e.square

		e.onRock = cols.steerOnto(rows.steerOnto(n.rocks, firstRow), firstCol)
		onRocks |= e.onRock

		// Where two squares share a row edge, their enemies collide if the
		// ship is in that column. Likewise with rows and columns swapped.
		e.rowEdge, e.colEdge = rows.edge&cols.within, cols.edge&rows.within
		rowEdges.add(e.rowEdge)
		colEdges.add(e.colEdge)
	}
	clashCols, clashRows := rowEdges.twice.wholeCols(), colEdges.twice.wholeRows()
	events := n.ship & (onRocks | clashCols | clashRows)

	// The part is the cells that are like the first eventful one, the pivot.
	pivot := events & -events
	col, row := pivot.wholeCols(), pivot.wholeRows()
	part = events & alike(clashCols, col) & alike(clashRows, row)
	rowWrecks, colWrecks := rowEdges.twice&col, colEdges.twice&row

	var (
		survivors fleet
		count     uint8
		danger    set
	)
	f = n.fleet
	for i := range afloat {
		e := &afloat[i]
		part &= e.onRock ^ every(e.onRock&pivot == 0)

		floats := every(e.onRock&pivot|e.rowEdge&rowWrecks|e.colEdge&colWrecks == 0)
		survivors = survivors<<(enemyBits&floats) | f&enemyMask&fleet(floats)
		count -= uint8(floats)
		danger |= e.square & floats
		f >>= enemyBits
	}

	child.rocks = n.rocks | rowWrecks | colWrecks
	child.ship = part.neighbours()&^(child.rocks|danger.grown()) | part&every(count == 0) // a winner need not move on
	child.fleet, child.afloat = survivors, count
	child.turn, child.board, child.entry = n.turn+1, n.board, n.entry

	rest, quiet := n.ship&^part, every(events == part)
	n.ship = rest&^quiet | rest.neighbours()&^(n.rocks|squares.grown())&quiet
	n.turn -= uint8(quiet)
	return part
}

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
