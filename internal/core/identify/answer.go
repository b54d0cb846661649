package identify

import (
	"hash/maphash"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/reference"
	"github.com/sevenseas/sevenseas/internal/engine/draw"
)

// An answer is a [judge.Answer] with the facts about its board that are needed again and again.
type answer struct {
	judge.Answer
	index  int // its place among all the answers
	lot    int // a random number; a sample takes the answers with the lowest
	state  reference.State
	truth  reference.Solution
	pieces int       // the number of rocks and enemies
	twins  []*answer // set by findTwins
}

// solveAll solves the boards of the first MaxAnswers answers, and drops any repeat of a board.
func solveAll(answers []judge.Answer) (all []*answer) {
	answers = answers[:min(len(answers), MaxAnswers)]
	seen := make(map[sevenseas.Board]bool, len(answers))
	dice := draw.NewDice(0, 0)
	for _, a := range answers {
		if seen[a.Board] {
			continue
		}
		seen[a.Board] = true
		solved := a.Board.Solve()
		all = append(all, &answer{
			Answer: a,
			index:  len(all),
			lot:    dice.Roll(0, 1<<30),
			state:  reference.StateOf(a.Board),
			truth:  reference.Solution{Win: solved.Win, Plan: solved.Plan},
			pieces: len(gen.Removable(a.Board)),
		})
	}
	return all
}

// predictedBy reports whether the model answers a's board as the program did.
func (a *answer) predictedBy(m fault.Model) bool { return m.Solve(a.state).Win == a.Win }

// isWrong reports whether the answer differs from the true verdict.
func isWrong(a *answer) bool { return a.Win != a.truth.Win }

// callsWin reports whether the program called the board a win.
func callsWin(a *answer) bool { return a.Win }

// filter returns the answers that keep accepts, in a new slice.
func filter(answers []*answer, keep func(*answer) bool) (kept []*answer) {
	for _, a := range answers {
		if keep(a) {
			kept = append(kept, a)
		}
	}
	return kept
}

// findTwins links each answer to those for its board's twins, which are the board's mirror images
// and the boards that differ from it in one piece.
func findTwins(all []*answer) {
	byBoard := make(map[sevenseas.Board]*answer, len(all))
	// Two boards differ in one piece if they share a core, as gen.Cores defines it.
	// The key is the core's hash, since whole boards would make the map three times as large.
	byCore := make(map[uint64][]*answer, 8*len(all))
	seed := maphash.MakeSeed()
	for _, a := range all {
		byBoard[a.Board] = a
		for b := range gen.Cores(a.Board) {
			core := maphash.Comparable(seed, b)
			for _, twin := range byCore[core] {
				link(a, twin)
			}
			byCore[core] = append(byCore[core], a)
		}
	}
	for _, a := range all {
		for _, image := range gen.Mirrors(a.Board) {
			if twin := byBoard[image]; twin != nil && twin != a {
				a.twins = append(a.twins, twin)
			}
		}
	}
}

// link makes each of two answers a twin of the other.
func link(a, b *answer) {
	a.twins = append(a.twins, b)
	b.twins = append(b.twins, a)
}
