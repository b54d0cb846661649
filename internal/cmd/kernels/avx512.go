package main

import (
	"fmt"
	"strings"
)

// avx512 has eight lanes. It uses the extensions F, BW, DQ and VL.
type avx512 struct{ x86 }

func newAVX512() avx512 {
	return avx512{x86{lanes: 8, vector: "Z", move: "VMOVDQU64", insert: "VINSERTI32X4"}}
}

var avx512Names = map[op]string{
	and:           "VPANDQ",
	or:            "VPORQ",
	xor:           "VPXORQ",
	clearIn:       "VPANDNQ",
	disjoint:      "VPTESTNMQ",
	disjointBytes: "VPTESTNMB",
}

func (avx512) traits() traits {
	return traits{name: "AVX512", arch: "amd64", registers: 32, masks: 6, formulas: true}
}

// A constant is never read in place, since the linker does not align the table for a vector of this size.
func (avx512) fromMemory(o op, p place) bool {
	return p.kind == inFrame && (x86Names[o] != "" || avx512Names[o] != "" || o == formula || o == put)
}

// The masks count from K1, since K0 stands for no mask. K7 is kept for a pick.
func (x avx512) name(p place) string {
	if mask := p.index - x.traits().registers; p.kind == inRegister && mask >= 0 {
		return fmt.Sprint("K", mask+1)
	}
	return x.x86.name(p)
}

func (x avx512) load(l *listing, to register, from place) {
	if from.kind == inTable {
		l.add("VBROADCASTI32X4 %s, Z%d", x.name(from), to)
		return
	}
	x.x86.load(l, to, from)
}

func (x avx512) do(l *listing, s step, result register, places []place) {
	to, operands := x.name(place{inRegister, int(result)}), names(x.name, places)
	switch s.op {
	case and, or, xor, clearIn, disjoint, disjointBytes:
		l.add("%s %s, %s, %s", avx512Names[s.op], operands[1], operands[0], to)
	case formula:
		if to != operands[0] {
			l.add("VMOVDQA64 %s, %s", operands[0], to)
		}
		table := s.logic(map[value]uint8{s.operands[0]: 0xf0, s.operands[1]: 0xcc, s.operands[2]: 0xaa})
		l.add("VPTERNLOGQ $%#02x, %s, %s, %s", table, operands[2], operands[1], to)
	case choose:
		blend := "VPBLENDMQ"
		if s.bytes {
			blend = "VPBLENDMB"
		}
		l.add("%s %s, %s, %s, %s", blend, operands[1], operands[2], operands[0], to)
	case fill:
		l.add("VPMOVM2B %s, %s", operands[0], to)
	case pick:
		l.add("VPTESTMQ %s, %s, K7", operands[0], strings.Join(operands, ", "))
		l.add("KMOVB K7, R13")
		l.add("POPCNTL R13, R13")
		// Packing the lanes' numbers once, and permuting each column by them, is less work than packing each.
		l.add("VMOVDQU64 %s, %s", x.name(l.rows(row{0, 1, 2, 3}, row{4, 5, 6, 7})), to)
		l.add("VPCOMPRESSQ.Z %s, K7, %[1]s", to)
	case put:
		l.add("VPERMQ %s, %s, %s", operands[1], operands[0], to)
		x.append(l, s, result)
	default:
		x.shared(l, s, to, operands)
	}
}
