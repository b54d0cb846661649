// Package input reads boards from the judge's input, as people save and paste it.
//
// Bytes become lines (lines.go), lines become rows (row.go), and rows become
// boards (grammar.go). A board spelled exactly as the judge spells it skips all
// three (clean.go). docs/input-output.md states what is accepted.
package input

import (
	"errors"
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

// ErrQuiet reports that the next board has not arrived yet.
var ErrQuiet = errors.New("the input has gone quiet")

// A Reader reads boards in order.
type Reader struct {
	lines   lines
	grammar grammar
	piece   piece // what is left of the current line
	scan    scanner
	err     error
}

// NewReader returns a reader that asks src for size bytes at a time.
func NewReader(src io.Reader, size int) *Reader {
	return &Reader{lines: newLines(src, size), scan: scanners()[0]}
}

// ExpectOne makes it a fault for the input to hold any other number of boards.
func (r *Reader) ExpectOne() { r.grammar.onlyOne = true }

// Next reads a board. Unless told to wait, it returns ErrQuiet in place of
// reading from the source. Any other error, io.EOF included, is final.
func (r *Reader) Next(board *cells.Layout, wait bool) error {
	for r.err == nil {
		if r.grammar.betweenBoards() && r.piece.empty() && r.takeClean(board) {
			return nil
		}
		switch {
		case !r.piece.empty() || r.lines.next(&r.piece):
			r.err = r.grammar.take(&r.piece)
		case r.lines.err == io.EOF:
			r.err = r.grammar.end(r.lines.last())
		case r.lines.err != nil:
			r.err = r.lines.err
		case wait || r.lines.ready():
			r.lines.fill()
		default:
			return ErrQuiet
		}
		if r.grammar.deliver(board) {
			return nil
		}
	}
	return r.err
}
