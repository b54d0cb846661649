package main

import (
	"testing"

	"github.com/sevenseas/sevenseas"
)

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
