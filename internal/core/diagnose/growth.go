package diagnose

import (
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/reference"
)

// An extent is how much there is to search on a lost board.
type extent struct {
	sequences int // A search with no memory visits each sequence of moves.
	states    int // A search with a memory visits each distinct state.
}

// A Timer runs the program on some boards. It returns the time without start-up, and whether the run finished.
type Timer func([]sevenseas.Board) (took time.Duration, finished bool)

const (
	// noticeable is long enough to stand out from a busy moment.
	noticeable = 150 * time.Millisecond
	// contrast is how many times as long the board with many sequences must take.
	contrast = 4
)

// RemembersNothing reports whether a program's times show that it keeps no memory of states. They do if it is
// slow on a board with many sequences of moves through few states, and quick on boards with more states.
func RemembersNothing(timer Timer) bool {
	states, slow, ok := timeManySequences(timer)
	if !ok {
		return false
	}
	boards := boardsWithFewSequences(states)
	// So short a run may fall on a busy moment, so it gets three tries.
	for range 3 {
		if quick, finished := timer(boards); finished && contrast*quick <= slow {
			return true
		}
	}
	return false
}

// timeManySequences looks for a board with far more sequences than states that takes the program a noticeable
// time. Each board that it tries has a few times the sequences of the last, so no run is unbearably long.
func timeManySequences(timer Timer) (states int, took time.Duration, ok bool) {
	last := 300
	for b, e := range lostBoards {
		if e.sequences <= 5*contrast*e.states || e.sequences <= 2*last || e.sequences >= 6*last {
			continue
		}
		took, finished := timer([]sevenseas.Board{b})
		if !finished || took >= noticeable {
			return e.states, took, finished
		}
		last = e.sequences
	}
	return 0, 0, false
}

// boardsWithFewSequences returns boards that have few sequences for their states, and more than so many states in all.
func boardsWithFewSequences(states int) (boards []sevenseas.Board) {
	for b, e := range lostBoards {
		if states < 0 {
			break
		}
		if e.sequences < 2*e.states && e.states > 10 {
			boards = append(boards, b)
			states -= e.states
		}
	}
	return boards
}

// lostBoards yields some thousands of lost boards. They are used because no search can stop early on one.
func lostBoards(yield func(sevenseas.Board, extent) bool) {
	for n := range 5000 {
		b := gen.Seed(0).Varied(n)
		if b.Winnable() {
			continue
		}
		states := map[reference.State]int{}
		sequences := countSequences(reference.StateOf(b), states)
		if !yield(b, extent{sequences, len(states)}) {
			return
		}
	}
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
