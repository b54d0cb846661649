package pin

import (
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/story"
)

// experiments returns boards whose answers show which parts of b matter. They are b's variants,
// b moved inland, each of those with walls, and b with one piece gone.
func experiments(b sevenseas.Board) []sevenseas.Board {
	boards := append(variants(b), inland(b)...)
	for _, variant := range boards {
		if alone, ok := walled(variant); ok {
			boards = append(boards, alone)
		}
	}
	return append(boards, gen.OneFewer(b)...)
}

// variants returns b and the boards near it that have its verdict and take no more moves.
func variants(b sevenseas.Board) []sevenseas.Board {
	own := sizeOf(b)
	reach := 1
	if own.tiny() {
		reach = 2
	}
	return slices.DeleteFunc(append(gen.Nearby(b, reach), b), func(other sevenseas.Board) bool {
		s := sizeOf(other)
		return s.win != own.win || s.moves > own.moves
	})
}

// walled puts rocks where the ship's other first moves lead, so that a won board has fewer moves to try.
// It leaves out any rock that would change the winning game, and returns false if it adds none.
func walled(b sevenseas.Board) (sevenseas.Board, bool) {
	plan := b.Solve().Plan
	if plan == nil {
		return b, false
	}
	sameEnemies := func(one, other sevenseas.Turn) bool { return slices.Equal(one.Enemies, other.Enemies) }
	game := story.Turns(b, plan)
	walls := b
	for t := range b.Turns() {
		more, _ := walls.With(t.To, sevenseas.Rock) // This cannot fail, since a legal move leads to sea.
		if slices.EqualFunc(game, story.Turns(more, plan), sameEnemies) {
			walls = more
		}
	}
	return walls, walls != b
}

// inland returns each shift of b by one cell that takes every vessel off the edges and keeps the verdict.
// Rocks stand in for the edge beside the ship, so that it gains no move.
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
