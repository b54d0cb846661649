package pin

import (
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/story"
)

// An Experiment is a board changed in a way that keeps its verdict. If a program is wrong on the board
// and right on the experiment, then the change matters to the program, though it should not.
type Experiment struct {
	Change Change
	Edge   sevenseas.Move // N, E, S or W, for OffEdge
	Board  sevenseas.Board
}

// A Change is what an experiment does to a board.
type Change uint8

// The changes.
const (
	OffEdge     Change = iota // Every piece moves one cell away from an edge that the game touches.
	LeftToRight               // The board is mirrored.
	TopToBottom
)

// experiments returns those that can be made on b. The edges come first, since a mirror moves
// pieces off an edge too, and so says less.
func experiments(b sevenseas.Board) (all []Experiment) {
	for _, side := range []struct{ edge, away sevenseas.Move }{
		{sevenseas.N, sevenseas.S}, {sevenseas.E, sevenseas.W}, {sevenseas.S, sevenseas.N}, {sevenseas.W, sevenseas.E},
	} {
		if moved, ok := shifted(b, side.away); ok && touches(b, side.edge) {
			all = append(all, Experiment{OffEdge, side.edge, moved})
		}
	}
	images := gen.Mirrors(b)
	return append(all,
		Experiment{Change: LeftToRight, Board: images[1]},
		Experiment{Change: TopToBottom, Board: images[2]})
}

// touches reports whether a piece starts on the edge, or the ship goes there in a turn that decides b.
// An enemy only follows the ship, and so is never the first to reach an edge.
func touches(b sevenseas.Board, edge sevenseas.Move) bool {
	ship, _ := b.Ship()
	cells := append(gen.Removable(b), ship)
	for _, t := range append(decidingTurns(b), story.Turns(b, b.Solve().Plan)...) {
		cells = append(cells, t.To)
	}
	return slices.ContainsFunc(cells, func(c sevenseas.Cell) bool { return !c.Step(edge).OnBoard() })
}

// shifted moves every piece by one cell. Rocks stand in for an edge that the ship leaves, so that it
// gains no first move. It returns false unless the verdict and the plan are kept.
func shifted(b sevenseas.Board, m sevenseas.Move) (sevenseas.Board, bool) {
	moved, ok := gen.Shifted(b, m)
	if !ok {
		return b, false
	}
	ship, _ := b.Ship()
	for other := range sevenseas.Moves() {
		if wall := ship.Step(m).Step(other); wall.OnBoard() && !ship.Step(other).OnBoard() {
			moved, _ = moved.With(wall, sevenseas.Rock) // This cannot fail, since the shift left sea there.
		}
	}
	return moved, slices.Equal(moved.Solve().Plan, b.Solve().Plan)
}

// trials returns the boards whose answers say more about b: its experiments, and b with one piece gone.
func trials(b sevenseas.Board) []sevenseas.Board {
	boards := gen.OneFewer(b)
	for _, e := range experiments(b) {
		boards = append(boards, e.Board)
	}
	return boards
}

// hint returns the first experiment on b that the program has answered rightly, or nil.
func (w *Walk) hint(b sevenseas.Board) *Experiment {
	for _, e := range experiments(b) {
		if w.rightOnAll([]sevenseas.Board{e.Board}) {
			return &e
		}
	}
	return nil
}
