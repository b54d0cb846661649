package check

import (
	"iter"
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/core/suite"
)

// scoredBoards is how many of a group's boards count, from the first. That is enough to reach every case.
const scoredBoards = 200

// score runs the program on each group, unless it has been accepted on every board.
// If the user gave an input, that is the only group.
func (k *checker) score(accepted bool) (parts []result.Part) {
	groups := []suite.Group{suite.TheSample, suite.Rules, suite.LongWins, suite.Random, suite.Speed}
	if k.Input != nil {
		groups = []suite.Group{suite.TheirInput}
	}
	for _, g := range groups {
		part := result.Part{Group: g, Accepted: accepted}
		if !accepted {
			k.tally(&part, slices.Collect(limited(k.boardsOf(g), scoredBoards)))
		}
		parts = append(parts, part)
	}
	return parts
}

// boardsOf yields the boards of a group, in the order in which they are scored.
func (k *checker) boardsOf(g suite.Group) iter.Seq[sevenseas.Board] {
	if k.Input != nil {
		return k.inputBoards
	}
	return slices.Values(suiteBoards().byGroup[g])
}

// tally counts the right answers. Its runs are of one size, whatever the program's speed, so
// that a program that leaks state or crashes scores the same each time.
func (k *checker) tally(part *result.Part, boards []sevenseas.Board) {
	const perRun = 25
	timedOut := false
	for some := range slices.Chunk(boards, perRun) {
		var answers []judge.Answer
		// One time-out ends the group, or else a hang would take minutes to score.
		if !timedOut {
			t, ok := k.run(some, k.Timeout)
			if !ok {
				return
			}
			timedOut = t.Verdict == judge.TimeLimit
			if t.run.Ending == result.Crashed {
				// It may have crashed only after its last answer, so read what it printed.
				t = newTrial(some, result.Run{Stdout: t.run.Stdout})
			}
			answers = t.answers()
		}
		for i, b := range some {
			part.Count(b.Winnable(), answers != nil && !answers[i].Wrong())
		}
	}
}
