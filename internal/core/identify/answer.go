package identify

import (
	"math/rand/v2"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/reference"
)

// An answer is a [judge.Answer] with the facts about its board that are needed again and again.
type answer struct {
	judge.Answer
	index int // This is its place among the answers as they were given.
	state reference.State
	truth reference.Solution
}

// solveAll solves the boards of the first MaxAnswers answers, and drops any repeat of a board.
// It shuffles them, always in the same way, so that the first few are a fair sample.
func solveAll(answers []judge.Answer) (all []*answer) {
	seen := map[sevenseas.Board]bool{}
	for _, a := range answers[:min(len(answers), MaxAnswers)] {
		if !seen[a.Board] {
			seen[a.Board] = true
			solved := a.Board.Solve()
			all = append(all, &answer{a, len(all), reference.StateOf(a.Board), reference.Solution{Win: solved.Win, Plan: solved.Plan}})
		}
	}
	rand.New(rand.NewPCG(0, 0)).Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all
}

func isWrong(a *answer) bool { return a.Win != a.truth.Win }

// filter returns the answers that keep accepts, in a new slice.
func filter(answers []*answer, keep func(*answer) bool) (kept []*answer) {
	for _, a := range answers {
		if keep(a) {
			kept = append(kept, a)
		}
	}
	return kept
}
