package sevenseas_test

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/reference"
)

func between(least, most int) *sevenseas.Range { return &sevenseas.Range{Min: least, Max: most} }

func fill(o sevenseas.Order) (boards []sevenseas.Board, err error) {
	for b, err := range o.Boards() {
		if err != nil {
			return boards, err
		}
		boards = append(boards, b)
	}
	return boards, nil
}

func filled(t *testing.T, o sevenseas.Order) []sevenseas.Board {
	t.Helper()
	boards, err := fill(o)
	if err != nil {
		t.Fatal(err)
	}
	return boards
}

// Users keep seeds in place of files. These sums must never change.
func TestSeedsKeepTheirBytes(t *testing.T) {
	for want, o := range map[string]sevenseas.Order{
		"7951b053f84bd21a": {Count: 3000, Seed: 1},
		"7bf8740edb8bff75": {Count: 200, Seed: 1<<64 - 1, Par: 7},
		"c7f979ae22b28dd4": {
			Count: 500, Seed: 0, Enemies: between(2, 5), Rocks: between(60, 99), Want: sevenseas.WantLoss,
		},
		"d579abb296ae1b16": {Count: 5112, Seed: 42, Enemies: between(1, 1), Rocks: between(0, 0)},
	} {
		if got := fmt.Sprintf("%.8x", sha256.Sum256([]byte(judge.Input(filled(t, o))))); got != want {
			t.Errorf("seed %d: sum %s, want %s", o.Seed, got, want)
		}
	}
}

func TestBoardsAreDistinctAndAsOrdered(t *testing.T) {
	for _, o := range []sevenseas.Order{
		{Count: 5112, Enemies: between(1, 1), Rocks: between(0, 0)}, // every one there is
		{Count: 2000, Enemies: between(2, 5), Rocks: between(3, 7), Want: sevenseas.WantWin},
		{Count: 2000, Enemies: between(9, 9), Want: sevenseas.WantLoss},
		{Count: 300, Par: 6},
	} {
		seen, enemies, rocks := map[sevenseas.Board]bool{}, []int{}, []int{}
		for _, b := range filled(t, o) {
			seen[b] = true
			enemies = append(enemies, strings.Count(b.String(), "E"))
			rocks = append(rocks, strings.Count(b.String(), "#"))
			s := reference.Solve(reference.StateOf(b))
			if o.Want != "" && s.Win != (o.Want == sevenseas.WantWin) || o.Par > 0 && len(s.Plan) != o.Par {
				t.Fatalf("want %q and par %d, got %v:\n%v", o.Want, o.Par, s, b)
			}
		}
		got := [...]sevenseas.Range{
			{Min: slices.Min(enemies), Max: slices.Max(enemies)},
			{Min: slices.Min(rocks), Max: slices.Max(rocks)},
		}
		want := [...]sevenseas.Range{*cmp.Or(o.Enemies, between(1, 9)), *cmp.Or(o.Rocks, between(0, 12))}
		if len(seen) != o.Count || got != want {
			t.Errorf("%d boards of %v, want %d of %v", len(seen), got, o.Count, want)
		}
	}
}

func TestOrdersThatCannotBeFilled(t *testing.T) {
	for want, o := range map[string]sevenseas.Order{
		"at most 7 moves":        {Count: 1, Par: 8},
		"more pieces than cells": {Count: 1, Enemies: between(9, 9), Rocks: between(63, 63)},
		"nothing can sink":       {Count: 1, Enemies: between(1, 1), Rocks: between(0, 0), Want: sevenseas.WantWin},
		"only 5112 different":    {Count: 5113, Enemies: between(1, 1), Rocks: between(0, 0)},
		"has no par":             {Count: 1, Want: sevenseas.WantLoss, Par: 2},
		"1 to 9 enemies":         {Count: 1, Enemies: between(0, 3), Rocks: between(0, 0)},
		`not "wins"`:             {Count: 1, Want: "wins"},
		"from low to high":       {Count: 1, Enemies: between(5, 2)},
		"0 rocks or more":        {Count: 1, Rocks: between(-3, 2)},
		"no board has par -1":    {Count: 1, Par: -1},
		"count must be":          {Count: 10_000_001},
		"such boards were found": {
			Count: 100_000, Enemies: between(2, 2), Rocks: between(0, 0), Want: sevenseas.WantWin,
		},
	} {
		if _, err := fill(o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func BenchmarkParSeven(b *testing.B) {
	for b.Loop() {
		if _, err := fill(sevenseas.Order{Count: 200, Par: 7}); err != nil {
			b.Fatal(err)
		}
	}
}

// plansOf counts the wins of exactly so many moves, by trying every line.
func plansOf(b sevenseas.Board, moves int) (n int) {
	if b.Won() && moves == 0 {
		return 1
	}
	for t := range b.Turns() {
		if moves > 0 {
			n += plansOf(t.After, moves-1)
		}
	}
	return n
}

func TestAUniqueOrderIsTheWinsWithOneShortestPlan(t *testing.T) {
	for _, par := range []int{0, 1, 4} {
		var want, got []sevenseas.Board
		for b, err := range (sevenseas.Order{Count: 200, Seed: 3, Want: sevenseas.WantWin, Par: par}).Boards() {
			if err == nil && plansOf(b, len(b.Solve().Plan)) == 1 {
				want = append(want, b)
			}
		}
		order := sevenseas.Order{Count: len(want), Seed: 3, Want: sevenseas.WantUnique, Par: par}
		for b, err := range order.Boards() {
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, b)
		}
		if !slices.Equal(got, want) {
			t.Errorf("par %d: the boards differ", par)
		}
	}
}
