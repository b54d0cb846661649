//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define text    SI  // a board and its blank line
#define board   DI
#define left    R10 // the boards still to fill
#define spelled BX
#define size    DX
#define lastRow R8  // from text
#define ships   R11 // in the first eight rows
#define enemies R12
#define kinds   Y15
#define zero    X14

// Each kind of cell fills a word.
DATA fourKinds<>+0(SB)/8, $"SSSSSSSS"
DATA fourKinds<>+8(SB)/8, $"EEEEEEEE"
DATA fourKinds<>+16(SB)/8, $"########"
DATA fourKinds<>+24(SB)/8, $"........"
GLOBL fourKinds<>(SB), RODATA|NOPTR, $32

// A byte is a cell if this table gives it back, by its low four bits. Those are the same for S and #,
// so each byte below $ first becomes $, which gives # a place of its own. The last word holds that $.
DATA respelled<>+0(SB)/8, $"\x00\x00\x00S#E\x00\x00"
DATA respelled<>+8(SB)/8, $"\x00\x00\x00\x00\x00\x00.\x00"
DATA respelled<>+16(SB)/8, $"$$$$$$$$"
GLOBL respelled<>(SB), RODATA|NOPTR, $24

// The text is fresh from the system, and seldom in the nearest cache.
#define AHEAD 1024

// PREPARE sets the registers that both scanners use, given the spelling.
#define PREPARE \
	MOVQ    spelling_size(spelled), size      \
	MOVQ    size, lastRow                     \
	SUBQ    spelling_stride(spelled), lastRow \
	VMOVDQU fourKinds<>(SB), kinds            \
	VPXOR   zero, zero, zero                  \
	TESTQ   left, left                        \
	JEQ     stop

// PIECES takes a set's last row from the low byte of AX, and stops unless the set has from 1 to n cells.
#define PIECES(set, lo, n) \
	MOVBLZX AX, CX                          \
	SHRL    $8, AX                          \
	MOVQ    lo, (set+const_loOffset)(board) \
	MOVQ    CX, (set+const_hiOffset)(board) \
	POPCNTQ lo, lo                          \
	POPCNTL CX, CX                          \
	LEAL    -1(lo)(CX*1), CX                \
	CMPL    CX, $n                          \
	JAE     stop

// FINISH reads the last row, which one comparison turns into a byte for each kind, and goes on to the next board.
#define FINISH \
	VPBROADCASTQ (text)(lastRow*1), Y2                         \
	VPCMPEQB     kinds, Y2, Y2                                 \
	VPMOVMSKB    Y2, AX                                        \
	POPCNTL      AX, CX                                        \
	CMPL         CX, $8                                        \
	JNE          stop                                          \
	PIECES(const_shipOffset, ships, 1)                         \
	PIECES(const_enemiesOffset, enemies, const_maxEnemies)     \
	MOVBLZX      AX, AX                                        \
	MOVQ         AX, (const_rocksOffset+const_hiOffset)(board) \
	VMOVDQU      zero, const_wrecksOffset(board)               \
	PREFETCHT0   AHEAD(text)                                   \
	PREFETCHT0   (AHEAD+64)(text)                              \
	ADDQ         size, text                                    \
	ADDQ         $const_piecesSize, board                      \
	DECQ         left                                          \
	JNE          next

// This truth table sets, in the last operand, the bits that are in both of the others.
#define OR_BOTH 0xf8

// func scanAVX512(boards []cells.Pieces, text []byte, s *spelling) int
TEXT ·scanAVX512(SB), NOSPLIT, $0-64
	MOVQ boards_base+0(FP), board
	MOVQ boards_len+8(FP), left
	MOVQ text_base+24(FP), text
	MOVQ s+48(FP), spelled
	PREPARE
	MOVQ            (spelling_blank+literal_size)(spelled), R13
	MOVQ            spelling_secondLoad(spelled), R9
	ADDQ            R13, R9
	VMOVDQU64       spelling_frame(spelled), Z16
	VMOVDQU64       spelling_frameMask(spelled), Z17
	VMOVDQU64       (spelling_frame+64)(spelled), Y18
	VMOVDQU64       (spelling_frameMask+64)(spelled), Y19
	VMOVDQU64       spelling_rowWords(spelled), Z10
	VBROADCASTI32X4 respelled<>(SB), Z9
	VPBROADCASTQ    respelled<>+16(SB), Z8
	VPBROADCASTQ    fourKinds<>+0(SB), Z7
	VPBROADCASTQ    fourKinds<>+8(SB), Z6
	VPBROADCASTQ    fourKinds<>+16(SB), Z5

next:
	VMOVDQU64 (text)(R13*1), Z0
	VPERMT2W  (text)(R9*1), Z10, Z0

	// Z1 gathers the bits that are wrong, in the cells and then in the frame.
	VPMAXUB    Z8, Z0, Z1
	VPSHUFB    Z1, Z9, Z1
	VPXORQ     (text), Z16, Z2
	VPXORQ     64(text), Y18, Y3
	VPXORQ     Z0, Z1, Z1
	VPTERNLOGQ $OR_BOTH, Z17, Z2, Z1
	VPTERNLOGQ $OR_BOTH, Z19, Z3, Z1
	VPTESTMQ   Z1, Z1, K1
	KORTESTB   K1, K1
	JNE        stop

	VPCMPEQB Z7, Z0, K1
	VPCMPEQB Z6, Z0, K2
	VPCMPEQB Z5, Z0, K3
	KMOVQ    K1, ships
	KMOVQ    K2, enemies
	KMOVQ    K3, (const_rocksOffset+const_loOffset)(board)
	FINISH

stop:
	MOVQ boards_len+8(FP), AX
	SUBQ left, AX
	MOVQ AX, ret+56(FP)
	VZEROUPPER
	RET

#define wrong Y13 // the bits of the board's text that are not as they should be

// FRAME sets a register to the wrong bits of the line ends in 32 bytes.
#define FRAME(at, frame, to) \
	VPXOR at(text), frame, to \
	VPAND (spelling_frameMask+at)(spelled), to, to

// ROWS loads the cells of four rows, and adds to wrong any that is not a cell.
// Each load is one row's end further on than the last, which brings the next row into its word.
#define ROWS(from, to) \
	VMOVDQU  (from), to                   \
	VPBLENDD $0x0c, (from)(R9*1), to, to  \
	VPBLENDD $0x30, (from)(R9*2), to, to  \
	VPBLENDD $0xc0, (from)(R13*1), to, to \
	VPMAXUB  Y8, to, Y2                   \
	VPSHUFB  Y2, Y9, Y2                   \
	VPXOR    to, Y2, Y2                   \
	VPOR     Y2, wrong, wrong

// FIND sets a register to the cells of one kind in the first eight rows.
#define FIND(kind, to) \
	VPCMPEQB  kind, Y0, Y2 \
	VPCMPEQB  kind, Y1, Y3 \
	VPMOVMSKB Y2, to       \
	VPMOVMSKB Y3, CX       \
	SHLQ      $32, CX      \
	ORQ       CX, to

// func scanAVX2(boards []cells.Pieces, text []byte, s *spelling) int
TEXT ·scanAVX2(SB), NOSPLIT, $0-64
	MOVQ boards_base+0(FP), board
	MOVQ boards_len+8(FP), left
	MOVQ text_base+24(FP), text
	MOVQ s+48(FP), spelled
	PREPARE
	MOVQ           (spelling_end+literal_size)(spelled), R9
	LEAQ           (R9)(R9*2), R13
	VMOVDQU        (spelling_frame+0)(spelled), Y10
	VMOVDQU        (spelling_frame+32)(spelled), Y11
	VMOVDQU        (spelling_frame+64)(spelled), Y12
	VBROADCASTI128 respelled<>(SB), Y9
	VPBROADCASTQ   respelled<>+16(SB), Y8
	VPBROADCASTQ   fourKinds<>+0(SB), Y7
	VPBROADCASTQ   fourKinds<>+8(SB), Y6
	VPBROADCASTQ   fourKinds<>+16(SB), Y5

next:
	FRAME(0, Y10, wrong)
	FRAME(32, Y11, Y2)
	FRAME(64, Y12, Y3)
	VPOR   Y2, wrong, wrong
	VPOR   Y3, wrong, wrong
	MOVQ   (spelling_blank+literal_size)(spelled), AX
	ADDQ   text, AX
	ROWS(AX, Y0)
	LEAQ   32(AX)(R9*4), AX
	ROWS(AX, Y1)
	VPTEST wrong, wrong
	JNE    stop

	FIND(Y7, ships)
	FIND(Y6, enemies)
	FIND(Y5, AX)
	MOVQ AX, (const_rocksOffset+const_loOffset)(board)
	FINISH

stop:
	MOVQ boards_len+8(FP), AX
	SUBQ left, AX
	MOVQ AX, ret+56(FP)
	VZEROUPPER
	RET
