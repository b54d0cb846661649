package sevenseas

import (
	"cmp"
	"errors"
	"fmt"
	"iter"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
)

// A Turn is what happened when the ship made a move.
type Turn struct {
	Move     Move
	From, To Cell      // the ship's cells
	Enemies  []Pursuit // every enemy that was afloat, in reading order of where it was
	Caught   bool      // an enemy reached the ship, which loses whatever else happened
	After    Board
}

// A Pursuit is one enemy's part in a turn.
type Pursuit struct {
	From, To Cell
	Fate     Fate
}

// A Fate is how an enemy's move ended.
type Fate uint8

// The fates. Enemies that meet on a rock or wreck hit that, and leave no new wreck.
const (
	Afloat     Fate = iota
	CaughtShip      // it reached the ship
	HitRock         // it sank on a rock
	HitWreck        // it sank on an earlier turn's wreck
	Collided        // it sank with others, and their wreck lies there
)

// Sank reports whether the enemy is gone.
func (f Fate) Sank() bool { return f == HitRock || f == HitWreck || f == Collided }

// String returns a few words, such as "hit a rock".
func (f Fate) String() string { return name("Fate", f, fateNames) }

var fateNames = []string{"afloat", "caught the ship", "hit a rock", "hit a wreck", "collided"}

// The reasons that a [MoveError] wraps.
var (
	ErrOffBoard = errors.New("off the board")
	ErrBlocked  = errors.New("blocked")
	ErrGameOver = errors.New("the game is over")
)

// A MoveError says why a move is illegal.
type MoveError struct {
	Move    Move
	To      Cell  // where the move leads, if there is a ship
	Blocker Piece // what is there
	Err     error // [ErrOffBoard], [ErrBlocked] or [ErrGameOver]
}

func (e *MoveError) Error() string {
	switch {
	case errors.Is(e.Err, ErrBlocked):
		return fmt.Sprintf("%v is blocked by the %v at %v", e.Move, e.Blocker, e.To)
	case errors.Is(e.Err, ErrOffBoard):
		return fmt.Sprintf("%v leads off the board", e.Move)
	}
	return fmt.Sprintf("%v cannot be played: %v", e.Move, e.Err)
}

func (e *MoveError) Unwrap() error { return e.Err }

// Play moves the ship and then the enemies. A move that gets the ship caught is
// legal. An illegal one returns a [*MoveError]; a value that is none of the
// eight moves goes nowhere, and so is blocked by the ship itself. Each move of a
// [Trapped] ship gets its own reason, not [ErrGameOver].
func (b Board) Play(m Move) (Turn, error) {
	from, afloat := b.Ship()
	to := from.Step(m)
	switch {
	case !afloat:
		return Turn{}, &MoveError{Move: m, Err: ErrGameOver}
	case b.Won():
		return Turn{}, &MoveError{m, to, b.At(to), ErrGameOver}
	case !to.OnBoard():
		return Turn{}, &MoveError{m, to, Sea, ErrOffBoard}
	case b.At(to) != Sea:
		return Turn{}, &MoveError{m, to, b.At(to), ErrBlocked}
	}
	return b.turn(from, m), nil
}

// Turns yields the turn that each legal move makes, in the order of the moves.
// There is none unless the board is [InPlay].
func (b Board) Turns() iter.Seq[Turn] {
	return func(yield func(Turn) bool) {
		ship, afloat := b.Ship()
		if !afloat || b.Won() {
			return
		}
		for m := range Moves() {
			if b.open(ship.Step(m)) && !yield(b.turn(ship, m)) {
				return
			}
		}
	}
}

// turn plays a legal move.
func (b Board) turn(from Cell, m Move) Turn {
	to := from.Step(m)
	t := Turn{Move: m, From: from, To: to, Enemies: make([]Pursuit, 0, b.pieces.Enemies.Len())}
	var crowd [Rows][Cols]uint8
	for i := range b.pieces.Enemies.All() {
		c := cellAt(i)
		next := Cell{c.Row + cmp.Compare(to.Row, c.Row), c.Col + cmp.Compare(to.Col, c.Col)}
		t.Enemies = append(t.Enemies, Pursuit{From: c, To: next})
		crowd[next.Row][next.Col]++
	}

	after := cells.Pieces{Rocks: b.pieces.Rocks, Wrecks: b.pieces.Wrecks}
	for i := range t.Enemies {
		e := &t.Enemies[i]
		switch at := e.To.index(); {
		case e.To == to:
			e.Fate, t.Caught = CaughtShip, true
		case b.At(e.To) == Rock:
			e.Fate = HitRock
		case b.At(e.To) == Wreck:
			e.Fate = HitWreck
		case crowd[e.To.Row][e.To.Col] > 1:
			e.Fate = Collided
			after.Rocks, after.Wrecks = after.Rocks.With(at), after.Wrecks.With(at)
		}
		if !e.Fate.Sank() {
			after.Enemies = after.Enemies.With(e.To.index())
		}
	}
	if !t.Caught {
		after.Ship = cells.Of(to.index())
	}
	t.After = Board{after}
	return t
}
