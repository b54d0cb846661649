// Package input reads boards from the judge's input, as people save and paste it.
//
// Bytes become lines (lines.go), lines become rows (row.go), and rows become
// boards (grammar.go). A board spelled exactly as the judge spells it skips all
// three (clean.go). docs/input-output.md states what is accepted.
package input

import (
	"fmt"
	"io"

	"github.com/sevenseas/sevenseas/internal/cells"
)

// An Error is a fault in the input. The library's ParseError documents it.
type Error struct {
	Line, Column, Board int
	Cause               string
}

func (e *Error) Error() string { return e.Cause }

func fault(line, board int, format string, args ...any) error {
	return &Error{Line: line, Board: board, Cause: fmt.Sprintf(format, args...)}
}

// A Reader reads boards in order.
type Reader struct {
	lines    lines
	grammar  grammar
	piece    piece // what is left of the current line
	scan     scanner
	spelling spelling // here only so that it is not allocated for each scan
	err      error
}

// NewReader returns a reader that asks src for size bytes at a time.
func NewReader(src io.Reader, size int) *Reader {
	return &Reader{lines: newLines(src, size), scan: scanners()[0]}
}

// ExpectOne makes it a fault for the input to hold any other number of boards.
func (r *Reader) ExpectOne() { r.grammar.onlyOne = true }

// Read fills the front of boards. It waits on the source only for the first.
// An error, io.EOF included, follows the n boards and is final.
func (r *Reader) Read(boards []cells.Layout) (n int, err error) {
	for r.err == nil && n < len(boards) {
		if clean := r.takeClean(boards[n:]); clean > 0 {
			n += clean
			continue
		}
		switch {
		case !r.piece.empty() || r.lines.next(&r.piece):
			r.err = r.grammar.take(&r.piece)
		case r.lines.err == io.EOF:
			r.err = r.grammar.end(r.lines.last())
		case r.lines.err != nil:
			r.err = r.lines.err
		case n == 0 || r.lines.ready():
			r.lines.fill()
		default:
			return n, nil
		}
		if r.grammar.deliver(&boards[n]) {
			n++
		}
	}
	return n, r.err
}
