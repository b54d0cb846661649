package search_test

import (
	"flag"
	"iter"
	"slices"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/audit"
)

// everyBoard yields each board of exactly so many pieces, once.
func everyBoard(pieces int) iter.Seq[sevenseas.Board] {
	return func(yield func(sevenseas.Board) bool) {
		// place puts the other pieces on the given cells in every way.
		var place func(ship sevenseas.Cell, enemies, rocks, free []sevenseas.Cell) bool
		place = func(ship sevenseas.Cell, enemies, rocks, free []sevenseas.Cell) bool {
			if 1+len(enemies)+len(rocks) == pieces {
				b, err := sevenseas.NewBoard(ship, enemies, rocks)
				return err != nil || yield(b) // no enemy, or a piece on the ship, is no board
			}
			for i, c := range free {
				rest := free[i+1:]
				if !place(ship, append(enemies, c), rocks, rest) || !place(ship, enemies, append(rocks, c), rest) {
					return false
				}
			}
			return true
		}
		cells := slices.Collect(sevenseas.Board{}.Cells(sevenseas.Sea))
		for _, ship := range cells {
			if !place(ship, nil, nil, cells) {
				return
			}
		}
	}
}

func TestEveryBoardMissesAndRepeatsNone(t *testing.T) {
	// After the ship: any cells, each an enemy or a rock, but not all rocks.
	for pieces, want := range map[int]int{2: 72 * 71, 3: 72 * (71 * 70 / 2) * 3} {
		seen, yielded := map[sevenseas.Board]bool{}, 0
		for b := range everyBoard(pieces) {
			seen[b] = true
			yielded++
		}
		if yielded != want || len(seen) != want {
			t.Errorf("%d pieces: %d boards, %d distinct, want %d", pieces, yielded, len(seen), want)
		}
	}
}

var mostPieces = flag.Int("pieces", 2, "hold every board of up to this many pieces, ship included, against the reference")

func TestKernelsAgreeOnEverySmallBoard(t *testing.T) {
	for pieces := 2; pieces <= *mostPieces; pieces++ {
		if err := audit.Check(slices.Collect(everyBoard(pieces))); err != nil {
			t.Fatal(err)
		}
	}
}
