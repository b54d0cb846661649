package pin

import (
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/gen"
)

// decidingTurns returns the turns on which b's verdict rests: the first turn of a win's plan,
// or every legal turn of a loss.
func decidingTurns(b sevenseas.Board) []sevenseas.Turn {
	turns := slices.Collect(b.Turns())
	if plan := b.Solve().Plan; plan != nil {
		return slices.DeleteFunc(turns, func(t sevenseas.Turn) bool { return t.Move != plan[0] })
	}
	fatal := slices.DeleteFunc(slices.Clone(turns), func(t sevenseas.Turn) bool { return !t.Caught })
	return append(slices.DeleteFunc(turns, func(t sevenseas.Turn) bool { return t.Caught }), fatal...)
}

// steps returns the boards that b's deciding turns lead to, as inputs. A turn that ends the game has no step.
func steps(b sevenseas.Board) (next []sevenseas.Board) {
	for _, t := range decidingTurns(b) {
		if !t.Caught && !t.After.Won() {
			next = append(next, gen.AsInput(t.After))
		}
	}
	return next
}

// withSteps returns the boards, each followed by its steps, their steps, and so on.
// If a program gets any of those wrong, then one of them is pinned.
func withSteps(boards []sevenseas.Board) (all []sevenseas.Board) {
	seen := map[sevenseas.Board]bool{}
	var add func(sevenseas.Board)
	add = func(b sevenseas.Board) {
		if seen[b] {
			return
		}
		seen[b] = true
		all = append(all, b)
		for _, next := range steps(b) {
			add(next)
		}
	}
	for _, b := range boards {
		add(b)
	}
	return all
}
