package pin

import (
	"slices"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/tally"
)

func TestWhatOtherMovesDoMustBeOnEveryWrongBoard(t *testing.T) {
	for _, c := range []struct {
		kind  TraitKind
		wrong int // of 20
		want  bool
	}{{EnemiesCollide, 19, true}, {OtherMoveLeavesWreck, 19, false}, {OtherMoveLeavesWreck, 20, true}} {
		s := SharedTrait{
			Trait: Trait{Kind: c.kind},
			Wrong: tally.Tally{Agree: c.wrong, Of: 20},
			Right: tally.Tally{Agree: 1, Of: 20},
		}
		if got := s.telling(); got != c.want {
			t.Errorf("%+v is telling: %v, want %v", s, got, c.want)
		}
	}
}

func TestWhatHappensOnEveryWrongBoardOutweighsWhatMostStartWith(t *testing.T) {
	cause := SharedTrait{
		Trait: Trait{Kind: EnemyLaterHitsWreck},
		Wrong: tally.Tally{Agree: 81, Of: 81},
		Right: tally.Tally{Agree: 97, Of: 360},
	}
	companion := SharedTrait{
		Trait: Trait{Kind: NoRock},
		Wrong: tally.Tally{Agree: 75, Of: 81},
		Right: tally.Tally{Agree: 24, Of: 360},
	}
	if cause.weight() <= companion.weight() {
		t.Errorf("the cause weighs %v, want more than its companion's %v", cause.weight(), companion.weight())
	}
}

func TestOneEnemyLeftIsATraitOfLostBoardsOnly(t *testing.T) {
	having := slices.DeleteFunc(slices.Clone(tinyBoards()), func(b sevenseas.Board) bool {
		return !slices.Contains(traitsOf(b), Trait{Kind: OneEnemyIsLeft})
	})
	if len(having) == 0 || slices.ContainsFunc(having, sevenseas.Board.Winnable) {
		t.Errorf("%d boards have it, want some, and all of them lost", len(having))
	}
}
