package main

// avx2 has four lanes.
type avx2 struct{ x86 }

func newAVX2() avx2 { return avx2{x86{lanes: 4, vector: "Y", move: "VMOVDQU", insert: "VINSERTI128"}} }

var avx2Names = map[op]string{and: "VPAND", or: "VPOR", xor: "VPXOR", clearIn: "VPANDN"}

func (avx2) traits() traits { return traits{name: "AVX2", arch: "amd64", registers: 16} }

func (avx2) fromMemory(o op, _ place) bool {
	return x86Names[o] != "" || avx2Names[o] != "" || o == put
}

func (x avx2) do(l *listing, s step, result register, places []place) {
	to, operands := x.name(place{inRegister, int(result)}), names(x.name, places)
	switch s.op {
	case and, or, xor, clearIn:
		l.add("%s %s, %s, %s", avx2Names[s.op], operands[1], operands[0], to)
	case choose:
		l.add("VPBLENDVB %s, %s, %s, %s", operands[0], operands[1], operands[2], to)
	case pick:
		l.add("VPCMPEQQ %s, %s, %s", x.name(l.constant(pair{})), operands[0], to)
		l.add("VMOVMSKPD %s, AX", to)
		l.add("XORL $15, AX")
		l.add("POPCNTL AX, R13")
		l.add("SHLL $5, AX")
		l.add("VMOVDQU %s(AX*1), %s", x.name(l.rows(x.packings()...)), to)
	case put:
		l.add("VPERMD %s, %s, %s", operands[1], operands[0], to)
		x.append(l, s, result)
	default:
		x.shared(l, s, to, operands)
	}
}

// packings returns, for each set of lanes, the order of half lanes that packs them at the front.
func (x avx2) packings() []row {
	rows := make([]row, 1<<x.lanes)
	for picked := range rows {
		packed := rows[picked][:0]
		for lane := range uint64(x.lanes) {
			if picked>>lane&1 != 0 {
				packed = append(packed, 2*lane|(2*lane+1)<<32)
			}
		}
	}
	return rows
}
