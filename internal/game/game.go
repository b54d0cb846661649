// Package game is a game in progress, which knows nothing of the terminal.
package game

import (
	"errors"
	"fmt"
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/gen"
)

// A Deal is a board to play.
type Deal struct {
	Name  string // enough to find the board again
	Board sevenseas.Board
}

// A Deck returns its nth deal, from 0, or why it cannot.
type Deck func(n int) (Deal, error)

// ErrNoMore is a deck's error past its last board.
var ErrNoMore = errors.New("there are no more boards")

// Stack returns a deck of the boards, from the one at index first.
func Stack(boards []sevenseas.Board, first int) Deck {
	return func(n int) (Deal, error) {
		if n += first; n < len(boards) {
			return Deal{fmt.Sprintf("Board %d of %d", n+1, len(boards)), boards[n]}, nil
		}
		return Deal{}, ErrNoMore
	}
}

// Shuffled returns a deck of winnable boards, of any par if that is 0. Each has
// a seed of its own, so that it can be dealt again as the first.
func Shuffled(seed gen.Seed, par int) Deck {
	return func(n int) (Deal, error) {
		order := gen.Order{Count: 1, Seed: seed + gen.Seed(n), Density: gen.Mixed, Want: gen.Win, Par: par}
		boards, err := order.Fill()
		if err != nil {
			return Deal{}, err
		}
		deal := Deal{Name: fmt.Sprint("Seed ", order.Seed), Board: slices.Collect(boards)[0]}
		if par > 0 {
			deal.Name += fmt.Sprint(" with --par ", par)
		}
		return deal, nil
	}
}

// A Game is a deal and the turns played on it.
type Game struct {
	Deal
	Par int // 0 if the board cannot be won

	deck   Deck
	dealt  int
	turns  []sevenseas.Turn // those past played have been undone
	played int
}

// New starts on the deck's first deal.
func New(deck Deck) (*Game, error) {
	g := &Game{deck: deck}
	return g, g.Next()
}

// Next starts on the next deal. If there is none, the game stays as it is.
func (g *Game) Next() error {
	deal, err := g.deck(g.dealt)
	if err == nil {
		*g = Game{Deal: deal, Par: len(deal.Board.Solve().Plan), deck: g.deck, dealt: g.dealt + 1}
	}
	return err
}

// Played returns the number of moves that stand.
func (g *Game) Played() int { return g.played }

// Now returns the board as it stands.
func (g *Game) Now() sevenseas.Board { return g.after(g.played) }

func (g *Game) after(turns int) sevenseas.Board {
	if turns == 0 {
		return g.Board
	}
	return g.turns[turns-1].After
}

// Last returns the turn that led to the board, or the zero Turn at the start.
func (g *Game) Last() sevenseas.Turn {
	if g.played == 0 {
		return sevenseas.Turn{}
	}
	return g.turns[g.played-1]
}

// Play makes a move, which drops whatever could be redone. An illegal one changes nothing.
func (g *Game) Play(m sevenseas.Move) error {
	turn, err := g.Now().Play(m)
	if err == nil {
		g.turns = append(g.turns[:g.played], turn)
		g.played++
	}
	return err
}

// Undo takes back a move, or returns false if there is none.
func (g *Game) Undo() bool { return g.seek(g.played - 1) }

// Redo plays again the move last undone, or returns false if there is none.
func (g *Game) Redo() bool { return g.seek(g.played + 1) }

// Restart undoes every move.
func (g *Game) Restart() { g.seek(0) }

func (g *Game) seek(played int) bool {
	ok := 0 <= played && played <= len(g.turns)
	if ok {
		g.played = played
	}
	return ok
}

// Options returns the legal moves, by whether the ship survives the turn.
func (g *Game) Options() (safe, fatal []sevenseas.Move) {
	for m := range sevenseas.Moves() {
		if turn, err := g.Now().Play(m); turn.Caught {
			fatal = append(fatal, m)
		} else if err == nil {
			safe = append(safe, m)
		}
	}
	return safe, fatal
}

// Hint returns the fewest moves to undo for the board to be winnable, and the
// plan from there. It returns false if the board never was.
func (g *Game) Hint() (undo int, plan sevenseas.Plan, ok bool) {
	for undo := range g.played + 1 {
		if s := g.after(g.played - undo).Solve(); s.Win {
			return undo, s.Plan, true
		}
	}
	return 0, nil, false
}
