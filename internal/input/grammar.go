package input

import (
	"io"
	"math"
	"slices"
	"strconv"

	"github.com/sevenseas/sevenseas/internal/cells"
)

// These bound what is skipped, so that endless input with no board is refused.
const (
	maxPreamble = 64 << 10
	maxSpace    = 1 << 20
)

// uncounted is the count of an input that announces none.
const uncounted = math.MaxInt

type section uint8

const (
	preamble section = iota // before the first count or row
	body
	trailer // after a closing fence
)

// A grammar gathers pieces of text into boards.
type grammar struct {
	onlyOne   bool
	section   section
	announced int
	boards    int // finished so far
	skipped   int // bytes since the last row
	draft     draft
	title     title

	board    cells.Layout
	finished bool // board is yet to be delivered
}

func (g *grammar) betweenBoards() bool {
	return g.section == body && g.draft.len == 0 && g.boards < g.announced
}

// deliver hands over the board just finished, if there is one.
func (g *grammar) deliver(board *cells.Layout) bool {
	if !g.finished {
		return false
	}
	*board, g.finished = g.board, false
	return true
}

// take consumes p, or the front of it, and finishes at most one board.
func (g *grammar) take(p *piece) error {
	if !p.manyRows {
		g.skipped += len(p.text) + 1
		p.trim()
	}
	switch {
	case p.empty():
		return g.takeBlank(p)
	case g.section == preamble:
		return g.takePreamble(p)
	}
	text := p.cutRow()
	if g.section == body && isFence(text.text) {
		if g.draft.lastLine == 0 && g.announced > 0 { // it opens, below the count
			return g.takeBlank(&text)
		}
		g.section = trailer
		return g.close(text.line)
	}
	return g.takeRow(text)
}

func (g *grammar) takeBlank(p *piece) error {
	if g.skipped > maxSpace {
		return fault(p.line, 0, "more than 1 MiB of white space, and no row")
	}
	if !p.unfinished && g.draft.stands(p.line-g.draft.lastLine) {
		return g.finish()
	}
	return nil
}

func (g *grammar) takePreamble(p *piece) error {
	// The count has its line to itself, unless the rows are on it too.
	number, rest := p.text, *p
	rest.cut(len(p.word()))
	if rest.trim(); width(rest.text) >= 2*cells.Cols && looksLikeRow(rest.word()) {
		number = p.word()
	}
	switch {
	case looksLikeCount(number):
		n, err := strconv.Atoi(string(number))
		if err != nil || n < 0 || n == uncounted {
			return fault(p.line, 0, "%.40q is not a possible number of boards", number)
		}
		if g.onlyOne && n != 1 {
			return fault(p.line, 0, "%s announced where one belongs", count(n, "board"))
		}
		g.section, g.announced, g.skipped = body, n, 0
		*p = rest
	case looksLikeRow(p.text):
		// A NUL says more than any doubt: the whole text is in another encoding.
		if err := g.title.doubtAbove(p.line); err != nil && !slices.Contains(p.text, 0) {
			return err
		}
		g.section, g.announced = body, uncounted
		if g.onlyOne {
			g.announced = 1
		}
	case g.skipped > maxPreamble+1:
		return fault(p.line, 0, "no count and no row in the first 64 KiB")
	default:
		g.title.skip(p)
	}
	return nil
}

func (g *grammar) takeRow(p piece) error {
	if g.draft.len == cells.Rows {
		return g.draft.misshapen(g.boards+1, p.line)
	}
	r, err := parseRow(p, g.boards+1)
	if g.draft.len == 0 {
		if err := g.unexpected(p, err == nil || looksLikeRow(p.text) || mightBeRow(p.text)); err != nil {
			return err
		}
	}
	if err != nil {
		return err
	}
	g.skipped = 0
	g.draft.add(r)
	if g.draft.stands(0) {
		return g.finish()
	}
	return nil
}

// unexpected returns the fault, if a board may not begin with p.
func (g *grammar) unexpected(p piece, isRow bool) error {
	over := g.section == trailer || g.boards == g.announced
	switch {
	case isRow && !over:
		return nil
	case isRow && g.onlyOne:
		return fault(p.line, 0, "more rows after the board")
	case isRow && g.boards == g.announced && p.line == g.draft.lastLine+1 && g.boards > 0:
		return fault(p.line, 0, "%s announced, but an extra row follows board %d", count(g.announced, "board"), g.boards)
	case isRow && g.boards == g.announced:
		return fault(p.line, 0, "%s announced, but there is more input", count(g.announced, "board"))
	case g.boards == g.announced:
		return fault(p.line, 0, "text after the last board: %.40q", p.text)
	case over:
		return fault(p.line, 0, "text after the fence that closes the boards: %.40q", p.text)
	case g.announced == uncounted:
		return fault(p.line, 0, "text after board %d, where another or the end belongs: %.40q", g.boards, p.text)
	}
	return fault(p.line, g.boards+1, "text where board %d should begin: %.40q", g.boards+1, p.text)
}

func (g *grammar) finish() (err error) {
	if g.board, err = g.draft.layout(g.boards + 1); err != nil {
		return err
	}
	g.boards++
	g.draft.len, g.finished = 0, true
	return nil
}

// close ends the boards, at a fence or at the end of the input.
func (g *grammar) close(line int) error {
	switch {
	case g.draft.len == cells.Rows:
		if err := g.finish(); err != nil {
			return err
		}
	case g.draft.len > 0:
		return g.draft.cutShort(g.boards + 1)
	}
	if g.boards < g.announced && g.announced != uncounted {
		return fault(line, 0, "%s announced, but %d found", count(g.announced, "board"), g.boards)
	}
	return nil
}

// end returns io.EOF if the input may end here, after the given line.
func (g *grammar) end(line int) error {
	switch {
	case g.section == preamble && g.skipped == 0:
		return fault(line, 0, "there is no input")
	case g.section == preamble:
		return fault(line, 0, "there is no board in the input")
	}
	if err := g.close(line); err != nil {
		return err
	}
	return io.EOF
}
