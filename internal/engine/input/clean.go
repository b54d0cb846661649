package input

import (
	"encoding/binary"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
)

// A spelling is one way to write a run of clean boards: with LF or CRLF, and
// with or without a blank line before each board.
type spelling struct {
	end    literal // of each row
	blank  literal
	stride int // from one row to the next
	size   int // of a board and its blank line

	// frame is a board's line ends with nothing between them, and frameMask is set at their bytes.
	frame, frameMask [96]byte
	// AVX-512 picks the words of eight rows from two loads: one at the first row, and one at this offset.
	secondLoad int
	rowWords   [32]uint16
}

func newSpelling(end, blank literal) spelling {
	stride := cells.Cols + end.size
	s := spelling{end: end, blank: blank, stride: stride, size: blank.size + cells.Rows*stride}
	s.addToFrame(blank, 0)
	for row := range cells.Rows {
		s.addToFrame(end, blank.size+row*stride+cells.Cols)
	}

	// With LF, every second row begins at an odd offset. The second load does too, so that those rows are whole words.
	const load = 64
	s.secondLoad = 8*stride - load + stride%2
	for i := range s.rowWords {
		at := i/4*stride + i%4*2
		if at%2 != 0 || at >= load {
			at += load - s.secondLoad
		}
		s.rowWords[i] = uint16(at / 2)
	}
	return s
}

func (s *spelling) addToFrame(l literal, at int) {
	binary.LittleEndian.PutUint16(s.frame[at:], uint16(l.bytes))
	binary.LittleEndian.PutUint16(s.frameMask[at:], uint16(l.mask))
}

// A literal is up to two bytes, as the low end of a little-endian word.
type literal struct {
	bytes, mask uint64
	size        int
}

var (
	lf   = literal{'\n', 0xff, 1}
	crlf = literal{'\r' | '\n'<<8, 0xffff, 2}
)

// differs returns 0 if text, which holds eight bytes or more, begins with l.
func (l literal) differs(text []byte) uint64 {
	return binary.LittleEndian.Uint64(text)&l.mask ^ l.bytes
}

const (
	// maxClean is the size of the longest spelling.
	maxClean = 2 + cells.Rows*(cells.Cols+2)
	// scanSlack is how far past a board a scanner may look.
	scanSlack = 16
)

// A vector scanner reads a whole frame, even for the shortest spelling. This compiles only while the slack covers that.
const _ = uint(cells.Rows*(cells.Cols+1) + scanSlack - len(spelling{}.frame))

// A scanner fills boards from text until one is not valid or not so spelled,
// and returns how many it filled. The text holds enough bytes for them all, and
// scanSlack more.
type scanner func(boards []cells.Pieces, text []byte, s *spelling) int

// scanners returns those that this processor runs, fastest first.
func scanners() []scanner { return append(vectorScanners(), scanPortable) }

// takeClean reads the next boards for as long as they are valid, spelled as the
// judge spells them, and all here. Whatever stops it is left to the grammar.
func (r *Reader) takeClean(boards []cells.Pieces) int {
	l, g := &r.lines, &r.grammar
	if !g.started || g.margin.atRow != nil || g.draft.rows > 0 || len(r.rest.text) > 0 || l.column != 1 {
		return 0
	}
	if len(l.buf)-l.pos < maxClean && l.ready() {
		l.fill()
	}
	text := l.buf[l.pos:]
	if len(text) <= cells.Cols {
		return 0
	}

	end, blank, lines := lf, literal{}, cells.Rows
	if text[0] == '\r' || text[cells.Cols] == '\r' {
		end = crlf
	}
	if end.differs(text) == 0 {
		blank, lines = end, lines+1
	}
	s := &r.spelling
	if s.end != end || s.blank != blank {
		*s = newSpelling(end, blank)
	}

	n := min(len(boards), len(text)/s.size, g.expected-g.boards)
	n = r.scan(boards[:n], text[:n*s.size+scanSlack], s)
	if n > 0 {
		if !g.parted && g.boards+n > 1 {
			g.parted = blank.size > 0 || g.boards > 0 && g.gapAbove(l.line) > 0
		}
		l.pos, l.line, l.searched = l.pos+n*s.size, l.line+n*lines, 0
		g.boards, g.lastRow, g.margin = g.boards+n, l.line-1, margin{}
	}
	return n
}

func scanPortable(boards []cells.Pieces, text []byte, s *spelling) int {
	for n := range boards {
		b, text := &boards[n], text[n*s.size:]
		if s.blank.differs(text) != 0 || !scanRows(b, text[s.blank.size:], s) ||
			b.Ship.Len() != 1 || b.Enemies.Empty() || b.Enemies.Len() > cells.MaxEnemies {
			return n
		}
	}
	return len(boards)
}

// scanRows takes a row at a time. Three bits tell the four cells apart:
//
//	      bit 6  4  0
//	.  0x2e   0  0  0
//	#  0x23   0  0  1
//	E  0x45   1  0  1
//	S  0x53   1  1  1
//
// Spelling the row again from those bits checks the other five.
func scanRows(board *cells.Pieces, text []byte, s *spelling) bool {
	const ones = 0x0101010101010101
	var pieces, boats, ships, wrong uint64
	for i := range cells.Rows {
		line := text[i*s.stride:][:16]
		w := binary.LittleEndian.Uint64(line)
		piece := w & ones
		boat := w >> 6 & piece
		ship := w >> 4 & boat
		wrong |= w ^ ones*'.' ^ piece*('.'^'#') ^ boat*('#'^'E') ^ ship*('E'^'S')
		wrong |= s.end.differs(line[cells.Cols:])

		// The product gathers each byte's low bit in the top byte.
		const gather, top = 0x0102040810204080, 0xff << 56
		piece, boat, ship = piece*gather&top, boat*gather&top, ship*gather&top
		if i == cells.Rows-1 {
			board.Ship = cells.Set{Lo: ships, Hi: ship >> 56}
			board.Enemies = cells.Set{Lo: boats ^ ships, Hi: (boat ^ ship) >> 56}
			board.Rocks = cells.Set{Lo: pieces ^ boats, Hi: (piece ^ boat) >> 56}
			board.Wrecks = cells.Set{}
		}
		pieces, boats, ships = pieces>>8|piece, boats>>8|boat, ships>>8|ship
	}
	return wrong == 0
}
