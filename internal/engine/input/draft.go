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

// A draft is the board being read.
type draft struct {
	board  int // its number
	pieces cells.Pieces
	rows   int
	lines  [cells.Rows]int // of each row

	above, narrowest, widest int // the gap above it, and those inside
	split                    int // how many rows are above the widest
}

// runsOn reports whether the draft is no further from the previous board than its rows are from each other.
func (d *draft) runsOn() bool { return d.above <= d.narrowest }

func (d *draft) add(t *token) {
	if d.rows > 0 {
		g := gap(d.lines[d.rows-1], t.line)
		d.narrowest = min(d.narrowest, g)
		if g > d.widest {
			d.widest, d.split = g, d.rows
		}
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

// checkShape returns an error unless the draft is one board, given the gap below it. A wider
// gap inside may be where a board of too few or too many rows ended. A single row that runs
// on from the previous board is taken for its tenth, unless earlier boards ran on too.
func (d *draft) checkShape(below int, othersRanOn bool, whatEnded string) error {
	uneven, last := d.narrowest < d.widest, d.lines[d.rows-1]
	switch {
	case uneven && d.runsOn() && d.split == 1 && !othersRanOn, d.rows == 1 && d.above == 0:
		return errorAt(d.lines[0], d.board-1, "1 extra row after board %d; %s", d.board-1, boardShape)
	case d.rows == cells.Rows && below >= d.widest:
		return nil
	case uneven:
		return errorAt(d.lines[d.split-1]+1, d.board, "board %d has %s before this gap of %s; %s", d.board, plural(d.split, "row"), plural(d.widest, "blank line"), boardShape)
	case d.rows == cells.Rows:
		return errorAt(last, d.board, "board %d has wider gaps between its rows than after the ninth", d.board)
	}
	return errorAt(last, d.board, "%s %s of board %d; %s", whatEnded, plural(d.rows, "row"), d.board, boardShape)
}

// checkContent returns an error unless the nine rows make a board of the puzzle.
func (d *draft) checkContent() error {
	lines := d.lines
	spans, first := len(slices.Compact(lines[:])), d.lines[0]
	switch ships, enemies := d.pieces.Ship.Len(), d.pieces.Enemies.Len(); {
	case 2 < spans && spans < cells.Rows: // a wrapped paragraph has a board on a line or two
		return errorAt(first, d.board, "board %d has several rows on some lines; write one row a line, and no boards side by side", d.board)
	case ships > 1:
		second := slices.Collect(d.pieces.Ship.All())[1]
		return errorAt(d.lines[second.Row()], d.board, "a second S in board %d; a board has one ship", d.board)
	case ships == 0:
		return errorAt(first, d.board, "board %d, from this line, has no S; a board has one ship", d.board)
	case enemies == 0:
		return errorAt(first, d.board, "board %d, from this line, has no E; a board has 1 to %d enemies", d.board, cells.MaxEnemies)
	case enemies > cells.MaxEnemies:
		return errorAt(first, d.board, "board %d, from this line, has %d enemies; the limit is %d", d.board, enemies, cells.MaxEnemies)
	}
	return nil
}
