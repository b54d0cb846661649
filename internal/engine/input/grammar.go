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

	// minDrawing is so many lines of one width that they are a board, in whatever characters.
	minDrawing = 6

	uncounted = math.MaxInt // how many boards are expected if there is no count
)

// A grammar gathers tokens into boards. Blank lines aside, it is:
//
//	input = title [count] {caption board} [fence]
type grammar struct {
	started  bool // the title is over
	expected int
	boards   int // finished so far
	lastRow  int // its line
	draft    draft
	margin   margin
}

// A margin is what has been skipped since the count or the last row. Whether it
// was right to skip depends on what follows, so it holds errors in reserve.
type margin struct {
	size      int // in bytes
	hasText   bool
	asTrailer error // if no board follows
	asCount   error // if rows follow the title with no count
	asRow     error // if a lookalike has another after it, or a row directly below
	lookalike int   // the line of that lookalike
	asDrawing error // if a row follows: the text has the shape of a board

	width, alike int // of the last line, and how many in a row have had it
}

// take consumes t, and finishes at most one board.
func (g *grammar) take(t *token) error {
	switch g.margin.size += t.size; {
	case g.margin.size > maxSpace:
		return errorAt(t.line, 0, "more than 1 MiB of white space, and no row")
	case t.kind == blank && t.unfinished:
		return nil
	case t.kind == blank:
		return g.finishIfClear(t.line - g.lastRow)
	case t.kind == row, t.kind == badRow, t.kind == lookalike && g.started:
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
	m := &g.margin
	if closing := t.kind == fence && !m.hasText; !closing && m.asTrailer == nil {
		m.asTrailer = errorAt(t.line, 0, "text after the last board: %.40q", t.text)
	}
	if !g.started && m.asCount == nil && mayHideCount(string(t.text)) {
		m.asCount = errorAt(t.line, 0, "%+.40q may be meant as the count; write the number alone, or remove the line", t.text)
	}
	if m.alike++; len(t.chars) != m.width {
		m.width, m.alike = len(t.chars), 1
	}
	if m.alike == minDrawing && m.asDrawing == nil {
		m.asDrawing = errorAt(t.line, g.boards+1, "%.40q and the lines above it may be a board; write rows of S, E, # and . alone", t.text)
	}
	switch m.hasText = true; {
	case g.boards == g.expected:
		return m.asTrailer
	case t.kind != fence && m.size > maxText+1:
		return errorAt(t.line, 0, "more than 64 KiB of text, and no row")
	case t.kind == number:
		return errorAt(t.line, g.boards+1, "a number where board %d should begin: %.40q", g.boards+1, t.text)
	case t.kind == lookalike && m.asRow != nil:
		return m.asRow
	case t.kind == lookalike:
		m.asRow, m.lookalike = t.rowError(1), t.line
	case t.kind == prose: // a ruler or a fence may be that board's open sea
		m.asRow = nil
	}
	return nil
}

func (g *grammar) takeRow(t *token) error {
	d, m := &g.draft, &g.margin
	switch {
	case d.rows == cells.Rows:
		return d.checkShape(gap(g.lastRow, t.line), "")
	case g.boards == g.expected:
		return errorAt(t.line, 0, "%s expected, but there are more rows", plural(g.expected, "board"))
	case m.asRow != nil && (m.lookalike == t.line-1 || t.kind != row):
		return m.asRow
	case t.kind != row:
		return t.rowError(g.boards + 1)
	case m.asCount != nil, m.asDrawing != nil:
		return cmp.Or(m.asCount, m.asDrawing)
	case t.label != nil && int(t.label[0]-'0') != d.rows+1:
		return errorAt(t.line, g.boards+1, "row %d of board %d is numbered %s", d.rows+1, g.boards+1, t.label)
	case d.rows == 0:
		*d = draft{board: g.boards + 1, above: widestGap, narrowest: widestGap}
		if g.boards > 0 && !m.hasText {
			d.above = gap(g.lastRow, t.line)
		}
	}
	d.add(t)
	g.started, g.lastRow, g.margin = true, t.line, margin{}
	return g.finishIfClear(0)
}

// finishIfClear finishes a full draft once the gap below it is wide enough.
func (g *grammar) finishIfClear(below int) error {
	if g.draft.rows < cells.Rows || below < g.draft.widest {
		return nil
	}
	return g.finish(below, "")
}

// finish leaves the board, if one was begun, in the draft's pieces.
func (g *grammar) finish(below int, stop string) error {
	if g.draft.rows == 0 {
		return nil
	}
	if err := cmp.Or(g.draft.checkShape(below, stop), g.draft.checkContent()); err != nil {
		return err
	}
	g.boards, g.draft.rows = g.boards+1, 0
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
		return errorAt(line, 0, "there is no board in the input")
	case g.boards < g.expected && g.expected != uncounted:
		return errorAt(max(line, g.lastRow), 0, "%s announced, but %d found", plural(g.expected, "board"), g.boards)
	}
	return cmp.Or(g.margin.asTrailer, io.EOF)
}
