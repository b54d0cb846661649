package main

import (
	"math"
	"slices"
)

type register int

// A place is where a value is: in a register, or else in a slot of the frame or the table of constants.
type place struct {
	kind  placeKind
	index int
}

type placeKind uint8

const (
	inRegister placeKind = iota
	inFrame
	inTable
)

const vacant value = -1

// An allocator gives registers to values. When none is free, it takes the one that is needed last.
type allocator struct {
	processor
	*listing
	holders []value
	memory  map[value]place
	uses    map[value][]int // the steps that are still to read it
	slots   int
}

// write adds a routine to the listing.
func write(l *listing, p processor, r routine) {
	body := &listing{constants: l.constants}
	a := allocator{p, body, slices.Repeat([]value{vacant}, p.registers()), map[value]place{}, usesOf(r.code), 0}
	for i, s := range r.code.steps {
		switch v := value(i); {
		case a.uses[v] == nil && !s.op.onlyWrites():
		case s.op == constant:
			a.memory[v] = body.constant(s.pair)
		default:
			a.step(v, s)
		}
	}
	p.open(l, r, a.slots)
	l.text.Write(body.text.Bytes())
	l.constants = body.constants
	p.close(l, r)
}

// usesOf counts only steps whose results are written in the end.
func usesOf(c *code) map[value][]int {
	uses := map[value][]int{}
	for i, s := range slices.Backward(c.steps) {
		if uses[value(i)] != nil || s.op.onlyWrites() {
			for _, operand := range s.operands {
				uses[operand] = slices.Insert(uses[operand], 0, i)
			}
		}
	}
	return uses
}

func (a *allocator) step(v value, s step) {
	operands := slices.Clone(s.operands)
	if s.op.commutes() && !slices.Contains(a.holders, operands[0]) {
		slices.Reverse(operands)
	}
	var places []place
	for i, operand := range operands {
		r := register(slices.Index(a.holders, operand))
		if r < 0 && i == len(operands)-1 && a.fromMemory(s.op) {
			places = append(places, a.memory[operand])
			continue
		}
		if r < 0 {
			r = a.take(operand, operands)
			a.load(a.listing, r, a.memory[operand])
		}
		places = append(places, place{inRegister, int(r)})
	}
	// The result never shares an operand's register, so an op may take several instructions.
	var result register
	if !s.op.onlyWrites() {
		result = a.take(v, operands)
	}
	a.do(a.listing, s, result, places)

	for _, operand := range operands {
		a.uses[operand] = a.uses[operand][1:]
		if r := slices.Index(a.holders, operand); r >= 0 && len(a.uses[operand]) == 0 {
			a.holders[r] = vacant
		}
	}
}

// take finds v a register that none of the operands has.
func (a *allocator) take(v value, operands []value) (best register) {
	latest := -1
	for r, holder := range a.holders {
		next := math.MaxInt
		if holder != vacant {
			next = a.uses[holder][0]
		}
		if next > latest && !slices.Contains(operands, holder) {
			best, latest = register(r), next
		}
	}
	holder := a.holders[best]
	if _, saved := a.memory[holder]; holder != vacant && !saved {
		a.memory[holder] = place{inFrame, a.slots}
		a.slots++
		a.store(a.listing, best, a.memory[holder])
	}
	a.holders[best] = v
	return best
}
