package diagnose

import (
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/story"
)

// experiments returns the boards that show what matters on b: its variants, and those again with walls.
func experiments(b sevenseas.Board) []sevenseas.Board {
	boards := append(variants(b), inland(b)...)
	for _, variant := range boards {
		if alone, ok := walled(variant); ok {
			boards = append(boards, alone)
		}
	}
	return append(boards, gen.OneFewer(b)...)
}

// variants returns b and the boards near it that have its verdict, in as few moves.
func variants(b sevenseas.Board) []sevenseas.Board {
	own, reach := sizeOf(b), 1
	if own.tiny() {
		reach = 2
	}
	return slices.DeleteFunc(append(gen.Nearby(b, reach), b), func(other sevenseas.Board) bool {
		s := sizeOf(other)
		return s.win != own.win || s.moves > own.moves
	})
}

// walled returns a won board with rocks where the ship's other first moves lead, but
// for those that would change the plan's game. It returns false if there are none.
func walled(b sevenseas.Board) (sevenseas.Board, bool) {
	plan, walls := b.Solve().Plan, b
	game := story.Turns(b, plan)
	for t := range b.Turns() {
		more, _ := walls.With(t.To, sevenseas.Rock) // a legal move leads to sea
		if plan != nil && slices.EqualFunc(game, story.Turns(more, plan), func(one, other sevenseas.Turn) bool { return slices.Equal(one.Enemies, other.Enemies) }) {
			walls = more
		}
	}
	return walls, walls != b
}

// inland returns b shifted off the edges, if there is room, with rocks where the ship could not go before.
func inland(b sevenseas.Board) (boards []sevenseas.Board) {
	ship, _ := b.Ship()
	for m := range sevenseas.Moves() {
		shifted, ok := gen.Shifted(b, m)
		for other := range sevenseas.Moves() {
			if ok && !ship.Step(other).OnBoard() {
				var err error
				shifted, err = shifted.With(ship.Step(m).Step(other), sevenseas.Rock)
				ok = err == nil
			}
		}
		if ok && !slices.ContainsFunc(traitsOf(shifted), Trait.atEdge) && shifted.Winnable() == b.Winnable() {
			boards = append(boards, shifted)
		}
	}
	return boards
}
