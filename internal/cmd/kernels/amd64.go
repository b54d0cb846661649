package main

import "fmt"

// avx2 has four lanes. SI reads and CX counts down; R10, DI and R9 write the nodes,
// the children and the parts; BX is the aligned frame, and DX the constants.
type avx2 struct{}

const avx2Lanes = 4

var (
	avx2Lists = [...]string{nodes: "R10", children: "DI"}
	avx2Names = map[op]string{
		and:            "VPAND",
		or:             "VPOR",
		xor:            "VPXOR",
		clearIn:        "VPANDN",
		subtract:       "VPSUBQ",
		equal:          "VPCMPEQQ",
		addBytes:       "VPADDB",
		subtractBytes:  "VPSUBB",
		subtractToZero: "VPSUBUSB",
		equalBytes:     "VPCMPEQB",
		greaterBytes:   "VPCMPGTB",
		maxBytes:       "VPMAXSB",
		minBytes:       "VPMINSB",
		lookUp:         "VPSHUFB",
		firsts:         "VPUNPCKLQDQ",
		seconds:        "VPUNPCKHQDQ",
	}
)

func (avx2) registers() int       { return 16 }
func (avx2) fromMemory(o op) bool { return avx2Names[o] != "" }

func (avx2) name(p place) string {
	if p.kind == inRegister {
		return fmt.Sprint("Y", p.index)
	}
	return fmt.Sprintf("%d(%s)", p.index*constantSize, [...]string{inFrame: "BX", inTable: "DX"}[p.kind])
}

func (avx2) open(l *listing, r routine, spills int) {
	l.declare(r, (spills+1)*constantSize)
	l.add("MOVQ from_base+0(FP), SI")
	l.add("MOVQ from_len+8(FP), CX")
	l.add("MOVQ children_base+24(FP), DI")
	if !r.begins {
		l.add("MOVQ SI, R10")
		l.add("MOVQ parts_base+48(FP), R9")
	}
	l.add("LEAQ 31(SP), BX")
	l.add("ANDQ $~31, BX")
	l.add("LEAQ constants<>(SB), DX")
	l.label("group:")
}

func (avx2) close(l *listing, r routine) {
	l.add("ADDQ $%d, SI", avx2Lanes*r.recordSize())
	l.add("SUBQ $%d, CX", avx2Lanes)
	l.add("JGT group")
	l.add("VZEROUPPER")
	if !r.begins {
		l.add("SUBQ from_base+0(FP), R10")
		l.add("SUBQ children_base+24(FP), DI")
		l.add("MOVQ R10, keptBytes+72(FP)")
		l.add("MOVQ DI, madeBytes+80(FP)")
	}
	l.add("RET")
}

func (x avx2) load(l *listing, to register, from place)  { l.add("VMOVDQU %s, Y%d", x.name(from), to) }
func (x avx2) store(l *listing, from register, to place) { l.add("VMOVDQU Y%d, %s", from, x.name(to)) }

func (x avx2) do(l *listing, s step, to register, operands []place) {
	operand := func(i int) string { return x.name(operands[i]) }
	switch s.op {
	case choose:
		l.add("VPBLENDVB %s, %s, %s, Y%d", operand(0), operand(1), operand(2), to)
	case shiftUp:
		l.add("VPSLLQ $%d, %s, Y%d", s.bits, operand(0), to)
	case shiftDown:
		l.add("VPSRLQ $%d, %s, Y%d", s.bits, operand(0), to)
	case sumBytes:
		l.add("VPSADBW %s, %s, Y%d", x.name(l.constant(pair{})), operand(0), to)
	case fetch:
		l.add("VMOVDQU %d(SI), X%d", s.offset, to)
		l.add("VINSERTI128 $1, %d(SI), Y%d, Y%[2]d", s.offset+s.stride, to)
	case putParts:
		l.add("VMOVDQU %s, (R9)", operand(0))
		l.add("ADDQ $%d, R9", 8*avx2Lanes)
	case putNodes, keepNodes:
		x.put(l, s, operands)
	default:
		l.add("%s %s, %s, Y%d", avx2Names[s.op], operand(1), operand(0), to)
	}
}

// put writes every node, and moves past it only if it is kept.
func (x avx2) put(l *listing, s step, operands []place) {
	to := avx2Lists[s.list]
	if s.op == keepNodes {
		l.add("VPMOVMSKB %s, AX", x.name(operands[4]))
		l.add("NOTL AX")
	}
	for lane := range avx2Lanes {
		for half, from := range operands[lane%2*2:][:2] {
			store := [...]string{"VMOVDQU X%d, %d(%s)", "VEXTRACTI128 $1, Y%d, %d(%s)"}[lane/2]
			l.add(store, from.index, half*nodeSize/2, to)
		}
		if s.op == putNodes {
			l.add("ADDQ $%d, %s", nodeSize, to)
			continue
		}
		l.add("MOVL AX, R8")
		l.add("ANDL $%d, R8", nodeSize)
		l.add("ADDQ R8, %s", to)
		if lane+1 < avx2Lanes {
			l.add("SHRL $8, AX")
		}
	}
}
