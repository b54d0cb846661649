package gen

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/judge"
	"github.com/sevenseas/sevenseas/internal/reference"
)

func fill(t *testing.T, o *Order) []sevenseas.Board {
	t.Helper()
	boards, err := o.Fill()
	if err != nil {
		t.Fatal(err)
	}
	return slices.Collect(boards)
}

// Users keep seeds in place of files. These sums must never change.
func TestSeedsKeepTheirBytes(t *testing.T) {
	for want, o := range map[string]*Order{
		"7951b053f84bd21a": {Count: 3000, Seed: 1, Density: Mixed},
		"7bf8740edb8bff75": {Count: 200, Seed: 1<<64 - 1, Density: Mixed, Par: 7},
		"c7f979ae22b28dd4": {Count: 500, Seed: 0, Density: Density{Range{2, 5}, Range{60, 99}}, Want: Loss},
		"d579abb296ae1b16": {Count: 5112, Seed: 42, Density: Density{Range{1, 1}, Range{0, 0}}},
	} {
		if got := fmt.Sprintf("%.8x", sha256.Sum256([]byte(judge.Input(fill(t, o))))); got != want {
			t.Errorf("seed %d: sum %s, want %s", o.Seed, got, want)
		}
	}
}

func TestSequencesKeepTheirBytes(t *testing.T) {
	for want, sequence := range map[string]func(Seed, int) sevenseas.Board{
		"58898591418f3337": Seed.Varied,
		"3995fe14865f6602": Seed.Cramped,
	} {
		var boards []sevenseas.Board
		for _, seed := range []Seed{0, 1, 1<<64 - 1} {
			for n := range 1000 {
				boards = append(boards, sequence(seed, n))
			}
		}
		if got := fmt.Sprintf("%.8x", sha256.Sum256([]byte(judge.Input(boards)))); got != want {
			t.Errorf("sum %s, want %s", got, want)
		}
	}
}

func TestBoardsAreDistinctAndAsOrdered(t *testing.T) {
	for _, o := range []*Order{
		{Count: 5112, Density: Density{Range{1, 1}, Range{0, 0}}}, // every one there is
		{Count: 2000, Density: Density{Range{2, 5}, Range{3, 7}}, Want: Win},
		{Count: 2000, Density: Crowded, Want: Loss},
		{Count: 300, Density: Mixed, Par: 6},
	} {
		seen, enemies, rocks := map[sevenseas.Board]bool{}, []int{}, []int{}
		for _, b := range fill(t, o) {
			seen[b] = true
			enemies, rocks = append(enemies, strings.Count(b.String(), "E")), append(rocks, strings.Count(b.String(), "#"))
			s := reference.Rules{}.Solve(reference.Parse(b.String()))
			if o.Want != "" && s.Win != (o.Want == Win) || o.Par > 0 && len(s.Plan) != o.Par {
				t.Fatalf("want %q and par %d, got %v:\n%v", o.Want, o.Par, s, b)
			}
		}
		got := Density{Range{slices.Min(enemies), slices.Max(enemies)}, Range{slices.Min(rocks), slices.Max(rocks)}}
		if len(seen) != o.Count || got != o.Density {
			t.Errorf("%d boards of %v, want %d of %v", len(seen), got, o.Count, o.Density)
		}
	}
}

func TestOrdersThatCannotBeFilled(t *testing.T) {
	lone := Density{Range{1, 1}, Range{0, 0}}
	for want, o := range map[string]*Order{
		"at most 7 moves":        {Count: 1, Density: Mixed, Par: 8},
		"more pieces than cells": {Count: 1, Density: Density{Range{9, 9}, Range{63, 63}}},
		"nothing can sink":       {Count: 1, Density: lone, Want: Win},
		"only 5112 different":    {Count: 5113, Density: lone},
		"has no par":             {Count: 1, Density: Mixed, Want: Loss, Par: 2},
		"1 to 9 enemies":         {Count: 1, Density: Density{Range{0, 3}, Range{}}},
		"count must be":          {Count: MaxCount + 1, Density: Mixed},
		"such boards were found": {Count: 100_000, Density: Density{Range{2, 2}, Range{0, 0}}, Want: Win},
	} {
		if _, err := o.Fill(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func BenchmarkParSeven(b *testing.B) {
	for b.Loop() {
		if _, err := (&Order{Count: 200, Density: Mixed, Par: 7}).Fill(); err != nil {
			b.Fatal(err)
		}
	}
}
