package sevenseas

import (
	"fmt"
	"strings"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
)

// The size of a board.
const (
	Rows = cells.Rows // 9
	Cols = cells.Cols // 8
)

// A Cell is a place on the board. Row 0 is the first line of the input, in the
// north, and column 0 is in the west.
type Cell struct{ Row, Col int }

// OnBoard reports whether c is one of the board's 72 cells.
func (c Cell) OnBoard() bool { return 0 <= c.Row && c.Row < Rows && 0 <= c.Col && c.Col < Cols }

// String names c as a spreadsheet would, from a1 in the north-west to h9 in the
// south-east.
func (c Cell) String() string {
	if !c.OnBoard() {
		return fmt.Sprintf("Cell{%d, %d}", c.Row, c.Col)
	}
	return fmt.Sprintf("%c%d", 'a'+c.Col, c.Row+1)
}

// ParseCell returns the cell of the board that has the given name, in either case.
func ParseCell(name string) (Cell, bool) {
	for i := range cells.Index(cells.Count) {
		if c := cellAt(i); strings.EqualFold(name, c.String()) {
			return c, true
		}
	}
	return Cell{}, false
}

func (c Cell) index() cells.Index { return cells.At(c.Row, c.Col) }

func cellAt(i cells.Index) Cell { return Cell{i.Row(), i.Col()} }

// A Piece is what a cell holds.
type Piece uint8

// The pieces. A wreck is left where enemies collide, and acts as a rock.
const (
	Sea Piece = iota
	Ship
	Enemy
	Rock
	Wreck
)

// String returns the piece's name in lower case.
func (p Piece) String() string { return name("Piece", p, pieceNames) }

var pieceNames = []string{"sea", "ship", "enemy", "rock", "wreck"}

// name returns the name of a constant, or a conversion for a value that has none.
func name[T ~uint8](kind string, value T, names []string) string {
	if int(value) < len(names) {
		return names[value]
	}
	return fmt.Sprintf("%s(%d)", kind, value)
}
