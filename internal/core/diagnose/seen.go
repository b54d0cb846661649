package diagnose

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/render"
)

// Seen is what can be said of wrong answers with no theory of them.
type Seen struct {
	Blanket Blanket // if there is one, nothing else is filled in

	MissedWins, FalseWins int

	// Of the Mirrored ones, whose mirror image was answered too, the Lopsided had an image answered rightly.
	Mirrored, Lopsided int

	Shared []Trait // the rarest first
}

// A Blanket is one rule that gives every answer, whatever is on the board.
type Blanket uint8

// The blankets.
const (
	NoBlanket Blanket = iota
	AlwaysWin
	AlwaysLoss
	AlwaysWrong
)

func blanketOf(all, wrong []*response) Blanket {
	wins := len(filter(all, func(r *response) bool { return r.Win }))
	switch {
	case len(wrong) < minTests:
		return NoBlanket
	case wins == len(all):
		return AlwaysWin
	case wins == 0:
		return AlwaysLoss
	case len(wrong) == len(all):
		return AlwaysWrong
	}
	return NoBlanket
}

// A Trait is something that every one of those boards has.
type Trait struct {
	Words  string
	Passes float64 // the share that have it, of the like boards answered rightly
}

const (
	minSharing = 5 // fewer boards share much by chance
	maxTraits  = 2
)

func observe(all, wrong []*response) (s Seen) {
	byBoard := map[sevenseas.Board]*response{}
	for _, r := range all {
		byBoard[r.Board] = r
	}
	for _, r := range wrong {
		if r.Win {
			s.FalseWins++
		} else {
			s.MissedWins++
		}
		var mirrored, lopsided int
		for _, b := range gen.Mirrors(r.Board) {
			if image := byBoard[b]; image != nil && image != r {
				mirrored = 1
				if !image.wrong {
					lopsided = 1
				}
			}
		}
		s.Mirrored, s.Lopsided = s.Mirrored+mirrored, s.Lopsided+lopsided
	}
	if len(wrong) >= minSharing {
		// Like boards have a true verdict that some wrong one has.
		s.Shared = shared(wrong, filter(all, func(r *response) bool {
			return !r.wrong && (r.Win && s.MissedWins > 0 || !r.Win && s.FalseWins > 0)
		}))
	}
	return s
}

// A measure is a number that a board has, and the words for having at least n of it.
type measure struct {
	of    func(sevenseas.Board) int
	words func(n int) string
}

func shared(wrong, right []*response) (traits []Trait) {
	for _, m := range measures() {
		least := slices.Min(each(wrong, func(r *response) int { return m.of(r.Board) }))
		if least == 0 || len(right) < minSharing {
			continue
		}
		passes := float64(len(filter(right, func(r *response) bool { return m.of(r.Board) >= least }))) / float64(len(right))
		if passes <= 0.5 {
			traits = append(traits, Trait{m.words(least), passes})
		}
	}
	slices.SortStableFunc(traits, func(a, b Trait) int { return cmp.Compare(a.Passes, b.Passes) })
	return traits[:min(len(traits), maxTraits)]
}

func measures() []measure {
	count := func(b sevenseas.Board, p sevenseas.Piece) int { return len(slices.Collect(b.Cells(p))) }
	atLeast := func(format string) func(int) string { return func(n int) string { return fmt.Sprintf(format, n) } }
	all := []measure{
		{func(b sevenseas.Board) int { return count(b, sevenseas.Enemy) }, atLeast("at least %d enemies")},
		{func(b sevenseas.Board) int { return count(b, sevenseas.Rock) }, func(n int) string { return "at least " + render.Count(n, "rock") }},
		{func(b sevenseas.Board) int { return len(b.Solve().Plan) }, atLeast("a par of %d or more")},
		{func(b sevenseas.Board) int { return count(afterPlan(b), sevenseas.Wreck) }, atLeast("a shortest win that leaves %d or more wrecks")},
	}
	for _, line := range []struct {
		name string
		has  func(sevenseas.Cell) bool
	}{
		{"first row", func(c sevenseas.Cell) bool { return c.Row == 0 }},
		{"last row", func(c sevenseas.Cell) bool { return c.Row == sevenseas.Rows-1 }},
		{"first column", func(c sevenseas.Cell) bool { return c.Col == 0 }},
		{"last column", func(c sevenseas.Cell) bool { return c.Col == sevenseas.Cols-1 }},
	} {
		all = append(all, measure{
			func(b sevenseas.Board) int {
				if ship, _ := b.Ship(); line.has(ship) || slices.ContainsFunc(gen.Removable(b), line.has) {
					return 1
				}
				return 0
			},
			func(int) string { return "a piece on the " + line.name },
		})
	}
	return all
}

func afterPlan(b sevenseas.Board) sevenseas.Board {
	for _, m := range b.Solve().Plan {
		turn, _ := b.Play(m) // a plan's moves are legal
		b = turn.After
	}
	return b
}
