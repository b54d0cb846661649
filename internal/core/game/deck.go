package game

import (
	"errors"
	"fmt"
	"iter"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/gen"
)

// A Deal is a board to play.
type Deal struct {
	Name  string // enough to find the board again
	Board sevenseas.Board
}

// A Deck returns its nth deal, from 0, or why it cannot.
type Deck func(n int) (Deal, error)

// Stack returns a deck of count boards, from the one at index first. It reads
// them afresh for each deal, and so holds none.
func Stack(boards iter.Seq2[sevenseas.Board, error], count, first int) Deck {
	return func(n int) (Deal, error) {
		number := 0
		for b, err := range boards {
			number++
			if err != nil || number > first+n {
				return Deal{fmt.Sprintf("Board %d of %d", number, count), b}, err
			}
		}
		return Deal{}, errors.New("there are no more boards")
	}
}

// Shuffled returns a deck of winnable boards, of any par if that is 0. Each has
// a seed of its own, so that it can be dealt again as the first.
func Shuffled(seed gen.Seed, par int) Deck { return dealt(seed, par, sevenseas.WantWin) }

// Puzzles is [Shuffled] for boards that have exactly one shortest plan.
func Puzzles(seed gen.Seed, par int) Deck { return dealt(seed, par, sevenseas.WantUnique) }

func dealt(seed gen.Seed, par int, want sevenseas.Want) Deck {
	return func(n int) (deal Deal, err error) {
		order := sevenseas.Order{Count: 1, Seed: uint64(seed) + uint64(n), Want: want, Par: par}
		flags := ""
		if par > 0 {
			flags = fmt.Sprint(" --par ", par)
		}
		if want == sevenseas.WantUnique {
			flags += " --unique"
		}
		deal.Name = fmt.Sprint("Seed ", order.Seed)
		if flags != "" {
			deal.Name += " with" + flags
		}
		for deal.Board, err = range order.Boards() {
			break
		}
		return deal, err
	}
}
