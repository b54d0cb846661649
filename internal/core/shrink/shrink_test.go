package shrink

import (
	"slices"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/gen"
)

// 0 can go only once 9 has, which takes a second round of single items.
func TestNoOneItemIsLeftThatCanGo(t *testing.T) {
	got := Items([]int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}, func(s []int) bool {
		has := func(n int) bool { return slices.Contains(s, n) }
		return has(1) && has(8) && (has(0) || !has(9))
	})
	if !slices.Equal(got, []int{1, 8}) {
		t.Error(got)
	}
}

func TestABoardKeepsAnEnemy(t *testing.T) {
	b := Board(gen.Seed(1).Varied(2), func(sevenseas.Board) bool { return true })
	if pieces := gen.Removable(b); len(pieces) != 1 || b.At(pieces[0]) != sevenseas.Enemy {
		t.Error(b)
	}
}
