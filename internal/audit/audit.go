// Package audit looks inside the search for the tests and the developers'
// commands: it holds every kernel against the reference, and counts nodes.
package audit

import (
	"fmt"
	"slices"
	"sync"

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

// Nodes returns how many nodes the search expands for the boards.
func Nodes(goal search.Goal, boards ...sevenseas.Board) int {
	s := searches.Get().(*search.Search)
	defer searches.Put(s)
	s.Nodes = 0
	s.Run(Pieces(boards), goal)
	return s.Nodes
}

// Making a search's queues takes longer than solving even the hardest board.
var searches = sync.Pool{New: func() any { return search.New(search.Kernels()[0]) }}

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
