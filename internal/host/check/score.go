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
	groups := suite.Groups
	if k.Input != nil {
		groups = []suite.Group{suite.TheirInput}
	}
	for _, g := range groups {
		part := result.Part{Group: g, Accepted: accepted}
		if !accepted {
			start := k.now()
			k.tally(&part, slices.Collect(limited(k.boardsOf(g), new(scoredBoards))))
			part.Took = k.now().Sub(start)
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

// tally counts the right answers. It tries all the boards in one run, which spares a program that is
// slow to start. If that gives no answers, it tries a few at a time, so that one crash does not cost them all.
func (k *checker) tally(part *result.Part, boards []sevenseas.Board) {
	const few = 25
	answers, run := k.answersOf(boards)
	if answers != nil || len(boards) <= few || run.Asleep {
		count(part, boards, answers)
		part.TimedOut = run.Ending == result.TimedOut
		return
	}
	for some := range slices.Chunk(boards, few) {
		answers = nil
		if !part.TimedOut { // One time-out ends the group, or else a hang would take minutes to score.
			answers, run = k.answersOf(some)
			part.TimedOut = run.Ending == result.TimedOut
		}
		count(part, some, answers)
	}
}

// answersOf runs the boards, and returns an answer for each or none at all.
func (k *checker) answersOf(boards []sevenseas.Board) ([]judge.Answer, result.Run) {
	t, ok := k.run(boards, k.Timeout)
	if !ok {
		return nil, result.Run{}
	}
	if t.run.Ending == result.Crashed { // It may have crashed only after its last answer.
		return newTrial(boards, result.Run{Stdout: t.run.Stdout}).answers(), t.run
	}
	return t.answers(), t.run
}

// count adds the boards to the part. With no answers, all are wrong.
func count(part *result.Part, boards []sevenseas.Board, answers []judge.Answer) {
	for i, b := range boards {
		part.Count(b.Winnable(), answers != nil && !answers[i].Wrong())
	}
}
