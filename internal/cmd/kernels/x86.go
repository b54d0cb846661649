package main

import (
	"fmt"
	"math/bits"
)

// x86 is what AVX2 and AVX-512 have in common. DI is the workspace, SI the queue that is read, CX the index
// in that. R8 to R12 are the lengths of the queues that are written, but a routine that reads the boards
// has them in R9. R13 counts the picked lanes. BX is the aligned frame, and DX the constants.
type x86 struct {
	lanes  int
	vector string // the letter of a whole register
	move   string
	insert string // two lanes
}

var (
	x86Lengths = [...]string{same: "R8", next: "R9", strays: "R10", wins: "R11", borders: "R12"}
	x86Names   = map[op]string{
		subtract:       "VPSUBQ",
		sumBytes:       "VPSADBW",
		addBytes:       "VPADDB",
		subtractBytes:  "VPSUBB",
		subtractToZero: "VPSUBUSB",
		maxBytes:       "VPMAXUB",
		maxSignedBytes: "VPMAXSB",
		minBytes:       "VPMINUB",
		lookUp:         "VPSHUFB",
		equal:          "VPCMPEQQ",
		equalBytes:     "VPCMPEQB",
		greaterBytes:   "VPCMPGTB",
		firsts:         "VPUNPCKLQDQ",
		seconds:        "VPUNPCKHQDQ",
	}
)

func (x x86) size() int { return 8 * x.lanes }

func (x x86) name(p place) string {
	switch p.kind {
	case inFrame:
		return fmt.Sprintf("%d(BX)", p.index*x.size())
	case inTable:
		return fmt.Sprintf("%d(DX)", p.index*rowSize)
	default:
		return fmt.Sprint(x.vector, p.index)
	}
}

// field returns the address of a queue's length, or of one of its columns.
func (x86) field(q queue, name string) string {
	switch {
	case q == same:
		return fmt.Sprintf("queue_%s(SI)", name)
	case q.inWorkspace():
		return fmt.Sprintf("(%s+queue_%s)(DI)", queueOffsets[q], name)
	}
	return fmt.Sprintf("(%s+queue_%s)(SI)", queueOffsets[q], name)
}

func (x x86) open(l *listing, r routine, spills int) {
	l.declare(r, (spills+1)*x.size())
	l.add("MOVQ w+0(FP), DI")
	l.add("MOVQ q+8(FP), SI")
	if r.readsBoards() {
		l.add("MOVQ boards+16(FP), R9")
	}
	for _, q := range r.queues() {
		if q == same {
			l.add("XORL %s, %[1]s", x86Lengths[q])
		} else {
			l.add("MOVQ %s, %s", x.field(q, "len"), x86Lengths[q])
		}
	}
	l.add("XORL CX, CX")
	l.add("LEAQ %d(SP), BX", x.size()-1)
	l.add("ANDQ $~%d, BX", x.size()-1)
	l.add("LEAQ constants<>(SB), DX")
	l.label("vector:")
}

func (x x86) close(l *listing, r routine) {
	l.add("ADDQ $%d, CX", x.lanes)
	l.add("CMPQ CX, %s", x.field(same, "len"))
	l.add("JLT vector")
	for _, q := range r.queues() {
		l.add("MOVQ %s, %s", x86Lengths[q], x.field(q, "len"))
	}
	l.add("VZEROUPPER")
	l.add("RET")
}

func (x x86) load(l *listing, to register, from place) {
	l.add("%s %s, %s%d", x.move, x.name(from), x.vector, to)
}

func (x x86) store(l *listing, from register, to place) {
	l.add("%s %s%d, %s", x.move, x.vector, from, x.name(to))
}

// append writes a whole register at the end of a put's column.
func (x x86) append(l *listing, s step, from register) {
	l.add("%s %s%d, %s(%s*8)", x.move, x.vector, from, x.field(s.queue, s.column), x86Lengths[s.queue])
}

// shared writes the steps that both extensions spell alike, given the names of the result and the operands.
func (x x86) shared(l *listing, s step, to string, operands []string) {
	switch s.op {
	case shiftUp:
		l.add("VPSLLQ $%d, %s, %s", s.bits, operands[0], to)
	case shiftDown:
		l.add("VPSRLQ $%d, %s, %s", s.bits, operands[0], to)
	case read:
		l.add("%s %s(CX*8), %s", x.move, x.field(same, s.column), to)
	case fetch:
		x.fetch(l, s, to)
	case lengthen:
		l.add("ADDQ R13, %s", x86Lengths[s.queue])
	case putParts:
		l.add("%s %s, workspace_parts(DI)(CX*8)", x.move, operands[0])
	default:
		l.add("%s %s, %s, %s", x86Names[s.op], operands[1], operands[0], to)
	}
}

// fetch uses plain loads, since a gather is several times as slow on some processors.
func (x x86) fetch(l *listing, s step, to string) {
	for half := range x.lanes / 2 {
		l.add("MOVWLZX (queue_label+%d)(SI)(CX*8), AX", 8*(2*half+s.lane)+boardByte)
		record := fmt.Sprintf("workspace_results(DI)(AX*%d)", resultSize)
		if s.table == boards {
			l.add("SHLL $%d, AX", bits.TrailingZeros(uint(boardSize)))
			record = fmt.Sprintf("%d(R9)(AX*1)", s.offset)
		}
		if half == 0 {
			l.add("%s %s, X%s", x.move, record, to[len(x.vector):])
		} else {
			l.add("%s $%d, %s, %s, %[4]s", x.insert, half, record, to)
		}
	}
}

func names(name func(place) string, places []place) (all []string) {
	for _, p := range places {
		all = append(all, name(p))
	}
	return all
}
