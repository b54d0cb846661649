package sevenseas

import (
	"fmt"
	"iter"
	"unsafe"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
)

// MaxEnemies is the most enemies that a board may have: 9.
const MaxEnemies = cells.MaxEnemies

// A Board is the state of a game between turns. It is an immutable value, which
// may be compared with == and used as a map key.
//
// A board whose ship has been caught has no ship, and is lost. So is the zero
// Board, which is all sea.
type Board struct{ pieces cells.Pieces }

// piecesOf views boards as what they wrap, which spares the reader and the search a copy of each.
func piecesOf(boards []Board) []cells.Pieces {
	_ = struct{ pieces cells.Pieces }(Board{}) // compiles only while a Board is nothing more
	return unsafe.Slice((*cells.Pieces)(unsafe.Pointer(unsafe.SliceData(boards))), len(boards))
}

// NewBoard builds a board with 1 to [MaxEnemies] enemies, and every piece on a
// cell of its own. Its error is a [*BoardError].
func NewBoard(ship Cell, enemies, rocks []Cell) (b Board, err error) {
	for p, group := range [...][]Cell{Ship: {ship}, Enemy: enemies, Rock: rocks} {
		for _, c := range group {
			if b.At(c) != Sea {
				return Board{}, &BoardError{c, fmt.Sprintf("the %v at %v shares its cell", Piece(p), c)}
			}
			if b, err = b.With(c, Piece(p)); err != nil {
				return Board{}, err
			}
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
	case b.pieces.Ship.Has(i):
		return Ship
	case b.pieces.Enemies.Has(i):
		return Enemy
	case b.pieces.Wrecks.Has(i):
		return Wreck
	case b.pieces.Rocks.Has(i):
		return Rock
	}
	return Sea
}

// Cells yields the cells that hold p, in reading order.
func (b Board) Cells(p Piece) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		likely := cells.Set{Lo: 1<<64 - 1, Hi: 1<<(cells.Count-64) - 1}
		switch p {
		case Ship:
			likely = b.pieces.Ship
		case Enemy:
			likely = b.pieces.Enemies
		case Rock, Wreck:
			likely = b.pieces.Rocks
		case Sea:
		}
		for i := range likely.All() {
			if c := cellAt(i); b.At(c) == p && !yield(c) {
				return
			}
		}
	}
}

// Ship returns the ship's cell, and false if there is no ship.
func (b Board) Ship() (Cell, bool) {
	if b.pieces.Ship.Empty() {
		return Cell{}, false
	}
	return cellAt(b.pieces.Ship.First()), true
}

// With returns b with p on c, in place of whatever was there. A board has one
// ship at most, so placing it moves it. The error is a [*BoardError], for a cell
// off the board or an enemy past [MaxEnemies], and comes with b unchanged.
func (b Board) With(c Cell, p Piece) (Board, error) {
	if !c.OnBoard() {
		return b, &BoardError{c, fmt.Sprintf("the %v at %v is off the board", p, c)}
	}
	i, l := c.index(), b.pieces
	l = cells.Pieces{
		Ship:    l.Ship.Without(i),
		Enemies: l.Enemies.Without(i),
		Rocks:   l.Rocks.Without(i),
		Wrecks:  l.Wrecks.Without(i),
	}
	switch p {
	case Sea:
	case Ship:
		l.Ship = cells.Of(i)
	case Enemy:
		l.Enemies = l.Enemies.With(i)
		if l.Enemies.Len() > MaxEnemies {
			return b, &BoardError{c, fmt.Sprintf("the enemy at %v is past the limit of %d", c, MaxEnemies)}
		}
	case Rock:
		l.Rocks = l.Rocks.With(i)
	case Wreck:
		l.Rocks, l.Wrecks = l.Rocks.With(i), l.Wrecks.With(i)
	default:
		return b, &BoardError{c, fmt.Sprintf("%v is not a piece", p)}
	}
	return Board{l}, nil
}
