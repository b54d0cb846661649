package search

// A label is the small fields of a queued node, in one word. The vector code knows their places.
type label uint64

// These are where the fields begin. The last byte is for a ninth enemy, which has no room in the fleet's column.
const (
	turnBit   = 0
	afloatBit = 8
	boardBit  = 16
	entryBit  = 32
	windowBit = 48
)

func newLabel(turn, afloat, board int, w window) label {
	return label(turn)<<turnBit | label(afloat)<<afloatBit | label(board)<<boardBit | label(w)<<windowBit
}

func (l label) turn() int      { return int(uint8(l >> turnBit)) }
func (l label) afloat() int    { return int(uint8(l >> afloatBit)) }
func (l label) window() window { return window(l >> windowBit) }

// board returns the board's place in the run. The remainder also spares callers a bounds check.
func (l label) board() int { return int(l >> boardBit % MaxBoards) }

// entry returns the log's entry for the split that led here, when planning.
func (l label) entry() uint16 { return uint16(l >> entryBit) }

func (l label) withEntry(e uint16) label { return l&^(0xffff<<entryBit) | label(e)<<entryBit }
