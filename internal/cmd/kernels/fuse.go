package main

import "slices"

// A logic works out a step's truth table from those of the values that it reads.
type logic func(inputs map[value]uint8) uint8

var gates = map[op]func(a, b uint8) uint8{
	and:     func(a, b uint8) uint8 { return a & b },
	or:      func(a, b uint8) uint8 { return a | b },
	xor:     func(a, b uint8) uint8 { return a ^ b },
	clearIn: func(a, b uint8) uint8 { return b &^ a },
}

// fuse makes a step of logic take in those that only it reads, if that leaves it three operands.
func (c *code) fuse() {
	uses := c.uses()
	for i := range c.steps {
		s := &c.steps[i]
		gate := gates[s.op]
		if gate == nil {
			continue
		}
		a, b := s.operands[0], s.operands[1]
		s.logic = func(inputs map[value]uint8) uint8 { return gate(c.truth(a, inputs), c.truth(b, inputs)) }
		for _, inner := range []value{a, b} {
			if c.steps[inner].logic == nil || len(uses[inner]) != 1 {
				continue
			}
			operands := slices.Concat(s.operands, c.steps[inner].operands)
			operands = slices.DeleteFunc(operands, func(v value) bool { return v == inner })
			slices.Sort(operands)
			operands = slices.Compact(operands)
			if len(operands) == 3 {
				s.op, s.operands = formula, operands
			}
		}
	}
}

// truth returns the table of a value that is one of the inputs, or is made from them.
func (c *code) truth(v value, inputs map[value]uint8) uint8 {
	if table, ok := inputs[v]; ok {
		return table
	}
	return c.steps[v].logic(inputs)
}
