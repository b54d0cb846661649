package sevenseas

import (
	"fmt"
	"iter"
	"unsafe"

	"github.com/sevenseas/sevenseas/internal/cells"
)

// MaxEnemies is the most enemies that a board may have.
const MaxEnemies = 9

// A Board is the state of a game between turns. It is an immutable value, which
// may be compared with == and used as a map key.
//
// A board whose ship has been caught has no ship, and is lost. So is the zero
// Board, which is all sea.
type Board struct{ layout cells.Layout }

// layouts views boards as what they wrap, which spares the reader and the search a copy of each.
func layouts(boards []Board) []cells.Layout {
	_ = struct{ layout cells.Layout }(Board{}) // compiles only while a Board is nothing more
	return unsafe.Slice((*cells.Layout)(unsafe.Pointer(unsafe.SliceData(boards))), len(boards))
}

// NewBoard builds a board with 1 to [MaxEnemies] enemies, and every piece on a
// cell of its own. Its error is a [*BoardError].
func NewBoard(ship Cell, enemies, rocks []Cell) (Board, error) {
	var (
		b     Board
		taken cells.Set
	)
	for _, group := range []struct {
		piece Piece
		at    []Cell
		set   *cells.Set
	}{
		{Ship, []Cell{ship}, &b.layout.Ship},
		{Enemy, enemies, &b.layout.Enemies},
		{Rock, rocks, &b.layout.Rocks},
	} {
		for i, c := range group.at {
			switch {
			case !c.OnBoard():
				return Board{}, &BoardError{c, fmt.Sprintf("the %v at %v is off the board", group.piece, c)}
			case taken.Has(c.index()):
				return Board{}, &BoardError{c, fmt.Sprintf("the %v at %v shares its cell", group.piece, c)}
			case group.piece == Enemy && i == MaxEnemies:
				return Board{}, &BoardError{c, fmt.Sprintf("the enemy at %v is past the limit of %d", c, MaxEnemies)}
			}
			*group.set, taken = group.set.With(c.index()), taken.With(c.index())
		}
	}
	if len(enemies) == 0 {
		return Board{}, &BoardError{ship, fmt.Sprintf("the ship at %v has no enemy", ship)}
	}
	return b, nil
}

// A BoardError says why pieces do not make a board.
type BoardError struct {
	Cell  Cell   // of the piece at fault, or of the ship if there is no enemy
	Cause string // for people; the wording may change
}

func (e *BoardError) Error() string { return e.Cause }

// At returns what c holds. Off the board, that is [Sea].
func (b Board) At(c Cell) Piece {
	if !c.OnBoard() {
		return Sea
	}
	switch i := c.index(); {
	case b.layout.Ship.Has(i):
		return Ship
	case b.layout.Enemies.Has(i):
		return Enemy
	case b.layout.Wrecks.Has(i):
		return Wreck
	case b.layout.Rocks.Has(i):
		return Rock
	}
	return Sea
}

// Cells yields the cells that hold p, in reading order.
func (b Board) Cells(p Piece) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for i := range cells.Index(cells.Count) {
			if c := cellAt(i); b.At(c) == p && !yield(c) {
				return
			}
		}
	}
}

// Ship returns the ship's cell, and false if there is no ship.
func (b Board) Ship() (Cell, bool) {
	if b.layout.Ship.Empty() {
		return Cell{}, false
	}
	return cellAt(b.layout.Ship.First()), true
}

// Won reports whether the ship has sunk every enemy.
func (b Board) Won() bool { return !b.layout.Ship.Empty() && b.layout.Enemies.Empty() }

// String writes b as the judge does: nine lines, each with its newline. The
// judge has no sign for a wreck, so that is written as the rock it acts as.
func (b Board) String() string {
	const sea = "........\n"
	text := []byte(sea + sea + sea + sea + sea + sea + sea + sea + sea)
	for kind, set := range [...]cells.Set{b.layout.Rocks, b.layout.Enemies, b.layout.Ship} {
		for i := range set.All() {
			text[i.Row()*len(sea)+i.Col()] = "#ES"[kind]
		}
	}
	return string(text)
}
