package diagnose

import (
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/reference"
)

// A Timing is how long some lost boards took a program, and how much there is to search on them.
type Timing struct {
	Lines  int // the lines of play, which a search with no memory visits
	States int // the distinct states, which a search with a memory visits
	Took   time.Duration
}

// A Growth shows that a program's time follows the lines of play, and not the states.
type Growth struct{ ManyLines, ManyStates Timing }

// A Timer runs the program on some boards. It returns the time without start-up, and whether the run finished.
type Timer func([]sevenseas.Board) (took time.Duration, finished bool)

const (
	// noticeable is long enough to stand out from a busy moment.
	noticeable = 150 * time.Millisecond
	// contrast is how many times as long the board with many lines must take.
	contrast = 4
)

// RemembersNothing returns the evidence that a program keeps no memory of states, or nil. The evidence
// is that it is slow on a board with many lines through few states, and quick on boards with more states.
func RemembersNothing(timer Timer) *Growth {
	manyLines, ok := timeManyLines(timer)
	if !ok {
		return nil
	}
	boards, manyStates := boardsWithFewLines(manyLines.States)
	// So short a run may fall on a busy moment, so it gets three tries.
	for range 3 {
		took, finished := timer(boards)
		if finished && contrast*took <= manyLines.Took {
			manyStates.Took = took
			return &Growth{manyLines, manyStates}
		}
	}
	return nil
}

// timeManyLines looks for a board with far more lines than states that takes the program a noticeable
// time. Each board that it tries has a few times the lines of the last, so no run is unbearably long.
func timeManyLines(timer Timer) (Timing, bool) {
	lastLines := 300
	for b, t := range lostBoards {
		if t.Lines <= 5*contrast*t.States || t.Lines <= 2*lastLines || t.Lines >= 6*lastLines {
			continue
		}
		took, finished := timer([]sevenseas.Board{b})
		t.Took = took
		if !finished || took >= noticeable {
			return t, finished
		}
		lastLines = t.Lines
	}
	return Timing{}, false
}

// boardsWithFewLines returns boards that have few lines for their states, and more than so many states in all.
func boardsWithFewLines(states int) (boards []sevenseas.Board, total Timing) {
	for b, t := range lostBoards {
		if total.States > states {
			break
		}
		if t.Lines < 2*t.States && t.States > 10 {
			boards = append(boards, b)
			total.Lines += t.Lines
			total.States += t.States
		}
	}
	return boards, total
}

// lostBoards yields some thousands of lost boards, with their counts of lines and states.
// Lost boards are used because no search can stop early on one.
func lostBoards(yield func(sevenseas.Board, Timing) bool) {
	for n := range 5000 {
		b := gen.Seed(0).Varied(n)
		if b.Winnable() {
			continue
		}
		states := map[reference.State]int{}
		lines := countLines(reference.StateOf(b), states)
		if !yield(b, Timing{Lines: lines, States: len(states)}) {
			return
		}
	}
}

// countLines counts the lines of play from s, of every length, and remembers the count for each state.
func countLines(s reference.State, known map[reference.State]int) int {
	if known[s] == 0 {
		lines := 1
		for m := range sevenseas.Moves() {
			if next, outcome := reference.Play(s, m); outcome == reference.Alive {
				lines += countLines(next, known)
			}
		}
		known[s] = lines
	}
	return known[s]
}
