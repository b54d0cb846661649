package diagnose

import (
	"slices"
	"testing"

	"github.com/sevenseas/sevenseas"
)

func TestWhatOtherMovesDoMustBeOnEveryWrongBoard(t *testing.T) {
	for _, c := range []struct {
		kind  TraitKind
		wrong int // of 20
		want  bool
	}{{EnemiesCollide, 19, true}, {OtherMoveLeavesWreck, 19, false}, {OtherMoveLeavesWreck, 20, true}} {
		if s := (SharedTrait{Trait{Kind: c.kind}, Tally{c.wrong, 20}, Tally{1, 20}}); s.telling() != c.want {
			t.Errorf("%+v", c)
		}
	}
}

func TestWhatHappensOnEveryWrongBoardOutweighsWhatMostStartWith(t *testing.T) {
	cause := SharedTrait{Trait{Kind: EnemyLaterHitsWreck}, Tally{81, 81}, Tally{97, 360}}
	companion := SharedTrait{Trait{Kind: NoRock}, Tally{75, 81}, Tally{24, 360}}
	if cause.weight() <= companion.weight() {
		t.Error(cause.weight(), companion.weight())
	}
}

func TestOneEnemyLeftIsATraitOfLostBoardsOnly(t *testing.T) {
	having := slices.DeleteFunc(slices.Clone(tinyBoards()), func(b sevenseas.Board) bool {
		return !slices.Contains(traitsOf(b), Trait{Kind: OneEnemyIsLeft})
	})
	if len(having) == 0 || slices.ContainsFunc(having, sevenseas.Board.Winnable) {
		t.Errorf("%d boards have it", len(having))
	}
}
