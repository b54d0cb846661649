package main

import "slices"

// A value is a vector of 64-bit lanes, one for each node. It is named by the step that makes it.
type value int

// An op works on each lane alone, or on each byte.
type op uint8

const (
	constant op = iota
	and
	or
	xor
	clearIn // the second operand, less the bits of the first
	choose  // by a mask: the second operand where the first is set, and else the third

	subtract
	equal
	shiftUp
	shiftDown
	sumBytes // of each lane

	addBytes
	subtractBytes
	subtractToZero
	equalBytes
	greaterBytes // signed, as are the next two
	maxBytes
	minBytes
	lookUp // the first operand's bytes, by the places in the second, within a pair of lanes

	fetch     // two words from every other node or board
	firsts    // the first lane of each pair, from two operands
	seconds   // and the second
	putParts  // one word for each node
	putNodes  // four operands, as fetch would have read them
	keepNodes // likewise, packed: only where a fifth is 0
)

func (o op) commutes() bool {
	return slices.Contains([]op{and, or, xor, equal, addBytes, equalBytes, maxBytes, minBytes}, o)
}

func (o op) onlyWrites() bool { return o >= putParts }

// A pair is two lanes of a constant, which repeat.
type pair [2]uint64

// A list is where nodes are written.
type list uint8

const (
	nodes list = iota
	children
)

type step struct {
	op       op
	operands []value

	bits   int  // of a shift
	pair   pair // of a constant
	offset int  // of a fetch, from the group's start
	stride int  // and between its records
	list   list
}

// code is steps with no branch.
type code struct{ steps []step }

// emit reuses a step that has the same result.
func (c *code) emit(s step) value {
	same := func(t step) bool {
		return t.op == s.op && slices.Equal(t.operands, s.operands) &&
			t.bits == s.bits && t.pair == s.pair &&
			t.offset == s.offset && t.stride == s.stride
	}
	if i := slices.IndexFunc(c.steps, same); i >= 0 && !s.op.onlyWrites() {
		return value(i)
	}
	c.steps = append(c.steps, s)
	return value(len(c.steps) - 1)
}

// do leaves out what a zero makes needless, which is much when there are few enemies.
func (c *code) do(o op, operands ...value) value {
	zero := c.each(0)
	switch a, b := operands[0], operands[len(operands)-1]; {
	case o == and && (a == zero || b == zero), o == clearIn && b == zero, o == lookUp && a == zero:
		return zero
	case (o == or || o == xor || o == clearIn) && a == zero:
		return b
	case (o == or || o == xor) && b == zero:
		return a
	case o == choose && b == zero:
		return c.do(and, a, operands[1])
	}
	return c.emit(step{op: o, operands: operands})
}

func (c *code) pair(even, odd uint64) value { return c.emit(step{op: constant, pair: pair{even, odd}}) }
func (c *code) each(word uint64) value      { return c.pair(word, word) }
func (c *code) bytes(b uint8) value         { return c.each(uint64(b) * 0x0101010101010101) }

func (c *code) and(a, b value) value     { return c.do(and, a, b) }
func (c *code) without(a, b value) value { return c.do(clearIn, b, a) }
func (c *code) empty(a value) value      { return c.do(equal, a, c.each(0)) }
func (c *code) emptyRows(a value) value  { return c.do(equalBytes, a, c.each(0)) }

func (c *code) or(a value, rest ...value) value {
	for _, b := range rest {
		a = c.do(or, a, b)
	}
	return a
}

func (c *code) up(a value, bits int) value   { return c.shift(shiftUp, a, bits) }
func (c *code) down(a value, bits int) value { return c.shift(shiftDown, a, bits) }

func (c *code) shift(o op, a value, bits int) value {
	if a == c.each(0) || bits == 0 {
		return a
	}
	return c.emit(step{op: o, operands: []value{a}, bits: bits})
}

// words reads two words, at an offset, of each record of the group.
func (c *code) words(offset, size int) (first, second value) {
	even := c.emit(step{op: fetch, offset: offset, stride: 2 * size})
	odd := c.emit(step{op: fetch, offset: offset + size, stride: 2 * size})
	return c.do(firsts, even, odd), c.do(seconds, even, odd)
}

// records turns four words of each node into halves of nodes: the even ones', and then the odd ones'.
func (c *code) records(n node) []value {
	return []value{
		c.do(firsts, n.ship, n.numbers),
		c.do(firsts, n.rocks, n.fleet),
		c.do(seconds, n.ship, n.numbers),
		c.do(seconds, n.rocks, n.fleet),
	}
}
