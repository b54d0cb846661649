package fault

import "github.com/sevenseas/sevenseas/internal/core/reference"

// A sharing is how one line of play changes the grid for others.
type sharing uint8

const (
	nothingShared          sharing = iota
	wrecksStay                     // A move's wrecks stay in every later line.
	wrecksStayEvenIfCaught         // So do those of a move that gets the ship caught.
	wrecksStayOnlyIfCaught         // The undo is skipped only after such a move.
	wrecksStayForSiblings          // A move's wrecks stay for the later moves from the same state.
	pairsEraseRocks                // The undo writes sea wherever enemies met.
	hitsEraseRocks                 // The undo writes sea wherever an enemy sank.
)

// leftovers are what the lines so far have done to the grid.
type leftovers struct{ wrecks, erased reference.Grid }

// putInto makes those changes to a state's own grid.
func (l *leftovers) putInto(s *reference.State) {
	for row := range s.Rocks {
		s.Wrecks[row] |= l.wrecks[row]
		s.Rocks[row] &^= l.erased[row]
	}
}

// leave notes what is left once the ship has tried going from s to a cell.
func (l *leftovers) leave(how sharing, s *reference.State, to reference.Cell, outcome reference.Outcome) {
	caught := outcome == reference.Caught
	var reached reference.Grid
	for _, e := range s.Enemies.All() {
		at := e.Toward(to)
		met := reached.Has(at)
		reached.Add(at)
		switch {
		case !caught && (how == hitsEraseRocks || how == pairsEraseRocks && met):
			l.erased.Add(at)
			s.Wrecks.Remove(at)
		case !met || s.Rocks.Has(at):
		case !caught && how == wrecksStayForSiblings:
			s.Wrecks.Add(at)
		case !caught && how == wrecksStay, caught && how == wrecksStayOnlyIfCaught, how == wrecksStayEvenIfCaught:
			l.wrecks.Add(at)
		}
	}
}

// handBack takes from s the wrecks that a later state has lost. An undo that erases a wreck does so
// on the one grid, and so for every earlier state of its line too.
func (how sharing) handBack(s, later *reference.State) {
	if how == pairsEraseRocks || how == hitsEraseRocks {
		for row := range s.Wrecks {
			s.Wrecks[row] &= later.Wrecks[row]
		}
	}
}

// SharesGrid reports whether one line of play changes the grid for others.
func (s search) SharesGrid() bool { return s.shares != nothingShared }
