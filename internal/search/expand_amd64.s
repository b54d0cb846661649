//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// This is node.split from expand.go, with one node in each 64-bit lane:
//
//	| node 0    | node 1    | node 2    | node 3    |
//	| rows 0-7  | rows 0-7  | rows 0-7  | rows 0-7  |  a set: one byte a row
//	| t t t ... | t t t ... | t t t ... | t t t ... |  a number: in all eight bytes
//
// No lane looks at another, and the only branches are the loops.

// PAIR defines a constant with a in the even lanes and b in the odd ones. A
// byte shuffle works within such a pair, so an odd lane's bytes are 8 to 15.
#define PAIR(name, a, b) \
	DATA  name<>+0(SB)/8, $a  \
	DATA  name<>+8(SB)/8, $b  \
	DATA  name<>+16(SB)/8, $a \
	DATA  name<>+24(SB)/8, $b \
	GLOBL name<>(SB), RODATA|NOPTR, $32
#define EACH(name, a) PAIR(name, a, a)

PAIR(byte0, 0x0000000000000000, 0x0808080808080808)  // shuffle: spread a lane's first byte
PAIR(places, 0x0706050403020100, 0x0f0e0d0c0b0a0908) // each byte's place in a shuffle
PAIR(colBit, 0x8040201008040201, 0x8080808080808080) // table: a column's bit, at most the last
EACH(columns, 0x0706050403020100)
EACH(ones, 0x0101010101010101)
EACH(sevens, 0x0707070707070707)
EACH(notLastCol, 0x7f7f7f7f7f7f7f7f)
EACH(enemyMask, const_enemyMask)

// A node's numbers share a word, which begins with the turn.
#define AFLOAT_BIT (8*(node_afloat-node_turn))
EACH(afloatBits, (0xff<<AFLOAT_BIT))
EACH(nextTurn, 1)

// The frame is aligned, at BX. It holds what does not fit in registers.
#define ship      0(BX)
#define numbers   32(BX)  // the node's second word
#define fleetIn   64(BX)
#define northward 96(BX)  // added to an enemy's row, the place of its span's first row
#define southward 128(BX) // and of its last
#define northmost 160(BX) // the place of the ship's first row
#define ENEMIES   192     // then, for each enemy, at R8:
#define entry     0(R8)   // its bits of the fleet
#define square    32(R8)
#define onRock    64(R8)
#define rowEdge   96(R8)
#define colEdge   128(R8)
#define ENEMY     160

#define rocks     Y15
#define fleet     Y14
#define squares   Y13
#define onRocks   Y12
#define rowEdges1 Y10 // an overlap: once
#define rowEdges2 Y9  // and twice
#define colEdges1 Y8
#define colEdges2 Y7
#define colSpans  Y6  // table: by an enemy's starting column, its span
#define colFaces  Y5  // and the edge of that which faces the ship

// OVERLAP is overlap.add. It spoils Y4.
#define OVERLAP(s, once, twice) \
	VPAND s, once, Y4      \
	VPOR  Y4, twice, twice \
	VPOR  s, once, once

// WHOLECOLS is set.wholeCols. It spoils Y4.
#define WHOLECOLS(s, out) \
	VPSRLQ  $32, s, Y4   \
	VPOR    Y4, s, out   \
	VPSRLQ  $16, out, Y4 \
	VPOR    Y4, out, out \
	VPSRLQ  $8, out, Y4  \
	VPOR    Y4, out, out \
	VPSHUFB byte0<>(SB), out, out

// ALIKE narrows part to alike(clashes, line). It spoils line and Y4.
#define ALIKE(clashes, line) \
	VPAND    clashes, line, Y4 \
	VPCMPEQQ zero, Y4, Y4      \
	VPOR     Y4, line, line    \
	VPAND    clashes, Y4, Y4   \
	VPAND    line, part, part  \
	VPANDN   part, Y4, part

// NEIGHBOURS is set.neighbours. It spoils Y4 and Y5.
#define NEIGHBOURS(s, out) \
	VPSRLQ $1, s, Y4                \
	VPAND  notLastCol<>(SB), Y4, Y4 \
	VPADDB s, s, out                \
	VPOR   Y4, out, out             \
	VPOR   s, out, Y4               \
	VPSRLQ $8, Y4, Y5               \
	VPSLLQ $8, Y4, Y4               \
	VPOR   Y5, out, out             \
	VPOR   Y4, out, out

// LOAD reads two words, at off, of each of four nodes. It spoils Y4 and Y5.
#define LOAD(off, a, b) \
	VMOVDQU     (off+0*node__size)(SI), X4         \
	VMOVDQU     (off+1*node__size)(SI), X5         \
	VINSERTI128 $1, (off+2*node__size)(SI), Y4, Y4 \
	VINSERTI128 $1, (off+3*node__size)(SI), Y5, Y5 \
	VPUNPCKLQDQ Y5, Y4, a                          \
	VPUNPCKHQDQ Y5, Y4, b

// ADVANCE moves to past one node if the low byte of AX is set, and drops that byte.
#define ADVANCE(to) \
	MOVL AX, R8          \
	ANDL $node__size, R8 \
	ADDQ R8, to          \
	SHRL $8, AX

// PACK writes four nodes at to, given their four words, and moves to past those
// whose ship is not empty. It spoils Y0, Y1, Y4 and Y5.
#define PACK(a, b, c, d, to) \
	VPCMPEQQ     zero, a, Y4            \
	VPMOVMSKB    Y4, AX                 \
	NOTL         AX                     \
	VPUNPCKLQDQ  b, a, Y4               \
	VPUNPCKHQDQ  b, a, Y5               \
	VPUNPCKLQDQ  d, c, Y0               \
	VPUNPCKHQDQ  d, c, Y1               \
	VMOVDQU      X4, (to)               \
	VMOVDQU      X0, 16(to)             \
	ADVANCE(to)                         \
	VMOVDQU      X5, (to)               \
	VMOVDQU      X1, 16(to)             \
	ADVANCE(to)                         \
	VEXTRACTI128 $1, Y4, (to)           \
	VEXTRACTI128 $1, Y0, 16(to)         \
	ADVANCE(to)                         \
	VEXTRACTI128 $1, Y5, (to)           \
	VEXTRACTI128 $1, Y1, 16(to)         \
	ADVANCE(to)

// func splitAVX2(nodes, children []node, parts []set) (kept, made int)
TEXT ·splitAVX2(SB), 0, $1664-88
	MOVQ  nodes_base+0(FP), SI
	MOVQ  nodes_len+8(FP), CX
	MOVQ  SI, R10 // SI reads the nodes, and R10 packs those that are kept
	MOVQ  children_base+24(FP), DI
	MOVQ  parts_base+48(FP), R9
	TESTQ CX, CX
	JZ    done

	LEAQ    31(SP), BX
	ANDQ    $~31, BX
	MOVBQZX node_afloat(SI), DX
	IMULQ   $ENEMY, DX
	LEAQ    ENEMIES(BX)(DX*1), DX // the end of the enemies

group:
	LOAD(node_ship, Y11, Y0) // Y11 = the ship, until the loop
	LOAD(node_rocks, rocks, fleet)
	VMOVDQA Y11, ship
	VMOVDQA Y0, numbers
	VMOVDQA fleet, fleetIn
	VPXOR   squares, squares, squares // and serves as zero until the loop

	VPSHUFB byte0<>(SB), Y0, Y0 // the turn
	VMOVDQU byte0<>(SB), Y1
	VPSUBB  ones<>(SB), Y1, Y1  // a fleet's rows count from one
	VPSUBB  Y0, Y1, Y2
	VMOVDQA Y2, northward
	VPADDB  Y0, Y1, Y2
	VMOVDQA Y2, southward

	// One cell has one byte that is not zero, so a sum of bytes picks that out.
	VPSUBQ   Y11, squares, Y1
	VPAND    Y11, Y1, Y1
	VPCMPEQB squares, Y1, Y1
	VPANDN   places<>(SB), Y1, Y1
	VPSADBW  squares, Y1, Y1
	VPSHUFB  byte0<>(SB), Y1, Y1
	VMOVDQA  Y1, northmost

	// Y1, Y2 = the first and last columns of each span, as bits.
	VMOVDQU  columns<>(SB), Y2
	VMOVDQU  colBit<>(SB), Y3
	VPSUBUSB Y0, Y2, Y1
	VPADDB   Y0, Y2, Y2
	VPSHUFB  Y1, Y3, Y1
	VPSHUFB  Y2, Y3, Y2
	VPSUBB   Y1, Y2, colSpans
	VPOR     Y2, colSpans, colSpans

	WHOLECOLS(Y11, Y0)
	VPSUBB    ones<>(SB), Y1, Y3 // the columns before each span
	VPAND     Y3, Y0, Y0
	VPCMPEQB  squares, Y0, Y0
	VPBLENDVB Y0, Y2, Y1, colFaces

	VPXOR onRocks, onRocks, onRocks
	VPXOR rowEdges1, rowEdges1, rowEdges1
	VPXOR rowEdges2, rowEdges2, rowEdges2
	VPXOR colEdges1, colEdges1, colEdges1
	VPXOR colEdges2, colEdges2, colEdges2
	LEAQ  ENEMIES(BX), R8

pursue:
	// Y0 = the enemy's starting column, as a place. Y1 = its starting row.
	VPAND   enemyMask<>(SB), fleet, Y0
	VMOVDQA Y0, entry
	VPSRLQ  $const_enemyBits, fleet, fleet
	VPSRLQ  $3, Y0, Y1
	VPSHUFB byte0<>(SB), Y1, Y1
	VPSHUFB byte0<>(SB), Y0, Y0
	VPAND   sevens<>(SB), Y0, Y0
	VPOR    byte0<>(SB), Y0, Y0

	// Y1 = the row that faces the ship. Y2 = the enemy's row for each of the ship's.
	VPADDB    northward, Y1, Y2
	VPADDB    southward, Y1, Y3
	VPCMPGTB  northmost, Y2, Y1
	VPBLENDVB Y1, Y2, Y3, Y1
	VPCMPEQB  places<>(SB), Y1, Y1
	VPMAXSB   places<>(SB), Y2, Y2
	VPMINSB   Y3, Y2, Y2

	// Y3 = the columns within its span. Y0 = the one that faces the ship.
	VPSHUFB Y0, colSpans, Y3
	VPSHUFB Y0, colFaces, Y0

	VPAND   Y3, Y1, Y1
	VMOVDQA Y1, rowEdge
	OVERLAP(Y1, rowEdges1, rowEdges2)

	VPCMPEQB places<>(SB), Y2, Y1 // the rows within its span
	VPAND    Y3, Y1, Y4
	VMOVDQA  Y4, square
	VPOR     Y4, squares, squares
	VPAND    Y0, Y1, Y1
	VMOVDQA  Y1, colEdge
	OVERLAP(Y1, colEdges1, colEdges2)

	// side.steerOnto: a shuffle does the rows, and a comparison the columns.
	VPSHUFB  Y2, rocks, Y2
	VPAND    Y0, Y2, Y1
	VPCMPEQB Y0, Y1, Y1
	VPANDN   Y1, Y3, Y1
	VPAND    Y3, Y2, Y2
	VPOR     Y1, Y2, Y2
	VMOVDQA  Y2, onRock
	VPOR     Y2, onRocks, onRocks

	ADDQ $ENEMY, R8
	CMPQ R8, DX
	JB   pursue

// From here on, registers that are done with have new names.
#define events    Y12
#define pivot     Y11
#define part      Y10
#define rowWrecks Y9
#define danger    Y8
#define colWrecks Y7
#define zero      Y6
#define count     Y3

	// Y0, Y1 = clashCols, clashRows.
	VPXOR    zero, zero, zero
	WHOLECOLS(rowEdges2, Y0)
	VPCMPEQB zero, colEdges2, Y1
	VPCMPEQB zero, Y1, Y1
	VPOR     Y0, onRocks, events
	VPOR     Y1, events, events
	VPAND    ship, events, events

	VPSUBQ events, zero, pivot
	VPAND  events, pivot, pivot

	// Y2, Y3 = col, row.
	VPSADBW  zero, pivot, Y2
	VPSHUFB  byte0<>(SB), Y2, Y2
	VPCMPEQB zero, pivot, Y3
	VPCMPEQB zero, Y3, Y3
	VPAND    Y2, rowEdges2, rowWrecks
	VPAND    Y3, colEdges2, colWrecks
	VMOVDQA  events, part
	ALIKE(Y0, Y2)
	ALIKE(Y1, Y3)

	VPXOR count, count, count
	VPXOR fleet, fleet, fleet
	VPXOR danger, danger, danger
	LEAQ  ENEMIES(BX), R8

sink:
	VPAND    onRock, pivot, Y0
	VPCMPEQQ zero, Y0, Y1
	VPXOR    onRock, Y1, Y1
	VPAND    Y1, part, part

	VPAND     rowEdge, rowWrecks, Y1
	VPAND     colEdge, colWrecks, Y2
	VPOR      Y1, Y0, Y0
	VPOR      Y2, Y0, Y0
	VPCMPEQQ  zero, Y0, Y0 // it floats
	VPSLLQ    $const_enemyBits, fleet, Y1
	VPOR      entry, Y1, Y1
	VPBLENDVB Y0, Y1, fleet, fleet
	VPSUBQ    Y0, count, count
	VPAND     square, Y0, Y0
	VPOR      Y0, danger, danger

	ADDQ $ENEMY, R8
	CMPQ R8, DX
	JB   sink

	// The child.
	VMOVDQU  part, (R9)
	VPOR     rowWrecks, rocks, Y2
	VPOR     colWrecks, Y2, Y2
	NEIGHBOURS(part, Y0)
	NEIGHBOURS(danger, Y1)
	VPOR     Y2, danger, danger
	VPOR     danger, Y1, Y1
	VPANDN   Y0, Y1, Y0
	VPCMPEQQ zero, count, Y1
	VPAND    part, Y1, Y1
	VPOR     Y1, Y0, Y0
	VMOVDQU  afloatBits<>(SB), Y1
	VPANDN   numbers, Y1, Y1
	VPSLLQ   $AFLOAT_BIT, count, count
	VPOR     count, Y1, Y1
	VPADDB   nextTurn<>(SB), Y1, Y1
	PACK(Y0, Y1, Y2, fleet, DI)

	// The node itself. Y2, Y3 = rest, quiet.
	VPANDN    ship, part, Y2
	VPCMPEQQ  events, part, Y3
	NEIGHBOURS(Y2, Y0)
	NEIGHBOURS(squares, Y1)
	VPOR      rocks, squares, squares
	VPOR      squares, Y1, Y1
	VPANDN    Y0, Y1, Y0
	VPBLENDVB Y3, Y0, Y2, Y0
	VMOVDQA   numbers, Y1
	VPSUBQ    Y3, Y1, Y1
	VMOVDQA   fleetIn, fleet
	PACK(Y0, Y1, rocks, fleet, R10)

	ADDQ $(const_lanes*node__size), SI
	ADDQ $(const_lanes*8), R9
	SUBQ $const_lanes, CX
	JNZ  group
	VZEROUPPER

done:
	SUBQ nodes_base+0(FP), R10
	SUBQ children_base+24(FP), DI
	SHRQ $const_nodeShift, R10 // bytes to nodes
	SHRQ $const_nodeShift, DI
	MOVQ R10, kept+72(FP)
	MOVQ DI, made+80(FP)
	RET
