package sevenseas

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode"

	"github.com/sevenseas/sevenseas/internal/cells"
)

// The character of each piece, in the order of the pieces.
const (
	exactSigns = ".SE#%"
	judgeSigns = ".SE##"
)

// String writes b as the judge does: nine lines, each with its newline. The
// judge has no sign for a wreck, so that is written as the rock it acts as.
func (b Board) String() string { return string(b.text(judgeSigns)) }

// MarshalText writes b as [Board.String] does, but with % for a wreck, so that
// nothing is lost. In JSON a board is that text, as a string.
func (b Board) MarshalText() ([]byte, error) { return b.text(exactSigns), nil }

func (b Board) text(signs string) []byte {
	const sea = "........\n"
	text := []byte(sea + sea + sea + sea + sea + sea + sea + sea + sea)
	for p, set := range [...]cells.Set{Ship: b.pieces.Ship, Enemy: b.pieces.Enemies, Rock: b.pieces.Rocks, Wreck: b.pieces.Wrecks} {
		for i := range set.All() {
			text[i.Row()*len(sea)+i.Col()] = signs[p]
		}
	}
	return text
}

// UnmarshalText reads what [Board.MarshalText] wrote, with any white space
// between the rows. Unlike [ParseBoard], it takes a board whose game is over.
// Its error is a [*ParseError], whose Line is the row, and leaves b as it was.
func (b *Board) UnmarshalText(text []byte) error {
	var read Board
	rows := strings.FieldsFunc(string(text), unicode.IsSpace)
	for row, signs := range rows[:min(len(rows), Rows)] {
		for col, sign := range []rune(signs) {
			var err error
			if read, err = read.withSign(Cell{row, col}, sign); err != nil {
				return &ParseError{Line: row + 1, Column: col + 1, Board: 1, Cause: err.Error()}
			}
		}
		if len(signs) < Cols {
			return &ParseError{Line: row + 1, Board: 1, Cause: fmt.Sprintf("a row has %d cells, not %d", Cols, len(signs))}
		}
	}
	if len(rows) != Rows {
		return &ParseError{Line: min(len(rows), Rows) + 1, Board: 1, Cause: fmt.Sprintf("a board has %d rows, not %d", Rows, len(rows))}
	}
	*b = read
	return nil
}

func (b Board) withSign(c Cell, sign rune) (Board, error) {
	switch p := strings.IndexRune(exactSigns, sign); {
	case !c.OnBoard():
		return b, fmt.Errorf("a row has %d cells, and no more", Cols)
	case p < 0:
		return b, fmt.Errorf("%q at %v is none of %s", sign, c, exactSigns)
	case Piece(p) == Ship && !b.pieces.Ship.Empty():
		return b, fmt.Errorf("a second ship at %v", c)
	default:
		return b.With(c, Piece(p))
	}
}

// UnmarshalJSON reads a string as [Board.UnmarshalText] does. It also takes {},
// which the first release wrote for every board, and that leaves b as it was.
func (b *Board) UnmarshalJSON(data []byte) error {
	var fields map[string]json.RawMessage
	if json.Unmarshal(data, &fields) == nil && len(fields) == 0 { // or null
		return nil
	}
	var text string
	if err := json.Unmarshal(data, &text); err != nil {
		return fmt.Errorf("a board is a string of its rows: %w", err)
	}
	return b.UnmarshalText([]byte(text))
}
