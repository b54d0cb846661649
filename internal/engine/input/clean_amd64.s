//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define north   Y0 // rows 1-4
#define south   Y1 // rows 5-8
#define last    X2 // row 9
#define ends    Y3 // the bits in which any line end is wrong
#define end     Y4
#define endMask Y7
#define zero    X12
#define text    SI
#define stride  DX
#define board   DI
#define filled  R10
#define knownLo R8 // the cells that hold one of the four characters
#define knownHi R9

// FILL sets every byte of Yn to a character.
#define FILL(char, Xn, Yn) \
	MOVQ         $char, AX \
	VMOVQ        AX, Xn    \
	VPBROADCASTB Xn, Yn

// ROWS loads four rows, 16 bytes each, and parts their cells from what follows.
#define ROWS(out) \
	VMOVDQU     (text), X5                   \
	VMOVDQU     (text)(stride*1), X6         \
	LEAQ        (text)(stride*2), text       \
	VINSERTI128 $1, (text), Y5, Y5           \
	VINSERTI128 $1, (text)(stride*1), Y6, Y6 \
	LEAQ        (text)(stride*2), text       \
	VPUNPCKLQDQ Y6, Y5, out                  \
	VPUNPCKHQDQ Y6, Y5, Y5                   \
	VPXOR       end, Y5, Y5                  \
	VPOR        Y5, ends, ends

// FIND sets lo and hi to the cells that hold the character in Yn.
#define FIND(Xn, Yn, lo, hi) \
	VPCMPEQB  Yn, north, Y6 \
	VPMOVMSKB Y6, lo        \
	VPCMPEQB  Yn, south, Y6 \
	VPMOVMSKB Y6, hi        \
	SHLQ      $32, hi       \
	ORQ       hi, lo        \
	VPCMPEQB  Xn, last, X6  \
	VPMOVMSKB X6, hi

// PIECES finds a set of the pieces and stores it. It stays in AX and CX.
#define PIECES(Xn, Yn, set) \
	FIND(Xn, Yn, AX, CX)                 \
	MOVQ AX, (set+const_loOffset)(board) \
	MOVQ CX, (set+const_hiOffset)(board) \
	ORQ  AX, knownLo                     \
	ORQ  CX, knownHi

// AT_MOST stops unless that set has from 1 to n cells.
#define AT_MOST(n) \
	POPCNTQ AX, AX           \
	POPCNTQ CX, CX           \
	LEAQ    -1(AX)(CX*1), AX \
	CMPQ    AX, $n           \
	JAE     stop

// func scanAVX2(boards []cells.Pieces, text []byte, s *spelling) int
TEXT ·scanAVX2(SB), NOSPLIT, $0-64
	MOVQ boards_base+0(FP), board
	MOVQ text_base+24(FP), text
	MOVQ s+48(FP), BX
	MOVQ spelling_stride(BX), stride
	XORQ filled, filled

	VPBROADCASTQ (spelling_end+literal_bytes)(BX), end
	VPBROADCASTQ (spelling_end+literal_mask)(BX), endMask
	VPXOR        zero, zero, zero
	FILL('.', X8, Y8)
	FILL('S', X9, Y9)
	FILL('E', X10, Y10)
	FILL('#', X11, Y11)

next:
	CMPQ filled, boards_len+8(FP)
	JEQ  stop

	MOVQ (text), AX
	ANDQ (spelling_blank+literal_mask)(BX), AX
	CMPQ AX, (spelling_blank+literal_bytes)(BX)
	JNE  stop
	ADDQ (spelling_blank+literal_size)(BX), text

	VMOVQ        (text)(stride*8), last
	VPBROADCASTQ 8(text)(stride*8), ends
	VPXOR        end, ends, ends
	ROWS(north)
	ROWS(south)
	ADDQ         stride, text
	VPTEST       endMask, ends
	JNZ          stop

	FIND(X8, Y8, knownLo, knownHi)
	PIECES(X9, Y9, const_shipOffset)
	AT_MOST(1)
	PIECES(X10, Y10, const_enemiesOffset)
	AT_MOST(const_maxEnemies)
	PIECES(X11, Y11, const_rocksOffset)
	VMOVDQU zero, const_wrecksOffset(board)

	NOTQ knownLo
	XORQ $0xff, knownHi
	ORQ  knownHi, knownLo
	JNZ  stop

	ADDQ $const_piecesSize, board
	INCQ filled
	JMP  next

stop:
	MOVQ filled, ret+56(FP)
	VZEROUPPER
	RET
