package fault

import (
	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/reference"
)

// Stay is the move that the true game lacks.
const Stay = sevenseas.NW + 1

// shipRules are what a model gets wrong about the ship's move.
type shipRules struct {
	stays   bool       // The ship may stand still.
	missing [Stay]bool // The ship lacks these moves.

	margins            [4]int8 // Each edge has so many lines of sea beyond it, or -1 if the edge itself is barred.
	wrapRows, wrapCols bool
	spills             bool // Wrapping sideways also changes the row, as in a flat array.

	ontoRocks, ontoWrecks bool
	crushes               bool // The rock or wreck is gone once the ship has been on it.
	rams                  bool // The ship may move onto an enemy, which sinks.
	ramWrecks             bool // That enemy leaves a wreck.

	winsWhen     deadEnd // A ship in this dead end has won.
	winNeedsMove bool    // A win counts only if the ship could move again.
}

// An edge is a side of the board.
type edge uint8

const (
	north edge = iota
	east
	south
	west
)

// step returns the cell that a move leads to, and whether the model has that move and that cell.
func (r *shipRules) step(from reference.Cell, m sevenseas.Move) (to reference.Cell, ok bool) {
	const rows, cols = sevenseas.Rows, sevenseas.Cols
	to, ok = from, r.stays
	if m != Stay {
		to, ok = from.Step(m), !r.missing[m]
	}
	if r.wrapCols {
		col := (to.Col + cols) % cols
		if r.spills {
			to.Row += (to.Col - col) / cols
		}
		to.Col = col
	}
	if r.wrapRows {
		to.Row = (to.Row + rows) % rows
	}
	return to, ok &&
		-r.margins[north] <= to.Row && to.Row < rows+r.margins[south] &&
		-r.margins[west] <= to.Col && to.Col < cols+r.margins[east]
}

// open reports whether what is on a cell lets the ship in.
func (r *shipRules) open(s *reference.State, to reference.Cell) bool {
	switch {
	case s.Rocks.Has(to):
		return r.ontoRocks
	case s.Wrecks.Has(to):
		return r.ontoWrecks
	}
	return r.rams || s.Enemies.Count(to) == 0
}

// enter moves the ship onto an open cell.
func (r *shipRules) enter(s *reference.State, to reference.Cell) {
	s.Ship = to
	if r.crushes {
		clearCell(s, to)
	}
	if r.rams && s.Enemies.Count(to) > 0 {
		sink(&s.Enemies, to)
		if r.ramWrecks {
			s.Wrecks.Add(to)
		}
	}
}

// A deadEnd is a way for the ship to have no move. Programs differ on which counts.
type deadEnd uint8

const (
	never      deadEnd = iota
	walledIn           // There are rocks, wrecks and edges all round.
	trapped            // There is no legal move.
	checkmated         // There is no move that the ship survives.
)

// is reports whether the ship is in such a dead end, by the model's rules.
func (m *Model) is(p deadEnd, s *reference.State) bool {
	if p == never {
		return false
	}
	bare := reference.State{Rocks: s.Rocks, Wrecks: s.Wrecks}
	for move := range Stay + 1 {
		switch to, ok := m.step(s.Ship, move); {
		case !ok:
		case p == walledIn && m.open(&bare, to), p == trapped && m.open(s, to):
			return false
		case p == checkmated:
			if _, outcome := m.Play(*s, move); outcome == reference.Alive {
				return false
			}
		}
	}
	return true
}
