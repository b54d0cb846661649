package diagnose

import (
	"slices"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/reference"
)

// These limits decide whether a program is said to remember nothing. TestTimeTellsWhetherStatesAreRemembered needs each.
const (
	// noticeable is a time that is long enough to stand out from the noise in a run's start-up.
	noticeable = 150 * time.Millisecond
	// contrast is how many times as much of something counts as far more.
	contrast = 4
)

// A Timer runs the program on some boards. It returns the time without start-up, and whether the run finished.
type Timer func([]sevenseas.Board) (took time.Duration, finished bool)

// RemembersNothing reports whether a program's times show that it keeps no memory of states. They do if it is
// slow on a board with many sequences of moves through few states, and quick on boards with more states.
func RemembersNothing(timer Timer) bool {
	wasteful, plain := lostBoards()
	last := 0
	for _, b := range wasteful {
		// Each board that is tried has a few times the sequences of the last, so no run is unbearably long.
		if b.sequences < contrast*last {
			continue
		}
		last = b.sequences
		slow, finished := timer([]sevenseas.Board{b.Board})
		if !finished {
			return false
		}
		if slow >= noticeable {
			quick, finished := timer(withStates(plain, b.states))
			return finished && contrast*quick <= slow
		}
	}
	return false
}

// A lostBoard is one on which no search can stop early.
type lostBoard struct {
	sevenseas.Board
	sequences int // A search with no memory visits each sequence of moves.
	states    int // A search with a memory visits each distinct state.
}

// lostBoards returns some on which a memory saves nearly all the work, with the fewest sequences first,
// and some on which it saves less than half.
func lostBoards() (wasteful, plain []lostBoard) {
	for n := range 5000 {
		b := gen.Seed(0).Varied(n)
		if b.Winnable() {
			continue
		}
		known := map[reference.State]int{}
		switch sequences := countSequences(reference.StateOf(b), known); {
		case sequences < 2*len(known):
			plain = append(plain, lostBoard{b, sequences, len(known)})
		case sequences > contrast*contrast*len(known):
			wasteful = append(wasteful, lostBoard{b, sequences, len(known)})
		}
	}
	slices.SortStableFunc(wasteful, func(a, b lostBoard) int { return a.sequences - b.sequences })
	slices.SortStableFunc(plain, func(a, b lostBoard) int { return b.states - a.states })
	return wasteful, plain
}

// withStates returns the first of the boards that have so many states between them.
func withStates(all []lostBoard, states int) (boards []sevenseas.Board) {
	for i := 0; i < len(all) && states > 0; i++ {
		boards, states = append(boards, all[i].Board), states-all[i].states
	}
	return boards
}

// countSequences counts the sequences of moves from s, of every length, and remembers the count for each state.
func countSequences(s reference.State, known map[reference.State]int) int {
	if known[s] == 0 {
		count := 1
		for m := range sevenseas.Moves() {
			if next, outcome := reference.Play(s, m); outcome == reference.Alive {
				count += countSequences(next, known)
			}
		}
		known[s] = count
	}
	return known[s]
}
