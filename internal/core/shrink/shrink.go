// Package shrink makes a failing input smaller.
package shrink

import (
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/gen"
)

// Items drops runs of items for as long as what is left fails: halves first, and
// at last single items. It returns a list from which no one item can go.
func Items[T any](items []T, fails func([]T) bool) []T {
	for size, dropped := max(len(items), 2), false; size > 1 || dropped; {
		size, dropped = (size+1)/2, false
		for at := 0; at < len(items); {
			if rest := slices.Concat(items[:at], items[min(at+size, len(items)):]); fails(rest) {
				items, dropped = rest, true
			} else {
				at += size
			}
		}
	}
	return items
}

// Board takes rocks and enemies from b for as long as it fails and has an enemy left.
func Board(b sevenseas.Board, fails func(sevenseas.Board) bool) sevenseas.Board {
	with := func(kept []sevenseas.Cell) sevenseas.Board {
		isKept := func(c sevenseas.Cell) bool { return slices.Contains(kept, c) }
		return gen.Without(b, slices.DeleteFunc(gen.Removable(b), isKept)...)
	}
	return with(Items(gen.Removable(b), func(kept []sevenseas.Cell) bool {
		smaller := with(kept)
		return !smaller.Won() && fails(smaller)
	}))
}
