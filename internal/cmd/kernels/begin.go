package main

import (
	"unsafe"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
)

// begin is node.begin from package search. It turns a queue of labels into their boards' first nodes.
// A label's window is 0 for its board's first window, and 1 for the other.
func (c *code) begin() {
	label := c.read("label")
	shipLo, shipHi := c.words(boards, unsafe.Offsetof(cells.Pieces{}.Ship))
	southern := c.unless(c.empty(c.or(c.down(shipLo, 40), shipHi)), c.each(windowMask))
	padding := c.empty(label)
	label = c.do(xor, label, southern)
	north := c.inNorth(label)
	crop := func(lo, hi value) value { return c.choose(north, lo, c.or(c.down(lo, 8), c.up(hi, 56))) }
	ship := c.unless(padding, crop(shipLo, shipHi))

	enemiesLo, enemiesHi := c.words(boards, unsafe.Offsetof(cells.Pieces{}.Enemies))
	rocksLo, rocksHi := c.words(boards, unsafe.Offsetof(cells.Pieces{}.Rocks))
	rocks := crop(rocksLo, rocksHi)
	outside := c.choose(north, c.up(enemiesHi, 56), c.and(enemiesLo, c.each(firstRow)))
	moved := c.onward(ship, c.or(rocks, outside, c.beside(outside)), crop(enemiesLo, enemiesHi))
	harmless := c.empty(c.or(rocksLo, rocksHi, c.aligned(enemiesLo, enemiesHi)))

	// Of nine enemies, the label takes the first. It is never in the last row, which holds only eight.
	afloat := c.and(c.spread(label, afloatByte), c.bytes(15))
	skipped := c.do(subtractToZero, afloat, c.bytes(fleetSize))
	fleet := c.nth(enemiesLo, enemiesHi, c.plus(c.each(ascending), skipped))
	first := c.indexOf(c.lowest(enemiesLo))

	// A fleet's rows count from the one north of the window.
	margin := c.only(north, c.bytes(cells.Cols))
	start := c.plus(c.indexOf(ship), c.each(cells.Cols))
	label = c.or(label, c.up(start, 8*startByte), c.up(c.plus(first, margin), 8*ninthByte))
	c.keep(same, node{c.unless(harmless, moved), label, rocks, c.plus(fleet, margin)})
}

// indexOf returns the index of a single cell.
func (c *code) indexOf(cell value) value { return c.sum(c.count(c.do(subtract, cell, c.each(1)))) }

// aligned is not 0 if two cells of a board's set share a row or a column.
func (c *code) aligned(lo, hi value) value {
	allButFirst := func(rows value) value { return c.and(rows, c.minus(rows, c.bytes(1))) }
	// The sum of the rows is their union only if nothing carries.
	carries := c.do(xor, c.sum(lo), c.and(c.wholeCols(lo), c.each(firstRow)))
	return c.or(allButFirst(lo), allButFirst(hi), carries, c.and(c.wholeCols(lo), hi))
}

// nth returns, for each byte of ranks, the index of the cell of a board's set that has so many before it.
// All the bytes search at once by halves, first for the row and then for the column.
func (c *code) nth(lo, hi, ranks value) value {
	through := c.count(lo) // Each row counts its own cells, and then those above it too.
	for _, bits := range []int{8, 16, 32} {
		through = c.plus(through, c.up(through, bits))
	}
	row := c.laneStart()
	for _, half := range []int{4, 2, 1} {
		within := c.do(greaterBytes, c.do(lookUp, c.down(through, 8*(half-1)), row), ranks)
		row = c.or(row, c.unless(within, c.bytes(uint8(half))))
	}
	inLo := c.do(greaterBytes, c.spread(through, 7), ranks)
	line := c.choose(inLo, c.do(lookUp, lo, row), c.spread(hi, 0))
	ranks = c.minus(ranks, c.choose(inLo, c.do(lookUp, c.up(through, 8), row), c.spread(through, 7)))
	index := c.plus(c.up(c.and(row, c.bytes(7)), 3), c.unless(inLo, c.bytes(cells.Cols)))

	for _, half := range []int{4, 2, 1} {
		west := c.countWest(line, half)
		within := c.do(greaterBytes, west, ranks)
		index = c.or(index, c.unless(within, c.bytes(uint8(half))))
		line = c.choose(within, line, c.down(line, half))
		ranks = c.minus(ranks, c.unless(within, west))
	}
	return index
}
