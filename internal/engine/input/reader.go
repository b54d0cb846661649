// Package input reads boards from the judge's input, as people save and paste it.
//
// Bytes become lines (lines.go), lines become tokens (token.go, classify.go),
// and tokens become boards (grammar.go, draft.go). A board spelled exactly as
// the judge spells it skips all three steps (clean.go). docs/input-output.md
// states what is accepted.
package input

import (
	"fmt"
	"io"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
)

// An Error is a mistake in the input. The library's ParseError documents it.
type Error struct {
	Line, Column, Board int
	Cause               string
}

func (e *Error) Error() string { return e.Cause }

// ErrorAs turns an *Error into the library's *ParseError, which this package cannot
// import. It returns any other error as it is.
func ErrorAs[E ~struct {
	Line, Column, Board int
	Cause               string
}, P interface {
	*E
	error
}](err error) error {
	if e, ok := err.(*Error); ok {
		return P(new(E(*e)))
	}
	return err
}

func errorAt(line, board int, format string, args ...any) error {
	return &Error{Line: line, Board: board, Cause: fmt.Sprintf(format, args...)}
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// ReadSize is large enough to spread a system call over some thousand boards.
const ReadSize = 256 << 10

// A Reader reads boards in order.
type Reader struct {
	lines    lines
	rest     span // of the current line
	token    token
	grammar  grammar
	scan     scanner
	spelling spelling // takeClean's, kept here so that it is not worked out for each scan
	err      error
}

// NewReader returns a reader that asks src for size bytes at a time.
func NewReader(src io.Reader, size int) *Reader {
	return &Reader{lines: newLines(src, size), grammar: grammar{expected: uncounted}, scan: scanners()[0]}
}

// ExpectOne makes it an error for the input to hold any other number of boards.
func (r *Reader) ExpectOne() { r.grammar.expected = 1 }

// Read fills the front of boards. It waits on the source only for the first.
// An error, io.EOF included, follows the n boards and is final.
func (r *Reader) Read(boards []cells.Pieces) (n int, err error) {
	for r.err == nil && n < len(boards) {
		if clean := r.takeClean(boards[n:]); clean > 0 {
			n += clean
			continue
		}
		before := r.grammar.boards
		switch {
		case len(r.rest.text) > 0 || r.lines.next(&r.rest):
			r.token.cutFrom(&r.rest)
			r.err = r.grammar.take(&r.token)
		case r.lines.err == io.EOF:
			r.err = r.grammar.end(max(r.token.line, 1))
		case r.lines.err != nil:
			r.err = r.lines.err
		case n == 0 || r.lines.ready():
			r.lines.fill()
		default:
			return n, nil
		}
		if r.grammar.boards > before {
			boards[n] = r.grammar.draft.pieces
			n++
		}
	}
	return n, r.err
}
