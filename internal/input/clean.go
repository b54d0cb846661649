package input

import (
	"encoding/binary"

	"github.com/sevenseas/sevenseas/internal/cells"
)

// A lineEnd is LF or CRLF.
type lineEnd struct {
	size        int
	bytes, mask uint64 // as the low end of a little-endian word
}

var lineEnds = [...]lineEnd{{1, '\n', 0xff}, {2, '\r' | '\n'<<8, 0xffff}}

const (
	// maxClean is the length of a blank line and a board, with CRLF.
	maxClean = 2 + cells.Rows*(cells.Cols+2)
	// scanSlack is how far past a board a scanner may look.
	scanSlack = 8
)

// A scanner reads nine rows of exactly eight of ".#ES" and a line end, or
// returns false. The text must hold that many bytes and scanSlack more.
type scanner func(board *cells.Layout, text []byte, end *lineEnd) bool

// scanners returns those that this processor runs, fastest first.
func scanners() []scanner { return append(vectorScanners(), scanPortable) }

// takeClean reads the next board if it is valid, spelled as the judge spells
// it, and all here. Otherwise it takes nothing, and leaves all to the grammar.
func (r *Reader) takeClean(board *cells.Layout) bool {
	l := &r.lines
	if len(l.buf)-l.pos < maxClean && l.ready() {
		l.fill()
	}
	text := l.buf[l.pos:]
	if len(text) <= 2+cells.Cols || l.column != 1 {
		return false
	}

	end, blank := &lineEnds[0], 0
	if text[0] == '\r' || text[cells.Cols] == '\r' {
		end = &lineEnds[1]
	}
	if uint64(binary.LittleEndian.Uint16(text))&end.mask == end.bytes {
		blank = 1
	}
	start := blank * end.size
	stop := start + cells.Rows*(cells.Cols+end.size)
	if stop > len(text) || !r.scan(board, text[start:stop+scanSlack], end) || !board.Valid() {
		return false
	}

	l.pos, l.searched = l.pos+stop, 0
	l.line += blank + cells.Rows
	r.grammar.boards++
	r.grammar.skipped, r.grammar.draft.lastLine = 0, l.line-1
	return true
}

// scanPortable takes a row at a time. Three bits tell the four cells apart:
//
//	      bit 6  4  0
//	.  0x2e   0  0  0
//	#  0x23   0  0  1
//	E  0x45   1  0  1
//	S  0x53   1  1  1
//
// Spelling the row again from those bits checks the other five.
func scanPortable(board *cells.Layout, text []byte, end *lineEnd) bool {
	const ones = 0x0101010101010101
	var pieces, boats, ships, wrong uint64
	for i := range cells.Rows {
		line := text[i*(cells.Cols+end.size):][:16]
		w := binary.LittleEndian.Uint64(line)
		piece := w & ones
		boat := w >> 6 & piece
		ship := w >> 4 & boat
		wrong |= w ^ ones*'.' ^ piece*('.'^'#') ^ boat*('#'^'E') ^ ship*('E'^'S')
		wrong |= binary.LittleEndian.Uint64(line[cells.Cols:])&end.mask ^ end.bytes

		// The product gathers each byte's low bit in the top byte.
		const gather, top = 0x0102040810204080, 0xff << 56
		piece, boat, ship = piece*gather&top, boat*gather&top, ship*gather&top
		if i == cells.Rows-1 {
			board.Ship = cells.Set{Lo: ships, Hi: ship >> 56}
			board.Enemies = cells.Set{Lo: boats ^ ships, Hi: (boat ^ ship) >> 56}
			board.Rocks = cells.Set{Lo: pieces ^ boats, Hi: (piece ^ boat) >> 56}
		}
		pieces, boats, ships = pieces>>8|piece, boats>>8|boat, ships>>8|ship
	}
	return wrong == 0
}
