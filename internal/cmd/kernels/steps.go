package main

import (
	"unsafe"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
)

// This is split.go and node.begin from package search, with one node in each lane.
// A set has one byte a row. A small number is often spread over all eight bytes.

// A node is search's, as four words. Its numbers begin with a byte of turn and one of enemies afloat.
type node struct{ ship, numbers, rocks, fleet value }

const (
	nodeSize  = 32
	boardSize = int(unsafe.Sizeof(cells.Pieces{}))
	afloatBit = 8
	enemyBits = 7
	enemyMask = 1<<enemyBits - 1
)

// laneStart is the place, in a pair of lanes, of each lane's first byte. places has each byte's own.
func (c *code) laneStart() value { return c.pair(0, 0x0808080808080808) }
func (c *code) places() value    { return c.pair(0x0706050403020100, 0x0f0e0d0c0b0a0908) }

// spread copies each lane's first byte over the lane.
func (c *code) spread(a value) value { return c.do(lookUp, a, c.laneStart()) }

func (c *code) lowest(s value) value { return c.and(s, c.do(subtract, c.each(0), s)) }

func (c *code) wholeCols(s value) value {
	for _, bits := range []int{32, 16, 8} {
		s = c.or(s, c.down(s, bits))
	}
	return c.spread(s)
}

func (c *code) wholeRows(s value) value {
	if s == c.each(0) {
		return s
	}
	return c.emptyRows(c.emptyRows(s))
}

func (c *code) beside(s value) value {
	return c.or(c.and(c.down(s, 1), c.bytes(0x7f)), c.do(addBytes, s, s))
}

func (c *code) neighbours(s value) value {
	wide := c.or(s, c.beside(s))
	return c.or(c.beside(s), c.down(wide, 8), c.up(wide, 8))
}

func (c *code) grown(s value) value {
	wide := c.or(s, c.beside(s))
	return c.or(wide, c.down(wide, 8), c.up(wide, 8))
}

func (c *code) onward(s, rocks, squares value) value {
	return c.without(c.neighbours(s), c.or(rocks, c.grown(squares)))
}

// count returns the number of cells in each row.
func (c *code) count(s value) value {
	inNibble := func(nibbles value) value {
		return c.do(lookUp, c.pair(0x0302020102010100, 0x0403030203020201), c.and(nibbles, c.bytes(0x0f)))
	}
	return c.do(addBytes, inNibble(s), inNibble(c.down(s, 4)))
}

// begin writes each board's first node, but for its fleet and its board's number.
func begin() *code {
	c := &code{}
	shipLo, shipHi := c.words(int(unsafe.Offsetof(cells.Pieces{}.Ship)), boardSize)
	enemiesLo, enemiesHi := c.words(int(unsafe.Offsetof(cells.Pieces{}.Enemies)), boardSize)
	rocksLo, rocksHi := c.words(int(unsafe.Offsetof(cells.Pieces{}.Rocks)), boardSize)

	north := c.empty(c.or(c.down(shipLo, 40), shipHi)) // the first window serves
	crop := func(lo, hi value) value { return c.do(choose, north, lo, c.or(c.down(lo, 8), c.up(hi, 56))) }
	ship, rocks := crop(shipLo, shipHi), crop(rocksLo, rocksHi)
	outside := c.do(choose, north, c.up(enemiesHi, 56), c.and(enemiesLo, c.each(0xff)))
	moved := c.onward(ship, c.or(rocks, outside, c.beside(outside)), crop(enemiesLo, enemiesHi))

	// Enemies are in no line together if they use as many rows and columns as there are of them.
	afloat := c.do(sumBytes, c.do(addBytes, c.count(enemiesLo), c.count(enemiesHi)))
	used := func(rows value) value { return c.without(c.bytes(1), c.emptyRows(rows)) }
	rows := c.do(sumBytes, c.do(addBytes, used(enemiesLo), used(enemiesHi)))
	cols := c.and(c.count(c.wholeCols(c.or(enemiesLo, enemiesHi))), c.each(0xff))
	harmless := c.empty(c.or(rocksLo, rocksHi, c.do(xor, rows, afloat), c.do(xor, cols, afloat)))

	// A ship with no enemy has won where it is.
	moved = c.or(c.without(moved, harmless), c.and(ship, c.empty(afloat)))
	first := node{moved, c.or(c.up(afloat, afloatBit), c.each(1)), rocks, c.each(0)}
	c.emit(step{op: putNodes, operands: c.records(first), list: children})
	return c
}

// An enemy is as in package search. Its start is its bits of the fleet.
type enemy struct{ start, square, onRock, rowEdge, colEdge value }

type overlap struct{ once, twice value }

func (c *code) overlap(o overlap, s value) overlap {
	return overlap{c.or(o.once, s), c.or(o.twice, c.and(o.once, s))}
}

// follow works out what each enemy can do.
func (c *code) follow(n node, afloat int, each func(enemy)) {
	// Added to an enemy's row, which counts from one, these give the places of its span's first and last rows.
	turn, rowZero := c.spread(n.numbers), c.pair(0xffffffffffffffff, 0x0707070707070707)
	northward, southward := c.do(subtractBytes, rowZero, turn), c.do(addBytes, rowZero, turn)
	// One cell has one byte that is not zero, so a sum of bytes picks out its place.
	northmost := c.spread(c.do(sumBytes, c.without(c.places(), c.emptyRows(c.lowest(n.ship)))))

	// Two tables, by an enemy's starting column: its span, and the edge of that which faces the ship.
	columns, bitOf := c.each(0x0706050403020100), c.pair(0x8040201008040201, 0x8080808080808080)
	west := c.do(lookUp, bitOf, c.do(subtractToZero, columns, turn))
	east := c.do(lookUp, bitOf, c.do(addBytes, columns, turn))
	spans := c.or(c.do(subtractBytes, east, west), east)
	faces := c.do(choose, c.emptyRows(c.and(c.wholeCols(n.ship), c.do(subtractBytes, west, c.bytes(1)))), east, west)

	for i := range afloat {
		e := enemy{start: c.and(c.down(n.fleet, i*enemyBits), c.each(enemyMask))}
		row, col := c.spread(c.down(e.start, 3)), c.or(c.and(c.spread(e.start), c.bytes(7)), c.laneStart())
		north, south := c.do(addBytes, row, northward), c.do(addBytes, row, southward)
		steered := c.do(minBytes, c.do(maxBytes, north, c.places()), south) // its row, for each of the ship's
		rows, cols, faceCol := c.do(equalBytes, steered, c.places()), c.do(lookUp, spans, col), c.do(lookUp, faces, col)
		faceRow := c.do(equalBytes, c.do(choose, c.do(greaterBytes, north, northmost), north, south), c.places())
		e.square, e.rowEdge, e.colEdge = c.and(rows, cols), c.and(faceRow, cols), c.and(faceCol, rows)

		// side.steerOnto: a look-up does the rows, and a comparison the columns.
		met := c.do(lookUp, n.rocks, steered)
		e.onRock = c.or(c.and(met, cols), c.without(c.do(equalBytes, c.and(met, faceCol), faceCol), cols))
		each(e)
	}
}

// alike narrows part to the lines that leave the same wrecks as line does.
func (c *code) alike(part, clashes, line value) value {
	if clashes == c.each(0) {
		return part
	}
	calm := c.empty(c.and(clashes, line))
	return c.without(c.and(part, c.or(line, calm)), c.and(clashes, calm))
}

// split splits nodes that have so many enemies afloat.
func split(afloat int) *code {
	c := &code{}
	var n node
	n.ship, n.numbers = c.words(0, nodeSize)
	n.rocks, n.fleet = c.words(nodeSize/2, nodeSize)

	zero := c.each(0)
	var enemies []enemy
	squares, onRocks, rowEdges, colEdges := zero, zero, overlap{zero, zero}, overlap{zero, zero}
	c.follow(n, afloat, func(e enemy) {
		enemies, squares, onRocks = append(enemies, e), c.or(squares, e.square), c.or(onRocks, e.onRock)
		rowEdges, colEdges = c.overlap(rowEdges, e.rowEdge), c.overlap(colEdges, e.colEdge)
	})
	clashCols, clashRows := c.wholeCols(rowEdges.twice), c.wholeRows(colEdges.twice)
	events := c.and(n.ship, c.or(onRocks, clashCols, clashRows))

	pivot := c.lowest(events)
	col, row := c.spread(c.do(sumBytes, pivot)), c.wholeRows(pivot)
	part := c.alike(c.alike(events, clashCols, col), clashRows, row)
	rowWrecks, colWrecks := c.and(rowEdges.twice, col), c.and(colEdges.twice, row)

	child, count, danger := node{rocks: c.or(n.rocks, rowWrecks, colWrecks), fleet: zero}, zero, zero
	for _, e := range enemies {
		hit := c.and(e.onRock, pivot)
		part = c.and(part, c.do(xor, e.onRock, c.empty(hit)))
		floats := c.empty(c.or(hit, c.and(e.rowEdge, rowWrecks), c.and(e.colEdge, colWrecks)))
		child.fleet = c.do(choose, floats, c.or(c.up(child.fleet, enemyBits), e.start), child.fleet)
		count, danger = c.do(subtract, count, floats), c.or(danger, c.and(e.square, floats))
	}
	c.emit(step{op: putParts, operands: []value{part}})

	// A winner need not move on, and with one enemy any child is a winner.
	child.ship = part
	if afloat > 1 {
		child.ship = c.do(choose, c.empty(count), part, c.onward(part, child.rocks, danger))
	}
	recounted := c.or(c.without(n.numbers, c.each(0xff<<afloatBit)), c.up(count, afloatBit))
	child.numbers = c.do(addBytes, recounted, c.each(1))
	c.keep(child, children)

	// Once it has only cells that sink nothing, the node goes on to its own next turn.
	rest, quiet := c.without(n.ship, part), c.do(equal, events, part)
	n.ship, n.numbers = c.do(choose, quiet, c.onward(rest, n.rocks, squares), rest), c.do(subtract, n.numbers, quiet)
	c.keep(n, nodes)
	return c
}

// keep writes the nodes that are not dead ends.
func (c *code) keep(n node, to list) {
	c.emit(step{op: keepNodes, operands: append(c.records(n), c.empty(n.ship)), list: to})
}
