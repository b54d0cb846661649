package main

import "fmt"

// neon has two lanes. R0 reads and R1 counts down; R2, R3 and R4 write the nodes,
// the children and the parts; R5 is the frame, and R6 the constants.
type neon struct{}

const (
	neonLanes = 2
	neonSize  = 8 * neonLanes
)

var (
	neonLists = [...]string{nodes: "R2", children: "R3"}
	neonNames = map[op]struct{ name, shape string }{
		and:           {"VAND", "B16"},
		or:            {"VORR", "B16"},
		xor:           {"VEOR", "B16"},
		subtract:      {"VSUB", "D2"},
		equal:         {"VCMEQ", "D2"},
		addBytes:      {"VADD", "B16"},
		subtractBytes: {"VSUB", "B16"},
		equalBytes:    {"VCMEQ", "B16"},
		firsts:        {"VZIP1", "D2"},
		seconds:       {"VZIP2", "D2"},
	}
	// Go's assembler has no name for these.
	neonWords = map[op]struct {
		name string
		word int
	}{
		clearIn: {"BIC", 0x4e601c00}, subtractToZero: {"UQSUB", 0x6e202c00}, greaterBytes: {"CMGT", 0x4e203400},
		maxBytes: {"SMAX", 0x4e206400}, minBytes: {"SMIN", 0x4e206c00},
	}
)

func (neon) registers() int     { return 32 }
func (neon) fromMemory(op) bool { return false }

func (neon) address(p place) string {
	if p.kind == inFrame {
		return fmt.Sprintf("%d(R5)", p.index*neonSize)
	}
	return fmt.Sprintf("%d(R6)", p.index*constantSize)
}

func (neon) open(l *listing, r routine, spills int) {
	l.declare(r, (spills+1)*neonSize)
	l.add("MOVD from_base+0(FP), R0")
	l.add("MOVD from_len+8(FP), R1")
	l.add("MOVD children_base+24(FP), R3")
	if !r.begins {
		l.add("MOVD R0, R2")
		l.add("MOVD parts_base+48(FP), R4")
	}
	l.add("ADD $%d, RSP, R5", neonSize) // past the link register
	l.add("MOVD $constants<>(SB), R6")
	l.label("group:")
}

func (neon) close(l *listing, r routine) {
	l.add("ADD $%d, R0", neonLanes*r.recordSize())
	l.add("SUBS $%d, R1", neonLanes)
	l.add("BGT group")
	if !r.begins {
		l.add("MOVD from_base+0(FP), R0")
		l.add("MOVD children_base+24(FP), R1")
		l.add("SUB R0, R2")
		l.add("SUB R1, R3")
		l.add("MOVD R2, keptBytes+72(FP)")
		l.add("MOVD R3, madeBytes+80(FP)")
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
	case fetch:
		l.add("FMOVQ %d(R0), F%d", s.offset, to)
	case putParts:
		l.add("FMOVQ.P F%d, %d(R4)", operand(0), neonSize)
	case putNodes, keepNodes:
		x.put(l, s, operands)
	default:
		a, b := operand(0), operand(1)
		if s.op == clearIn {
			a, b = b, a
		}
		if named, ok := neonNames[s.op]; ok {
			l.add("%[1]s V%[3]d.%[2]s, V%[4]d.%[2]s, V%[5]d.%[2]s", named.name, named.shape, b, a, to)
		} else {
			encoded := neonWords[s.op]
			l.add("WORD $%#x // %s V%d, V%d, V%d", encoded.word|b<<16|a<<5|int(to), encoded.name, b, a, to)
		}
	}
}

// put writes every node, and moves past it only if it is kept.
func (neon) put(l *listing, s step, operands []place) {
	to := neonLists[s.list]
	for lane := range neonLanes {
		l.add("FSTPQ (F%d, F%d), (%s)", operands[2*lane].index, operands[2*lane+1].index, to)
		l.add("ADD $%d, %s", nodeSize, to)
		if s.op == keepNodes {
			l.add("VMOV V%d.D[%d], R7", operands[4].index, lane)
			l.add("AND $%d, R7", nodeSize)
			l.add("SUB R7, %s", to)
		}
	}
}
