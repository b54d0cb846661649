package search

import "github.com/sevenseas/sevenseas/internal/engine/cells"

// A label is the small fields of a queued node, in one word. The vector code knows their places.
type label uint64

// These are where the fields begin. The last byte is for a ninth enemy, which has no room in the fleet's column.
const (
	turnBit   = 0
	afloatBit = 8
	windowBit = 15
	boardBit  = 16
	entryBit  = 32
	startBit  = 48
)

// Until the kernel begins a node, its label says only whether its window is the board's first.
// The kernel then puts the window itself there.
const (
	inFirstWindow window = 0
	inOtherWindow window = 1
)

func newLabel(turn, afloat, board int, w window) label {
	return label(turn)<<turnBit | label(afloat)<<afloatBit | label(board)<<boardBit | label(w)<<windowBit
}

func (l label) turn() int   { return int(uint8(l >> turnBit)) }
func (l label) afloat() int { return int(l >> afloatBit & 15) }

// board returns the board's place in its group. The remainder also spares callers a bounds check.
func (l label) board() int { return int(l >> boardBit % MaxBoards) }

// start returns the cell where the ship began. The label counts cells from the row above the window.
func (l label) start() set { return 1 << ((l>>startBit - cells.Cols) % 64) }

// entry returns the log's entry for the split that led here, when planning.
func (l label) entry() uint16 { return uint16(l >> entryBit) }

func (l label) withEntry(e uint16) label { return l&^(0xffff<<entryBit) | label(e)<<entryBit }
