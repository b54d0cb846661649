// Package game is a game in progress, with the commands and the words that its front ends share.
package game

import (
	"fmt"

	"github.com/sevenseas/sevenseas"
)

// A Game is the deal being played, and those that the player has left.
type Game struct {
	*round
	deck   Deck
	rounds []*round
}

// A round is a deal and the turns played on it.
type round struct {
	Deal
	Par int // 0 if the board cannot be won

	number int              // in the deck
	turns  []sevenseas.Turn // those past played have been undone
	played int
}

// New starts on the deck's first deal.
func New(deck Deck) (*Game, error) {
	g := &Game{deck: deck}
	return g, g.turnTo(0)
}

// Resume returns a game of one deal, as [Game.Moves] described it.
func Resume(deal Deal, moves sevenseas.Plan, played int) (*Game, error) {
	g, err := New(Stack(func(yield func(sevenseas.Board, error) bool) { yield(deal.Board, nil) }, 1, 0))
	if err != nil {
		return nil, err
	}
	g.Deal = deal
	for _, m := range moves {
		if err := g.play(m); err != nil {
			return nil, err
		}
	}
	if !g.seek(played) {
		return nil, fmt.Errorf("there is no move %d", played)
	}
	return g, nil
}

// Moves returns the moves made, with any that were undone, and how many stand.
func (g *Game) Moves() (moves sevenseas.Plan, played int) {
	for _, t := range g.turns {
		moves = append(moves, t.Move)
	}
	return moves, g.played
}

// turnTo goes to a deal as it was left, or to the first new one. If there is none, the game stays as it is.
func (g *Game) turnTo(number int) error {
	if number == len(g.rounds) {
		deal, err := g.deck(number)
		if err != nil {
			return err
		}
		g.rounds = append(g.rounds, &round{Deal: deal, Par: len(deal.Board.Solve().Plan), number: number})
	}
	g.round = g.rounds[number]
	return nil
}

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

// play makes a move, which drops whatever could be redone. An illegal one changes nothing.
func (g *Game) play(m sevenseas.Move) error {
	turn, err := g.Now().Play(m)
	if err == nil {
		g.turns = append(g.turns[:g.played], turn)
		g.played++
	}
	return err
}

// seek undoes or redoes moves until so many stand, if it can.
func (g *Game) seek(played int) bool {
	ok := 0 <= played && played <= len(g.turns)
	if ok {
		g.played = played
	}
	return ok
}

// Options returns the legal moves, by whether the ship survives the turn.
func (g *Game) Options() (safe, fatal []sevenseas.Move) {
	for turn := range g.Now().Turns() {
		if turn.Caught {
			fatal = append(fatal, turn.Move)
		} else {
			safe = append(safe, turn.Move)
		}
	}
	return safe, fatal
}

// nearestWin returns the fewest moves to undo for the board to be winnable, and the
// plan from there. It returns false if the board never was.
func (g *Game) nearestWin() (undo int, plan sevenseas.Plan, ok bool) {
	for undo := range g.played + 1 {
		if s := g.after(g.played - undo).Solve(); s.Win {
			return undo, s.Plan, true
		}
	}
	return 0, nil, false
}
