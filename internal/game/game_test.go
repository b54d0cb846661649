package game

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/gen"
)

func TestHintsWinAtPar(t *testing.T) {
	for par := 1; par <= sevenseas.MaxPar; par++ {
		g, err := New(Shuffled(3, par))
		ok := err == nil
		for ok && !g.Now().Won() {
			undo, plan, winnable := g.nearestWin()
			ok = winnable && undo == 0 && g.play(plan[0]) == nil
		}
		if !ok || g.Par != par || g.played != par {
			t.Errorf("par %d: dealt par %d, and played %d", par, g.Par, g.played)
		}
	}
}

func TestHintUndoesNoMoreThanItMust(t *testing.T) {
	for seed := range gen.Seed(30) {
		g, _ := New(Shuffled(seed, 0))
		for safe, _ := g.Options(); len(safe) > 0; safe, _ = g.Options() {
			if err := g.play(safe[len(safe)-1]); err != nil {
				t.Fatal(err)
			}
		}
		undo, _, _ := g.nearestWin()
		for ; undo > 0 && !g.Now().Winnable(); undo-- {
			Undo(g)
		}
		if undo != 0 || !g.Now().Winnable() {
			t.Errorf("seed %d: the hint is wrong for\n%v", seed, g.Now())
		}
	}
}

func TestSeedsKeepTheirDeals(t *testing.T) {
	sum := sha256.New()
	for par := range sevenseas.MaxPar + 1 {
		for n := range 5 {
			deal, err := Shuffled(9, par)(n)
			fmt.Fprint(sum, deal.Name, deal.Board, err)
		}
	}
	if got, want := fmt.Sprintf("%.8x", sum.Sum(nil)), "c86ff622157440c9"; got != want {
		t.Errorf("sum %s, want %s", got, want)
	}
}

func TestNextCanBeDealtAgain(t *testing.T) {
	g, _ := New(Shuffled(41, 3))
	first := g.Deal
	if again, _ := New(Shuffled(42, 3)); g.next() != nil || g.Deal != again.Deal || g.Board == first.Board {
		t.Errorf("after %v comes %v, want %v", first, g.Deal, again.Deal)
	}
}
