package sevenseas

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
)

// pieceSigns has the character of each piece, in the order of the pieces.
const pieceSigns = ".SE#%"

// String writes b as the judge does: nine lines, each with its newline. The
// judge has no sign for a wreck, so that is written as the rock it acts as.
func (b Board) String() string {
	b.pieces.Wrecks = cells.Set{}
	return string(b.appendText(make([]byte, 0, textSize)))
}

// MarshalText writes b as [Board.String] does, but with % for a wreck, so that
// nothing is lost. In JSON a board is that text, as a string.
func (b Board) MarshalText() ([]byte, error) { return b.AppendText(nil) }

// AppendText appends what [Board.MarshalText] returns. It never fails.
func (b Board) AppendText(text []byte) ([]byte, error) { return b.appendText(text), nil }

const textSize = Rows * (Cols + 1)

// appendText spells a row at a time, since a loop over the pieces would end unpredictably.
func (b *Board) appendText(text []byte) []byte {
	text = slices.Grow(text, textSize)
	l, rows := &b.pieces, (*[textSize]byte)(text[len(text):len(text)+textSize])
	ship, enemies, rocks, wrecks := l.Ship.Lo, l.Enemies.Lo, l.Rocks.Lo, l.Wrecks.Lo
	for row := range Rows {
		if row == Rows-1 {
			ship, enemies, rocks, wrecks = l.Ship.Hi, l.Enemies.Hi, l.Rocks.Hi, l.Wrecks.Hi
		}
		word := 0x0101010101010101*'.' ^ byteEach[uint8(ship)]*('.'^'S') ^ byteEach[uint8(enemies)]*('.'^'E') ^
			byteEach[uint8(rocks)]*('.'^'#') ^ byteEach[uint8(wrecks)]*('#'^'%')
		binary.LittleEndian.PutUint64(rows[row*(Cols+1):], word)
		rows[row*(Cols+1)+Cols] = '\n'
		ship, enemies, rocks, wrecks = ship>>Cols, enemies>>Cols, rocks>>Cols, wrecks>>Cols
	}
	return text[:len(text)+textSize]
}

// byteEach gives each bit of a row a byte.
var byteEach = func() (words [256]uint64) {
	for row := 1; row < len(words); row++ {
		words[row] = words[row>>1]<<8 | uint64(row&1)
	}
	return words
}()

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
			cause := fmt.Sprintf("a row has %d cells, not %d", Cols, len(signs))
			return &ParseError{Line: row + 1, Board: 1, Cause: cause}
		}
	}
	if len(rows) != Rows {
		cause := fmt.Sprintf("a board has %d rows, not %d", Rows, len(rows))
		return &ParseError{Line: min(len(rows), Rows) + 1, Board: 1, Cause: cause}
	}
	*b = read
	return nil
}

func (b Board) withSign(c Cell, sign rune) (Board, error) {
	switch p := strings.IndexRune(pieceSigns, sign); {
	case !c.OnBoard():
		return b, fmt.Errorf("a row has %d cells, and no more", Cols)
	case p < 0:
		return b, fmt.Errorf("%q at %v is none of %s", sign, c, pieceSigns)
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
