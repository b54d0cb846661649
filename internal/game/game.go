// Package game is a game in progress, with the commands and the words that its front ends share.
package game

import "github.com/sevenseas/sevenseas"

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
	return g, g.next()
}

// next starts on the next deal. If there is none, the game stays as it is.
func (g *Game) next() error {
	deal, err := g.deck(g.dealt)
	if err == nil {
		*g = Game{Deal: deal, Par: len(deal.Board.Solve().Plan), deck: g.deck, dealt: g.dealt + 1}
	}
	return err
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
