package diagnose

import (
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/reference"
)

// A Work is how long some lost boards took a program, and how much there is to search on them.
type Work struct {
	Lines  int // of play: what a search with no memory visits
	States int // what a search with one visits
	Took   time.Duration
}

// A Growth shows that a program's time follows the lines of play, and not the states.
type Growth struct{ ManyLines, ManyStates Work }

// A Timer runs the program on some boards, and returns its time without start-up, if it finishes.
type Timer func([]sevenseas.Board) (took time.Duration, finished bool)

// RemembersNothing returns the evidence that a program keeps no memory of states, or nil.
func RemembersNothing(timed Timer) *Growth {
	const (
		enough   = 150 * time.Millisecond // to stand out from a busy moment
		contrast = 4
	)
	// Each board that is run has a few times the lines of the last, so the first that is slow is still bearable.
	var g Growth
	for b, w := range lostBoards {
		if last := max(g.ManyLines.Lines, 300); w.Lines > 5*contrast*w.States && 2*last < w.Lines && w.Lines < 6*last {
			took, finished := timed([]sevenseas.Board{b})
			if g.ManyLines = (Work{w.Lines, w.States, took}); !finished {
				return nil
			} else if took >= enough {
				break
			}
		}
	}
	if g.ManyLines.Took < enough {
		return nil
	}

	var boards []sevenseas.Board
	for b, w := range lostBoards {
		if g.ManyStates.States > g.ManyLines.States {
			break
		}
		if w.Lines < 2*w.States && w.States > 10 {
			boards, g.ManyStates.Lines, g.ManyStates.States = append(boards, b), g.ManyStates.Lines+w.Lines, g.ManyStates.States+w.States
		}
	}
	for range 3 { // a busy moment may fall on so short a run
		took, finished := timed(boards)
		if g.ManyStates.Took = took; finished && contrast*took <= g.ManyLines.Took {
			return &g
		}
	}
	return nil
}

// lostBoards yields some thousands, with their work. Any search must go through all of a lost board.
func lostBoards(yield func(sevenseas.Board, Work) bool) {
	for n := range 5000 {
		if b := gen.Seed(0).Varied(n); !b.Winnable() {
			lines := map[reference.State]int{}
			if all := countLines(reference.StateOf(b), lines); !yield(b, Work{Lines: all, States: len(lines)}) {
				return
			}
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
