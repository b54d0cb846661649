package search_test

import (
	"flag"
	"fmt"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/audit"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/engine/cells"
	"github.com/sevenseas/sevenseas/internal/engine/draw"
	"github.com/sevenseas/sevenseas/internal/engine/search"
)

var densities = []struct {
	name string
	draw.Density
}{{"mixed", draw.Mixed}, {"open", draw.Open}, {"crowded", draw.Crowded}, {"rocky", draw.Rocky}, {"choked", draw.Choked}}

func seeded(d draw.Density, n int) []sevenseas.Board {
	boards := make([]sevenseas.Board, n)
	for i := range boards {
		boards[i] = gen.Seed(7).Board(d, i)
	}
	return boards
}

func parse(t *testing.T, text string) sevenseas.Board {
	t.Helper()
	b, err := sevenseas.ParseBoard(text)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

var boardsEach = flag.Int("boards", 20_000, "hold this many boards of each density against the reference")

func TestKernelsAgreeWithTheReference(t *testing.T) {
	for _, d := range densities {
		t.Run(d.name, func(t *testing.T) {
			t.Parallel()
			if err := audit.Check(seeded(d.Density, *boardsEach)); err != nil {
				t.Fatal(err)
			}
		})
	}
}

// Small runs leave every number of lanes to be padded.
func TestSmallRuns(t *testing.T) {
	boards := seeded(draw.Mixed, 300)
	for size := 1; size <= len(boards); size++ {
		if err := audit.Check(boards[:size]); err != nil {
			t.Fatalf("%d boards: %v", size, err)
		}
		boards = boards[size:]
	}
}

func TestABoardWithNoEnemyIsWonIfItHasAShip(t *testing.T) {
	boards := []cells.Pieces{{}, {Ship: cells.Of(70)}, {Enemies: cells.Of(3), Rocks: cells.Of(11)}}
	for _, k := range search.Kernels() {
		for _, goal := range []search.Goal{search.Verdicts, search.Plans} {
			got := search.New(k).Run(boards, goal)
			if got[0].Win() || !got[1].Win() || got[1].Par() != 0 || got[2].Win() {
				t.Errorf("the %s kernel gives %x, want a loss, a win in no moves and a loss", k, got)
			}
		}
	}
}

func BenchmarkSearch(b *testing.B) {
	const runs = 32 // too many boards for the branch predictor to learn
	for _, d := range densities {
		pieces := audit.Pieces(seeded(d.Density, runs*search.MaxBoards))
		for _, k := range search.Kernels() {
			for goal, name := range []string{search.Verdicts: "verdicts", search.Plans: "plans"} {
				b.Run(fmt.Sprint(d.name, "/", k, "/", name), func(b *testing.B) {
					s, boards := search.New(k), 0
					for ; b.Loop(); boards += search.MaxBoards {
						s.Run(pieces[boards%len(pieces):][:search.MaxBoards], search.Goal(goal))
					}
					b.ReportMetric(float64(b.Elapsed())/float64(boards), "ns/board")
					b.ReportMetric(float64(s.Nodes)/float64(boards), "nodes/board")
				})
			}
		}
	}
}
