// Package audit holds every kernel of the search against the reference, for the tests.
package audit

import (
	"fmt"
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/reference"
	"github.com/sevenseas/sevenseas/internal/engine/cells"
	"github.com/sevenseas/sevenseas/internal/engine/search"
)

// Check returns the first verdict or plan in which a kernel differs from the reference.
func Check(boards []sevenseas.Board) error {
	for group := range slices.Chunk(boards, search.MaxBoards) {
		pieces := Pieces(group)
		wants := make([]reference.Solution, len(group))
		for i, b := range group {
			wants[i] = reference.Solve(reference.StateOf(b))
		}
		for _, kernel := range search.Kernels() {
			s := search.New(kernel)
			verdicts := slices.Clone(s.Run(pieces, search.Verdicts))
			for i, r := range s.Run(pieces, search.Plans) {
				want := wants[i]
				if verdicts[i].Win() != want.Win || r.Win() != want.Win || !slices.Equal(plan(r), want.Plan) {
					const message = "the %s kernel gives verdict %v, and %v with plan %v; " +
						"the reference gives %v with plan %v:\n%v"
					return fmt.Errorf(message,
						kernel, verdicts[i].Win(), r.Win(), plan(r), want.Win, want.Plan, group[i])
				}
			}
		}
	}
	return nil
}

func plan(r search.Result) sevenseas.Plan { return search.AppendPlan[sevenseas.Move](nil, r) }

// Pieces returns the boards as the search takes them.
func Pieces(boards []sevenseas.Board) []cells.Pieces {
	pieces := make([]cells.Pieces, len(boards))
	for i, b := range boards {
		l := &pieces[i]
		for at := range cells.Index(cells.Count) {
			switch b.At(sevenseas.Cell{Row: at.Row(), Col: at.Col()}) {
			case sevenseas.Ship:
				l.Ship = l.Ship.With(at)
			case sevenseas.Enemy:
				l.Enemies = l.Enemies.With(at)
			case sevenseas.Rock, sevenseas.Wreck:
				l.Rocks = l.Rocks.With(at)
			case sevenseas.Sea:
			}
		}
	}
	return pieces
}
