package main

import "slices"

// A value is a vector of 64-bit lanes, one for each node, or a mask of its lanes or bytes.
// It is named by the step that makes it.
type value int

// An op works on each lane alone, or on each byte.
// Their order matters, since the code tells their kinds apart by ranges.
type op uint8

const (
	constant op = iota
	and
	or
	xor
	clearIn // the second operand, less the bits of the first
	formula // any logic on three operands

	subtract
	shiftUp
	shiftDown
	sumBytes // of each lane of the first operand, where the second is 0

	addBytes
	subtractBytes
	subtractToZero
	maxBytes
	maxSignedBytes
	minBytes
	lookUp // the first operand's bytes, by the places in the second, within a pair of lanes

	// These make masks.
	equal
	disjoint
	equalBytes
	disjointBytes
	greaterBytes // signed

	// These use them.
	choose // the second operand where the first is set, and else the third
	fill   // all the bits of each byte that is set

	read    // a column of the vector's nodes
	fetch   // two words of a table, by the board of every other node
	firsts  // the first lane of each pair, from two operands
	seconds // and the second

	pick     // the lanes that are not 0, within a mask if there is one, as put takes them
	put      // the picked lanes of the second operand, at the end of a queue's column
	lengthen // a queue, by as many lanes as were last picked
	putParts // every lane, at its node's place
)

func (o op) commutes() bool {
	return slices.Contains([]op{and, or, xor, equal, addBytes, equalBytes, maxBytes, maxSignedBytes, minBytes}, o)
}

func (o op) makesMask() bool { return o >= equal && o <= greaterBytes }
func (o op) writes() bool    { return o >= put }

// A pair is two lanes of a constant, which repeat.
type pair [2]uint64

type step struct {
	op       op
	operands []value
	detail

	logic logic // of a formula
}

// A detail is what an op needs beside its operands.
type detail struct {
	bits   int    // of a shift
	pair   pair   // of a constant
	bytes  bool   // A choice is by a mask of bytes, not of lanes.
	queue  queue  // that is written
	column string // that is read or written
	table  table  // of a fetch
	offset int    // within the table's record
	lane   int    // of each pair, whose board names the record
}

// code is steps with no branch.
type code struct {
	steps    []step
	hasMasks bool
}

// emit reuses a step that has the same result.
func (c *code) emit(o op, d detail, operands ...value) value {
	alike := func(s step) bool { return s.op == o && s.detail == d && slices.Equal(s.operands, operands) }
	if i := slices.IndexFunc(c.steps, alike); i >= 0 && o < pick {
		return value(i)
	}
	c.steps = append(c.steps, step{op: o, operands: operands, detail: d})
	return value(len(c.steps) - 1)
}

// do leaves out what a zero makes needless, so that a sum or a union can start from nothing.
func (c *code) do(o op, operands ...value) value {
	zero := c.each(0)
	switch a, b := operands[0], operands[len(operands)-1]; {
	case o == and && a == zero:
		return zero
	case (o == or || o == addBytes) && a == zero:
		return b
	case o == or && b == zero:
		return a
	}
	return c.emit(o, detail{}, operands...)
}

func (c *code) pair(even, odd uint64) value { return c.emit(constant, detail{pair: pair{even, odd}}) }
func (c *code) each(word uint64) value      { return c.pair(word, word) }
func (c *code) bytes(b uint8) value         { return c.each(uint64(b) * everyByte) }

func (c *code) and(a, b value) value     { return c.do(and, a, b) }
func (c *code) without(a, b value) value { return c.do(clearIn, b, a) }
func (c *code) plus(a, b value) value    { return c.do(addBytes, a, b) }
func (c *code) minus(a, b value) value   { return c.do(subtractBytes, a, b) }

func (c *code) sum(a value) value { return c.do(sumBytes, a, c.each(0)) }

func (c *code) or(a value, rest ...value) value {
	for _, b := range rest {
		a = c.do(or, a, b)
	}
	return a
}

func (c *code) up(a value, bits int) value   { return c.shift(shiftUp, a, bits) }
func (c *code) down(a value, bits int) value { return c.shift(shiftDown, a, bits) }

func (c *code) shift(o op, a value, bits int) value {
	if bits == 0 {
		return a
	}
	return c.emit(o, detail{bits: bits}, a)
}

// empty returns the mask of the lanes that are 0, and emptyBytes that of the bytes.
func (c *code) empty(a value) value      { return c.isZero(a, equal, disjoint) }
func (c *code) emptyBytes(a value) value { return c.isZero(a, equalBytes, disjointBytes) }

func (c *code) isZero(a value, compare, test op) value {
	if s := c.steps[a]; c.hasMasks && s.op == and {
		return c.do(test, s.operands...)
	}
	return c.do(compare, a, c.each(0))
}

// choose returns a where the mask is set, and b elsewhere.
func (c *code) choose(mask, a, b value) value {
	switch zero := c.each(0); {
	case !c.hasMasks && b == zero:
		return c.and(mask, a)
	case !c.hasMasks && a == zero:
		return c.without(b, mask)
	}
	return c.emit(choose, detail{bytes: c.steps[mask].op >= equalBytes}, mask, a, b)
}

func (c *code) only(mask, a value) value   { return c.choose(mask, a, c.each(0)) }
func (c *code) unless(mask, a value) value { return c.choose(mask, c.each(0), a) }

// pick lets a processor with masks test the set under the one that it was chosen by.
func (c *code) pick(set value) value {
	if s := c.steps[set]; s.op == choose && !s.bytes && s.operands[2] == c.each(0) {
		return c.do(pick, s.operands[1], s.operands[0])
	}
	return c.do(pick, set)
}

// filled returns a mask of bytes as a vector.
func (c *code) filled(mask value) value {
	if !c.hasMasks {
		return mask
	}
	return c.do(fill, mask)
}

// uses returns the steps that read each value. It counts only those whose results are written in the end.
func (c *code) uses() map[value][]int {
	uses := map[value][]int{}
	for i, s := range slices.Backward(c.steps) {
		if uses[value(i)] != nil || s.op.writes() {
			for _, operand := range s.operands {
				uses[operand] = slices.Insert(uses[operand], 0, i)
			}
		}
	}
	return uses
}
