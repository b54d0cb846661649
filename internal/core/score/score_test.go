package score

import (
	"slices"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/tally"
)

func TestPointsAreExact(t *testing.T) {
	for counts, want := range map[[4]int]int{
		{10, 10, 4, 10}: 32, {9, 10, 9, 10}: 64, {10, 10, 0, 10}: 0, {0, 10, 0, 10}: 0,
		{1, 3, 0, 0}: 26, {0, 0, 1, 2}: 40, {0, 0, 0, 0}: 80,
	} {
		p := Part{Group: Input}
		p.Wins, p.Losses = tally.Tally{Agree: counts[0], Of: counts[1]}, tally.Tally{Agree: counts[2], Of: counts[3]}
		if got := p.Points(); got != want {
			t.Errorf("%v: got %d, want %d", counts, got, want)
		}
	}
}

func partsOf(wins func(sevenseas.Board) bool) (parts []Part) {
	for _, g := range Groups {
		p := Part{Group: g}
		for _, b := range g.Boards() {
			p.Count(b.Winnable(), wins(b) == b.Winnable())
		}
		parts = append(parts, p)
	}
	return parts
}

func TestEveryFormOfEveryListedFaultCostsPoints(t *testing.T) {
	if got := Of(judge.Accepted, partsOf(sevenseas.Board.Winnable), false).Total; got != Full {
		t.Errorf("a right program gets %d, want %d", got, Full)
	}
	for _, f := range fault.All() {
		for n, form := range f.Forms {
			got := Of(judge.WrongAnswer, partsOf(fault.Model{}.With(form).Wins), false).Total
			if f.ID != "" && got >= Full-ForAccepted {
				t.Errorf("form %d of %s gets %d, want less than %d", n, f.Name(), got, Full-ForAccepted)
			}
		}
	}
}

func TestCountingPiecesEarnsNothingOnTwins(t *testing.T) {
	count := func(b sevenseas.Board, p sevenseas.Piece) int { return len(slices.Collect(b.Cells(p))) }
	for _, g := range Groups[1:4] {
		winsOverLosses := map[[2]int]int{}
		for _, b := range g.Boards() {
			winsOverLosses[[2]int{count(b, sevenseas.Enemy), count(b, sevenseas.Rock)}] += map[bool]int{true: 1, false: -1}[b.Winnable()]
		}
		for pieces, n := range winsOverLosses {
			if n != 0 {
				t.Errorf("%s has %d more wins than losses with %v enemies and rocks", g.Name, n, pieces)
			}
		}
	}
}

type program struct{ score *Score }

func (p program) Score() *Score { return p.score }

func TestAZeroIsWithheldWhereTheRealWorkMayBeUnmarked(t *testing.T) {
	zero, none := program{Of(judge.CompileError, nil, false)}, program{Of(judge.CompileError, nil, true)}
	some := program{Of(judge.WrongAnswer, []Part{{Group: Input}}, true)}
	if zero.score == nil || none.score != nil || some.score.Total != 80 {
		t.Errorf("got %v, %v and %v, want 0, none and 80", zero.score, none.score, some.score)
	}
	if a, b := Best([]program{zero, none}), Best([]program{none, some, some}); a != 1 || b != 1 {
		t.Errorf("got %d and %d as the best, want 1 and 1", a, b)
	}
}
