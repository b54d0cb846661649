package input

import "github.com/sevenseas/sevenseas/internal/cells"

// A draft is the rows of the board being read, and the gaps around them. A gap
// is a number of blank lines.
type draft struct {
	rows      [cells.Rows]row
	len       int
	gapBefore int
	lastLine  int // of the last row, which may be the previous board's
}

func (d *draft) add(r row) {
	if d.len == 0 {
		d.gapBefore = gap(d.lastLine, r.line)
	}
	d.rows[d.len], d.lastLine = r, r.line
	d.len++
}

func gap(above, below int) int { return max(below-above-1, 0) }

// widest returns the widest gap inside the draft, the number of rows before
// it, and whether every gap is as wide.
func (d *draft) widest() (width, rowsBefore int, even bool) {
	even = true
	for i := 1; i < d.len; i++ {
		g := gap(d.rows[i-1].line, d.rows[i].line)
		even = even && (i == 1 || g == width)
		if g > width {
			width, rowsBefore = g, i
		}
	}
	return width, rowsBefore, even
}

// stands reports whether the draft is a board, given the gap after it. A wider
// gap inside it is more likely where a board with a missing or extra row ended.
func (d *draft) stands(gapAfter int) bool {
	if d.len < cells.Rows {
		return false
	}
	inside, _, _ := d.widest()
	return gapAfter >= inside
}

// misshapen explains a draft that does not stand, given the line that follows it.
func (d *draft) misshapen(board, next int) error {
	width, rows, even := d.widest()
	switch {
	case even:
		return fault(next, board, "board %d has wider gaps between its rows than after the ninth", board)
	case board > 1 && d.gapBefore < width && rows <= cells.Rows/2:
		return d.extra(board, rows)
	}
	where := "this blank line"
	if rows > 1 && gap(d.rows[0].line, d.rows[1].line) > 0 {
		where = "this wider gap"
	}
	return fault(d.rows[rows-1].line+1, board, "board %d has %s before %s; a board is 9 rows of 8", board, count(rows, "row"), where)
}

// cutShort explains a draft that the input ends in.
func (d *draft) cutShort(board int) error {
	switch _, _, even := d.widest(); {
	case !even:
		return d.misshapen(board, d.lastLine)
	case board > 1 && d.gapBefore == 0 && d.len == 1:
		return d.extra(board, 1)
	}
	return fault(d.lastLine, board, "the input ends after %s of board %d; a board is 9 rows of 8", count(d.len, "row"), board)
}

func (d *draft) extra(board, rows int) error {
	return fault(d.rows[0].line, board-1, "%s after board %d; a board is 9 rows of 8", count(rows, "extra row"), board-1)
}

// layout returns the board of a draft that stands.
func (d *draft) layout(board int) (l cells.Layout, err error) {
	first, lines := d.rows[0].line, 0
	for i, r := range d.rows {
		if i == 0 || r.line != d.rows[i-1].line {
			lines++
		}
	}
	// A wrapped paragraph has a board on a line or two. More is likely columns of boards.
	if 2 < lines && lines < cells.Rows {
		return l, fault(first, board, "board %d has several rows on some lines; write one row a line, and no boards side by side", board)
	}

	for i, r := range d.rows {
		l.Ship = l.Ship.WithRow(i, r.ships)
		l.Enemies = l.Enemies.WithRow(i, r.enemies)
		l.Rocks = l.Rocks.WithRow(i, r.rocks)
		if l.Ship.Len() > 1 {
			return l, fault(r.line, board, "a second S in board %d; a board has one ship", board)
		}
	}
	switch enemies := l.Enemies.Len(); {
	case l.Ship.Empty():
		return l, fault(first, board, "board %d, from this line, has no S; a board has one ship", board)
	case enemies == 0:
		return l, fault(first, board, "board %d, from this line, has no E; a board has 1 to %d enemies", board, cells.MaxEnemies)
	case enemies > cells.MaxEnemies:
		return l, fault(first, board, "board %d, from this line, has %d enemies; the limit is %d", board, enemies, cells.MaxEnemies)
	}
	return l, nil
}
