//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// cellBytes holds each cell's character four times, to be broadcast.
DATA  cellBytes<>+0(SB)/16, $"SSSSEEEE####...."
GLOBL cellBytes<>(SB), RODATA|NOPTR, $16

#define north Y0 // rows 1-4
#define south Y1 // rows 5-8
#define last  X2 // row 9
#define ends  Y3 // the bits in which any line end is wrong
#define want  Y4 // the line end

// ROWS loads four rows from SI, 16 bytes each, and parts their cells from what follows.
#define ROWS(out) \
	VMOVDQU     (SI), X5               \
	VMOVDQU     (SI)(DX*1), X6         \
	LEAQ        (SI)(DX*2), SI         \
	VINSERTI128 $1, (SI), Y5, Y5       \
	VINSERTI128 $1, (SI)(DX*1), Y6, Y6 \
	LEAQ        (SI)(DX*2), SI         \
	VPUNPCKLQDQ Y6, Y5, out            \
	VPUNPCKHQDQ Y6, Y5, Y5             \
	VPXOR       want, Y5, Y5           \
	VPOR        Y5, ends, ends

// FIND sets lo and hi to the cells that hold the character at off.
#define FIND(off, lo, hi) \
	VPBROADCASTD cellBytes<>+off(SB), Y5 \
	VPCMPEQB     Y5, north, Y6           \
	VPMOVMSKB    Y6, lo                  \
	VPCMPEQB     Y5, south, Y6           \
	VPMOVMSKB    Y6, hi                  \
	SHLQ         $32, hi                 \
	ORQ          hi, lo                  \
	VPCMPEQB     X5, last, X6            \
	VPMOVMSKB    X6, hi

// PIECES stores a set of the layout, and adds it to the known cells in R8 and R9.
#define PIECES(off, field) \
	FIND(off, AX, CX)        \
	MOVQ AX, (field+0)(DI)   \
	MOVQ CX, (field+8)(DI)   \
	ORQ  AX, R8              \
	ORQ  CX, R9

// func scanAVX2(board *cells.Layout, text []byte, end *lineEnd) bool
TEXT ·scanAVX2(SB), NOSPLIT, $0-41
	MOVQ board+0(FP), DI
	MOVQ text_base+8(FP), SI
	MOVQ end+32(FP), BX
	MOVQ lineEnd_size(BX), DX
	ADDQ $8, DX // from one row to the next

	VPBROADCASTQ lineEnd_bytes(BX), want
	LEAQ         (SI)(DX*8), AX
	VMOVQ        (AX), last
	VPBROADCASTQ 8(AX), ends
	VPXOR        want, ends, ends
	ROWS(north)
	ROWS(south)

	FIND(12, R8, R9) // sea
	PIECES(0, 0)     // Layout.Ship
	PIECES(4, 16)    // Layout.Enemies
	PIECES(8, 32)    // Layout.Rocks

	VPBROADCASTQ lineEnd_mask(BX), Y5
	VPTEST       Y5, ends
	SETEQ        AX
	NOTQ         R8
	XORQ         $0xff, R9
	ORQ          R9, R8
	SETEQ        CX
	ANDB         CX, AX
	MOVB         AX, ret+40(FP)
	VZEROUPPER
	RET
