package sevenseas

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/sevenseas/sevenseas/internal/cells"
	"github.com/sevenseas/sevenseas/internal/input"
)

// A ParseError is a fault in the input, and its place.
type ParseError struct {
	Line   int    // from 1
	Column int    // in characters from 1, or 0 if the fault is not within a row
	Board  int    // from 1, or 0 if the fault is in no one board
	Cause  string // for people; the wording may change
}

func (e *ParseError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Cause) }

// ParseBoard reads one board, in any spelling that a [Reader] takes. Its error
// is a [*ParseError].
func ParseBoard(text string) (Board, error) {
	r := Reader{input.NewReader(strings.NewReader(text), len(text))}
	r.in.ExpectOne()
	var b, none Board
	if err := r.next(&b, true); err != nil {
		return Board{}, err
	}
	if err := r.next(&none, true); err != io.EOF {
		return Board{}, err
	}
	return b, nil
}

// Boards yields the boards of the judge's input, each as soon as it has
// arrived. It ends at the first error, which is as for [Reader.Read].
func Boards(r io.Reader) iter.Seq2[Board, error] {
	return func(yield func(Board, error) bool) {
		in := NewReader(r)
		for {
			var b Board
			err := in.next(&b, true)
			if err == io.EOF || !yield(b, err) || err != nil {
				return
			}
		}
	}
}

// A Reader reads the judge's input, a count and then boards, in bounded memory.
//
// It also takes that input as people save and paste it: with no count, any line
// ending, UTF-16, lower case, spaces between cells, stray blank lines, a title
// or a code fence. What is ambiguous is an error, never a guess.
type Reader struct{ in *input.Reader }

// readSize is large enough to spread a system call over some thousand boards.
const readSize = 256 << 10

// NewReader returns a Reader of r, which it buffers.
func NewReader(r io.Reader) *Reader { return &Reader{input.NewReader(r, readSize)} }

// Read fills the front of boards, and returns how many it read. It waits for the
// first and takes only those others that have arrived.
//
// As with an [io.Reader], the n boards are good even if there is an error. That
// is [io.EOF] at the end of the input, a [*ParseError], or the source's own
// error, and every later call returns it again.
func (r *Reader) Read(boards []Board) (n int, err error) {
	for ; n < len(boards); n++ {
		if err := r.next(&boards[n], n == 0); err != nil {
			if err == input.ErrQuiet {
				break
			}
			return n, err
		}
	}
	return n, nil
}

func (r *Reader) next(b *Board, wait bool) error {
	b.wrecks = cells.Set{}
	err := r.in.Next(&b.layout, wait)
	if err == nil {
		return nil
	}
	*b = Board{}
	if fault, ok := errors.AsType[*input.Error](err); ok {
		return (*ParseError)(fault)
	}
	return err
}
