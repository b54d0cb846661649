package main

// This is window.go from package search, with one set in each lane. A set has one byte a row.

const (
	everyByte = 0x0101010101010101
	firstRow  = 0xff
	lastRow   = firstRow << 56
	ascending = 0x0706050403020100
)

// laneStart is the place, in a pair of lanes, of each lane's first byte. places has each byte's own.
func (c *code) laneStart() value { return c.pair(0, 8*everyByte) }
func (c *code) places() value    { return c.pair(ascending, ascending+8*everyByte) }

// spread copies one byte of each lane over the lane.
func (c *code) spread(a value, at int) value {
	return c.do(lookUp, a, c.pair(uint64(at)*everyByte, uint64(8+at)*everyByte))
}

// total spreads the sum of each lane's bytes.
func (c *code) total(a value) value { return c.spread(c.sum(a), 0) }

func (c *code) lowest(s value) value { return c.and(s, c.do(subtract, c.each(0), s)) }

// rowOf spreads the place of a single cell's row.
func (c *code) rowOf(cell value) value { return c.total(c.unless(c.emptyBytes(cell), c.places())) }

func (c *code) wholeCols(s value) value {
	for _, rows := range []uint64{4, 2, 1} {
		swapped := uint64(ascending) ^ rows*everyByte
		s = c.or(s, c.do(lookUp, s, c.pair(swapped, swapped+8*everyByte)))
	}
	return s
}

// otherRows returns every row that s does not touch.
func (c *code) otherRows(s value) value { return c.filled(c.emptyBytes(s)) }

func (c *code) beside(s value) value { return c.or(c.and(c.down(s, 1), c.bytes(0x7f)), c.plus(s, s)) }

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

// countWest returns the number of cells in the first columns of each row, up to four of them.
func (c *code) countWest(s value, cols int) value {
	return c.do(lookUp, c.pair(0x0302020102010100, 0x0403030203020201), c.and(s, c.bytes(1<<cols-1)))
}

// count returns the number of cells in each row.
func (c *code) count(s value) value { return c.plus(c.countWest(s, 4), c.countWest(c.down(s, 4), 4)) }
