package input

import (
	"cmp"
	"io"
	"math"
	"strconv"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
)

const (
	// These bound what is skipped, so that endless input with no board is refused.
	maxText  = 64 << 10
	maxSpace = 1 << 20

	percentRuler = "%%%%%%%%"  // a ruler in a title, but also a row of wrecks
	uncounted    = math.MaxInt // how many boards are expected if there is no count
)

// A grammar gathers tokens into boards. Blank lines aside, it is:
//
//	input = title [count] {caption board} [fence]
type grammar struct {
	started  bool // the title is over
	parted   bool // a gap or text has come between two finished boards
	expected int
	boards   int // finished so far
	lastRow  int // its line
	draft    draft
	margin   margin
}

// A margin is what has been skipped since the count or the last row. Whether skipping was
// right depends on what follows, so its errors wait. A count line discards them, since a
// skipped board will show as a wrong count.
type margin struct {
	size        int // in bytes
	hasText     bool
	atEnd       error // to report if the input ends next
	atRow       error // to report if a row comes next
	foreign     error // what is wrong with the last text, if that was a foreignRow
	foreignLine int
	drawing     drawing
}

// take consumes t, and finishes at most one board.
func (g *grammar) take(t *token) error {
	if !g.started && t.kind != row {
		g.draft.rows = 0 // any rows so far were percent rulers
	}
	g.margin.size += t.size
	switch {
	case g.margin.size > maxSpace:
		return errorAt(t.line, 0, "more than 1 MiB of white space, and no row")
	case t.kind == blank && t.unfinished:
		return nil
	case t.kind == blank:
		return g.finishIfClear(t.line - g.lastRow)
	case t.kind == row, t.kind == badRow, t.kind == foreignRow && g.started:
		return g.takeRow(t)
	case t.kind == number && !g.started:
		return g.takeCount(t)
	}
	return cmp.Or(g.finish(widestGap, "text follows"), g.takeText(t))
}

func (g *grammar) takeCount(t *token) error {
	n, err := strconv.Atoi(string(t.text))
	if err != nil || n < 0 || n == uncounted {
		return errorAt(t.line, 0, "%.40q is not a possible number of boards", t.text)
	}
	if g.expected != uncounted && n != g.expected {
		return errorAt(t.line, 0, "%s announced where one belongs", plural(n, "board"))
	}
	g.started, g.expected, g.margin = true, n, margin{}
	return nil
}

func (g *grammar) takeText(t *token) error {
	m, above := &g.margin, g.margin
	if closing := t.kind == fence && !m.hasText; !closing && m.atEnd == nil {
		m.atEnd = errorAt(t.line, 0, "text after the last board: %.40q", t.text)
	}
	m.hasText, m.foreign = true, nil
	if t.kind == foreignRow {
		m.foreign, m.foreignLine = t.rowError(1), t.line
	}
	switch {
	case g.boards == g.expected:
		return m.atEnd
	case t.kind != fence && m.size > maxText+1:
		return errorAt(t.line, 0, "more than 64 KiB of text, and no row")
	case t.kind == number:
		return errorAt(t.line, g.boards+1, "a number where board %d should begin: %.40q", g.boards+1, t.text)
	case m.atRow != nil: // the first reason stands
	case m.drawing.add(t):
		const cause = "the text from this line may be a board; write rows of S, E, # and . alone"
		m.atRow = errorAt(m.drawing.line, g.boards+1, cause)
	case !g.started && mayHideCount(string(t.text)):
		const cause = "%+.40q may be meant as the count; write the number alone, or remove the line"
		m.atRow = errorAt(t.line, 0, cause, t.text)
	case m.foreign != nil && len(t.chars)%cells.Count == 0: // whole boards on one line
		m.atRow = m.foreign
	case m.foreign != nil && (above.foreignLine == t.line-1 || len(t.chars) < cells.Cols):
		// A short row need not be directly below the last, since a spreadsheet's rows of sea may be blank.
		m.atRow = above.foreign
	}
	return nil //nolint:nilerr // atRow waits for a row
}

func (g *grammar) takeRow(t *token) error {
	d, m := &g.draft, &g.margin
	mayBeRuler := !g.started && t.kind == row && string(t.chars) == percentRuler
	switch {
	case d.rows == cells.Rows:
		return d.checkShape(gap(g.lastRow, t.line), "")
	case g.boards == g.expected:
		return errorAt(t.line, 0, "%s expected, but there are more rows", plural(g.expected, "board"))
	case !mayBeRuler && m.foreign != nil && m.foreignLine == t.line-d.rows-1:
		return cmp.Or(m.atRow, m.foreign)
	case t.kind != row:
		return t.rowError(g.boards + 1)
	case !mayBeRuler && m.atRow != nil:
		return m.atRow
	case t.label != nil && int(t.label[0]-'0') != d.rows+1:
		return errorAt(t.line, g.boards+1, "row %d of board %d is numbered %s", d.rows+1, g.boards+1, t.label)
	case d.rows == 0:
		*d = draft{board: g.boards + 1, above: g.gapAbove(t.line), narrowest: widestGap}
		d.mayStray = d.above == 0 && !g.parted && g.boards >= boardsBeforeStray
	}
	d.add(t)
	if !mayBeRuler {
		g.started, g.lastRow, g.margin = true, t.line, margin{}
	}
	return g.finishIfClear(0)
}

// gapAbove returns the gap above a board that begins on the given line.
func (g *grammar) gapAbove(line int) int {
	if g.boards == 0 || g.margin.hasText {
		return widestGap
	}
	return gap(g.lastRow, line)
}

// finishIfClear finishes a full draft once the gap below it is wide enough.
func (g *grammar) finishIfClear(below int) error {
	if g.draft.rows < cells.Rows || below < g.draft.widest {
		return nil
	}
	return g.finish(below, "")
}

// finish ends the board, if one was begun, and leaves it in the draft's pieces.
func (g *grammar) finish(below int, whatEnded string) error {
	if g.draft.rows == 0 {
		return nil
	}
	if err := cmp.Or(g.draft.checkShape(below, whatEnded), g.draft.checkContent()); err != nil {
		return err
	}
	g.parted = g.parted || g.boards > 0 && g.draft.above > 0
	g.boards++
	g.draft.rows = 0
	return nil
}

// end returns io.EOF if the input may end here, after the given line.
func (g *grammar) end(line int) error {
	switch err := g.finish(widestGap, "the input ends after"); {
	case err != nil:
		return err
	case !g.started && g.margin.size == 0:
		return errorAt(line, 0, "there is no input")
	case !g.started:
		return cmp.Or(g.margin.atRow, errorAt(line, 0, "there is no board in the input"))
	case g.boards < g.expected && g.expected != uncounted:
		return errorAt(max(line, g.lastRow), 0, "%s announced, but %d found", plural(g.expected, "board"), g.boards)
	}
	return cmp.Or(g.margin.atEnd, io.EOF)
}
