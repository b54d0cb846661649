package sevenseas

import (
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/sevenseas/sevenseas/internal/engine/input"
)

// A ParseError is a mistake in the input, and its place.
type ParseError struct {
	Line   int    // from 1
	Column int    // in characters from 1, or 0 if the mistake is not within a row
	Board  int    // from 1, or 0 if the mistake is in no one board
	Cause  string // for people; the wording may change
}

func (e *ParseError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Cause) }

// ParseBoard reads one board, in any spelling that a [Reader] takes. Its error
// is a [*ParseError].
func ParseBoard(text string) (Board, error) {
	r := NewReader(strings.NewReader(text))
	r.in.ExpectOne()
	var b [2]Board // the second is room to meet the end
	n, err := r.Read(b[:])
	if err == nil {
		_, err = r.Read(b[n:])
	}
	if err != io.EOF {
		return Board{}, err
	}
	return b[0], nil
}

// Boards yields the boards of the judge's input, each as soon as it has
// arrived. It ends at the first error, which is as for [Reader.Read].
//
// It reads r ahead of the boards that it has yielded, so range over it once.
func Boards(r io.Reader) iter.Seq2[Board, error] {
	return func(yield func(Board, error) bool) {
		in, boards := NewReader(r), make([]Board, 64)
		for {
			n, err := in.Read(boards)
			for _, b := range boards[:n] {
				if !yield(b, nil) {
					return
				}
			}
			if err != nil {
				if err != io.EOF {
					yield(Board{}, err)
				}
				return
			}
		}
	}
}

// A Reader reads the judge's input, a count and then boards, in bounded memory.
//
// It also takes that input as people save and paste it: with no count, any line
// ending, UTF-16, lower case, spaces or commas between cells, numbered rows,
// % for a wreck, stray blank lines, a title, captions or code fences.
// What is ambiguous is an error, never a guess.
//
// Make one with [NewReader].
type Reader struct{ in *input.Reader }

// NewReader returns a Reader of r, which it buffers.
func NewReader(r io.Reader) *Reader {
	size := input.ReadSize
	if text, ok := r.(interface{ Size() int64 }); ok { // a short text needs no large buffer
		size = int(min(input.ReadSize, text.Size()))
	}
	return &Reader{input.NewReader(r, size)}
}

// Read fills the front of boards, and returns how many it read. It waits for the
// first and takes only those others that have arrived.
//
// As with an [io.Reader], the n boards are good even if there is an error. That
// is [io.EOF] at the end of the input, a [*ParseError], or the source's own
// error, and every later call returns it again.
func (r *Reader) Read(boards []Board) (n int, err error) {
	n, err = r.in.Read(piecesOf(boards))
	return n, input.ErrorAs[ParseError](err)
}
