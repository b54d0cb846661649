package input

import (
	"math"
	"slices"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
)

const boardShape = "a board is 9 rows of 8"

// A gap is a number of blank lines. Text, and either end of the input, count as the widest.
const widestGap = math.MaxInt

func gap(above, below int) int { return max(below-above-1, 0) }

// A gap inside a board must be no wider than those above and below it, since a wider one may be
// where a board of too many or too few rows ended. The one exception is a stray gap in input whose
// boards have none between them. It must be the input's first, and come after so many whole boards
// and so many rows of the next. Any sooner, it looks too much like the end of an overlong board.
const (
	boardsBeforeStray = 2
	rowsBeforeStray   = 4
)

// A draft is the board being read.
type draft struct {
	board  int // its number
	pieces cells.Pieces
	rows   int
	lines  [cells.Rows]int // of each row

	above, narrowest, widest int // the gap above it, and those inside
	split                    int // how many rows are above the widest

	mayStray bool // its next gap may be the exception
	overhang int  // how many rows are above the first gap that is too wide for the one above, or 0
}

// noteGap records the gap between the last row and the next.
func (d *draft) noteGap(width int) {
	d.narrowest = min(d.narrowest, width)
	if width > d.widest {
		d.widest, d.split = width, d.rows
	}
	switch {
	case width <= d.above, d.overhang > 0:
	case d.mayStray && d.rows >= rowsBeforeStray:
		d.mayStray = false
	default:
		d.overhang = d.rows
	}
}

func (d *draft) add(t *token) {
	if d.rows > 0 {
		d.noteGap(gap(d.lines[d.rows-1], t.line))
	}
	for col, char := range t.chars {
		switch l, cell := &d.pieces, cells.At(d.rows, col); char {
		case 'S', 's':
			l.Ship = l.Ship.With(cell)
		case 'E', 'e':
			l.Enemies = l.Enemies.With(cell)
		case '#':
			l.Rocks = l.Rocks.With(cell)
		case '%':
			l.Rocks, l.Wrecks = l.Rocks.With(cell), l.Wrecks.With(cell)
		}
	}
	d.lines[d.rows] = t.line
	d.rows++
}

// checkShape returns an error unless the draft is one board, given the gap below it.
func (d *draft) checkShape(below int, whatEnded string) error {
	last, previous := d.lines[d.rows-1], d.board-1
	switch {
	case d.rows == 1 && d.above == 0:
		return errorAt(last, previous, "1 extra row after board %d; %s", previous, boardShape)
	case d.overhang == 1:
		const cause = "1 extra row after board %d, or a stray gap below this line; %s"
		return errorAt(d.lines[0], previous, cause, previous, boardShape)
	case d.overhang > 1:
		return d.gapError(d.overhang, ", which is wider than the gap above the board")
	case d.rows == cells.Rows && below >= d.widest:
		return nil
	case d.narrowest < d.widest:
		return d.gapError(d.split, "")
	case d.rows == cells.Rows:
		return errorAt(last, d.board, "board %d has wider gaps between its rows than after the ninth", d.board)
	}
	return errorAt(last, d.board, "%s %s of board %d; %s", whatEnded, plural(d.rows, "row"), d.board, boardShape)
}

// gapError blames the gap that follows so many of the draft's rows.
func (d *draft) gapError(rows int, remark string) error {
	line := d.lines[rows-1]
	width := plural(gap(line, d.lines[rows]), "blank line")
	const cause = "board %d has %s before this gap of %s%s; %s"
	return errorAt(line+1, d.board, cause, d.board, plural(rows, "row"), width, remark, boardShape)
}

// checkContent returns an error unless the nine rows make a board of the puzzle.
func (d *draft) checkContent() error {
	lines := d.lines
	spans, first := len(slices.Compact(lines[:])), d.lines[0]
	switch ships, enemies := d.pieces.Ship.Len(), d.pieces.Enemies.Len(); {
	case 2 < spans && spans < cells.Rows: // a wrapped paragraph has a board on a line or two
		const cause = "board %d has several rows on some lines; write one row a line, and no boards side by side"
		return errorAt(first, d.board, cause, d.board)
	case ships > 1:
		second := slices.Collect(d.pieces.Ship.All())[1]
		return errorAt(d.lines[second.Row()], d.board, "a second S in board %d; a board has one ship", d.board)
	case ships == 0:
		return errorAt(first, d.board, "board %d, from this line, has no S; a board has one ship", d.board)
	case enemies == 0:
		const cause = "board %d, from this line, has no E; a board has 1 to %d enemies"
		return errorAt(first, d.board, cause, d.board, cells.MaxEnemies)
	case enemies > cells.MaxEnemies:
		const cause = "board %d, from this line, has %d enemies; the limit is %d"
		return errorAt(first, d.board, cause, d.board, enemies, cells.MaxEnemies)
	}
	return nil
}
