package main

import (
	"log"
	"math"
	"slices"
)

// A register is a vector's or, past the last of those, a mask's.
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
	holders := slices.Repeat([]value{vacant}, p.traits().registers+p.traits().masks)
	a := allocator{p, body, holders, map[value]place{}, r.uses(), 0}
	for i, s := range r.steps {
		switch v := value(i); {
		case a.uses[v] == nil && !s.op.writes():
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

func (a *allocator) step(v value, s step) {
	s.operands = a.inBestOrder(s)
	var places []place
	for i, operand := range s.operands {
		r := register(slices.Index(a.holders, operand))
		if r < 0 && i == len(s.operands)-1 && a.fromMemory(s.op, a.memory[operand]) {
			places = append(places, a.memory[operand])
			continue
		}
		if r < 0 {
			r = a.take(operand, false, s.operands)
			a.load(a.listing, r, a.memory[operand])
		}
		places = append(places, place{inRegister, int(r)})
	}

	// A formula overwrites its first operand. No other result shares an operand's register,
	// so an op may take several instructions. A put has no result, and uses its register as it likes.
	var result register
	switch {
	case s.op == formula && len(a.uses[s.operands[0]]) == 1:
		result = register(places[0].index)
		a.holders[result] = v
	case s.op <= put:
		result = a.take(v, s.op.makesMask(), s.operands)
	}
	a.do(a.listing, s, result, places)

	for _, operand := range s.operands {
		a.uses[operand] = a.uses[operand][1:]
	}
	for r, holder := range a.holders {
		if len(a.uses[holder]) == 0 {
			a.holders[r] = vacant
		}
	}
}

// inBestOrder returns the operands so that one in memory is last, or one that a formula may overwrite is first.
func (a *allocator) inBestOrder(s step) []value {
	operands := slices.Clone(s.operands)
	switch {
	case s.op == formula:
		slices.SortStableFunc(operands, func(x, y value) int { return len(a.uses[x]) - len(a.uses[y]) })
	case s.op.commutes() && !slices.Contains(a.holders, operands[0]):
		slices.Reverse(operands)
	}
	return operands
}

// take finds v a register that none of the operands has.
func (a *allocator) take(v value, isMask bool, operands []value) (best register) {
	t, latest := a.traits(), -1
	isMask = isMask && t.masks > 0
	for r, holder := range a.holders {
		next := math.MaxInt
		if holder != vacant {
			next = a.uses[holder][0]
		}
		if next > latest && isMask == (r >= t.registers) && !slices.Contains(operands, holder) {
			best, latest = register(r), next
		}
	}
	holder := a.holders[best]
	if _, saved := a.memory[holder]; holder != vacant && !saved {
		if isMask {
			log.Fatalf("the steps need more than %d masks at once", t.masks)
		}
		a.memory[holder] = place{inFrame, a.slots}
		a.slots++
		a.store(a.listing, best, a.memory[holder])
	}
	a.holders[best] = v
	return best
}
