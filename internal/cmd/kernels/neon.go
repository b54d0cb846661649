package main

import (
	"fmt"
	"math/bits"
)

// neon has two lanes. R0 reads and R1 counts down; R2 writes the parts, R3 is the results and R4 the boards.
// R8 to R12 write the queues, and R13 is minus the picked lanes. R5 is the frame, and R6 the constants.
type neon struct{}

const (
	neonLanes = 2
	neonSize  = 8 * neonLanes
)

var (
	neonEnds  = [...]string{same: "R8", next: "R9", strays: "R10", wins: "R11", borders: "R12"}
	neonNames = map[op]struct{ name, shape string }{
		and:           {"VAND", "B16"},
		or:            {"VORR", "B16"},
		xor:           {"VEOR", "B16"},
		subtract:      {"VSUB", "D2"},
		equal:         {"VCMEQ", "D2"},
		addBytes:      {"VADD", "B16"},
		subtractBytes: {"VSUB", "B16"},
		maxBytes:      {"VUMAX", "B16"},
		minBytes:      {"VUMIN", "B16"},
		equalBytes:    {"VCMEQ", "B16"},
		firsts:        {"VZIP1", "D2"},
		seconds:       {"VZIP2", "D2"},
	}
	// Go's assembler has no name for these.
	neonWords = map[op]struct {
		name string
		word int
	}{
		clearIn:        {"BIC", 0x4e601c00},
		subtractToZero: {"UQSUB", 0x6e202c00},
		greaterBytes:   {"CMGT", 0x4e203400},
		maxSignedBytes: {"SMAX", 0x4e206400},
	}
)

func (neon) traits() traits            { return traits{name: "NEON", arch: "arm64", registers: 32} }
func (neon) fromMemory(op, place) bool { return false }

func (neon) address(p place) string {
	if p.kind == inFrame {
		return fmt.Sprintf("%d(R5)", p.index*neonSize)
	}
	return fmt.Sprintf("%d(R6)", p.index*rowSize)
}

// find puts a queue's address in R7.
func (neon) find(l *listing, q queue) {
	if q.inWorkspace() {
		l.add("MOVD w+0(FP), R7")
	} else {
		l.add("MOVD q+8(FP), R7")
	}
	l.add("ADD $(%s), R7", queueOffsets[q])
}

func (x neon) open(l *listing, r routine, spills int) {
	l.declare(r, (spills+1)*neonSize)
	l.add("MOVD q+8(FP), R0")
	l.add("MOVD queue_len(R0), R1")
	l.add("MOVD w+0(FP), R7")
	l.add("ADD $workspace_parts, R7, R2")
	l.add("ADD $workspace_results, R7, R3")
	if r.readsBoards() {
		l.add("MOVD boards+16(FP), R4")
	}
	for _, q := range r.queues() {
		if q == same {
			l.add("MOVD R0, %s", neonEnds[q])
			continue
		}
		x.find(l, q)
		l.add("MOVD queue_len(R7), R13")
		l.add("ADD R13<<3, R7, %s", neonEnds[q])
	}
	l.add("ADD $%d, RSP, R5", neonSize) // past the link register
	l.add("MOVD $constants<>(SB), R6")
	l.label("vector:")
}

func (x neon) close(l *listing, r routine) {
	l.add("ADD $%d, R0", neonSize)
	l.add("SUBS $%d, R1", neonLanes)
	l.add("BGT vector")
	for _, q := range r.queues() {
		x.find(l, q)
		l.add("SUB R7, %s, R13", neonEnds[q])
		l.add("LSR $3, R13")
		l.add("MOVD R13, queue_len(R7)")
	}
	l.add("RET")
}

func (x neon) load(l *listing, to register, from place)  { l.add("FMOVQ %s, F%d", x.address(from), to) }
func (x neon) store(l *listing, from register, to place) { l.add("FMOVQ F%d, %s", from, x.address(to)) }

func (x neon) do(l *listing, s step, to register, operands []place) {
	operand := func(i int) int { return operands[i].index }
	switch s.op {
	case choose:
		l.add("VMOV V%d.B16, V%d.B16", operand(0), to)
		l.add("VBSL V%d.B16, V%d.B16, V%d.B16", operand(2), operand(1), to)
	case shiftUp:
		l.add("VSHL $%d, V%d.D2, V%d.D2", s.bits, operand(0), to)
	case shiftDown:
		l.add("VUSHR $%d, V%d.D2, V%d.D2", s.bits, operand(0), to)
	case sumBytes:
		for size, from := range []int{operand(0), int(to), int(to)} {
			l.add("WORD $%#x // UADDLP", 0x6e202800|size<<22|from<<5|int(to))
		}
	case lookUp:
		l.add("VTBL V%d.B16, [V%d.B16], V%d.B16", operand(1), operand(0), to)
	case read:
		l.add("FMOVQ queue_%s(R0), F%d", s.column, to)
	case fetch:
		x.fetch(l, s, to)
	case pick:
		// A picked lane is -1, and only the first lane's fate decides where the second goes.
		l.add("VCMTST V%d.D2, V%[1]d.D2, V%d.D2", operand(0), to)
		l.add("VMOV V%d.D[0], R13", to)
		l.add("VMOV V%d.D[1], R7", to)
		l.add("ADD R7, R13")
		l.add("VDUP V%d.D[0], V%[1]d.D2", to)
	case put:
		l.add("VDUP V%d.D[1], V%d.D2", operand(1), to)
		l.add("VBIT V%d.B16, V%d.B16, V%d.B16", operand(0), operand(1), to)
		l.add("FMOVQ F%d, queue_%s(%s)", to, s.column, neonEnds[s.queue])
	case lengthen:
		l.add("SUB R13<<3, %s", neonEnds[s.queue])
	case putParts:
		l.add("FMOVQ.P F%d, %d(R2)", operand(0), neonSize)
	default:
		x.binary(l, s.op, to, operand(0), operand(1))
	}
}

func (neon) binary(l *listing, o op, to register, a, b int) {
	if named, ok := neonNames[o]; ok {
		l.add("%[1]s V%[3]d.%[2]s, V%[4]d.%[2]s, V%[5]d.%[2]s", named.name, named.shape, b, a, to)
		return
	}
	if o == clearIn {
		a, b = b, a
	}
	encoded := neonWords[o]
	l.add("WORD $%#x // %s V%d, V%d, V%d", encoded.word|b<<16|a<<5|int(to), encoded.name, b, a, to)
}

func (neon) fetch(l *listing, s step, to register) {
	base, size := "R3", resultSize
	if s.table == boards {
		base, size = "R4", boardSize
	}
	l.add("MOVHU (queue_label+%d)(R0), R7", 8*s.lane+boardByte)
	l.add("ADD R7<<%d, %s, R7", bits.TrailingZeros(uint(size)), base)
	l.add("FMOVQ %d(R7), F%d", s.offset, to)
}
