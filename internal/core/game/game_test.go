package game

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/suite"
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
	if again, _ := New(Shuffled(42, 3)); g.turnTo(1) != nil || g.Deal != again.Deal || g.Board == first.Board {
		t.Errorf("after %v comes %v, want %v", first, g.Deal, again.Deal)
	}
}

func TestABoardIsAsItWasLeft(t *testing.T) {
	g, _ := New(Shuffled(41, 3))
	var left []sevenseas.Board
	for range 2 {
		Move(g.Board.Solve().Plan[0])(g)
		left = append(left, g.Now())
		Next(g)
	}
	Previous(g)
	Previous(g)
	if g.Now() != left[0] || Next(g) != "" || g.Now() != left[1] {
		t.Errorf("back and forth leads to\n%v", g.Now())
	}
}

func TestTheLadderClimbsThroughEveryPar(t *testing.T) {
	par := 1
	for i, level := range Ladder() {
		b, err := level.Code.Board()
		next := len(b.Solve().Plan)
		if err != nil || CodeOf(b) != level.Code || next != par && next != par+1 {
			t.Errorf("level %d has par %d, after %d", i+1, next, par)
		}
		par = next
	}
	if par != sevenseas.MaxPar {
		t.Errorf("it ends at par %d", par)
	}
}

func TestLinksAndDaysKeepTheirBoards(t *testing.T) {
	if b, err := Code("c7-b2d3-d2c4").Board(); err != nil || b != suite.Sample()[0] {
		t.Errorf("%v\n%v", err, b)
	}
	if deal, err := Daily(2026, 12, 26)(0); err != nil || CodeOf(deal.Board) != "b3-f5a7h8g9-e1c2d4b5a9" {
		t.Errorf("%v, %v", CodeOf(deal.Board), err)
	}
}

// Stored progress names the ladder's boards by their codes.
func TestTheLadderKeepsItsBoards(t *testing.T) {
	var codes []Code
	for _, level := range Ladder()[:12] {
		codes = append(codes, level.Code)
	}
	if got := fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, codes))); got != "1f2e9acc3a95c235" {
		t.Errorf("sum %s of %v", got, codes)
	}
}

func FuzzCode(f *testing.F) {
	codes := []string{"c7-b2d3-d2c4", "", "--a1", "a1a2-b2", "a1-a1", "a1-b", "a1-b2--c3", "a1-b1b2b3b4b5b6b7b8b9c1"}
	for _, code := range codes {
		f.Add(code)
	}
	f.Fuzz(func(t *testing.T, text string) {
		b, err := Code(text).Board()
		again, _ := CodeOf(b).Board()
		if err == nil && (again != b || len(CodeOf(b)) != len(strings.TrimRight(text, "-"))) {
			t.Errorf("%q reads as %q", text, CodeOf(b))
		}
	})
}
