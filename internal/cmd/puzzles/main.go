// Puzzles searches for the second ladder, and prints its boards, the easiest first.
// People's progress names those boards, so a released ladder never changes.
//
//	go run ./internal/cmd/puzzles
package main

import (
	"cmp"
	"fmt"
	"log"
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/game"
	"github.com/sevenseas/sevenseas/internal/core/gen"
)

// Each idea gets a puzzle of each of these pars.
var pars = []int{3, 3, 4, 4, 5, 6}

type puzzle struct {
	board sevenseas.Board
	idea  string
}

func main() {
	all, err := ladder()
	if err != nil {
		log.Fatal(err)
	}
	for _, p := range all {
		fmt.Printf("{%q, %s}, // %d\n", game.CodeOf(p.board), p.idea, difficulty(p.board))
	}
}

func ladder() (all []puzzle, err error) {
	for _, i := range ideas {
		for _, par := range pars {
			b, err := find(i, par, uint64(len(all)))
			if err != nil {
				return nil, err
			}
			all = append(all, puzzle{b, i.name})
		}
	}
	slices.SortStableFunc(all, func(a, b puzzle) int { return cmp.Compare(difficulty(a.board), difficulty(b.board)) })
	return all, nil
}

// find returns the seed's first small board that has the idea, no rock to spare, and some choices to make.
func find(i idea, par int, seed uint64) (sevenseas.Board, error) {
	order := sevenseas.Order{
		Count: 1_000_000, Seed: seed, Want: sevenseas.WantUnique, Par: par,
		Enemies: &sevenseas.Range{Min: 2, Max: 5}, Rocks: &sevenseas.Range{Max: 2},
	}
	for b, err := range order.Boards() {
		if err != nil {
			return b, err
		}
		if !i.in(b, turnsOf(b)) || difficulty(b) < 2<<par {
			continue
		}
		spare := func(c sevenseas.Cell) bool { return slices.Equal(gen.Without(b, c).Solve().Plan, b.Solve().Plan) }
		if rocks := slices.Collect(b.Cells(sevenseas.Rock)); !slices.ContainsFunc(rocks, spare) {
			return b, nil
		}
	}
	return sevenseas.Board{}, fmt.Errorf("no board of par %d has the idea %s", par, i.name)
}
