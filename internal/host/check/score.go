package check

import (
	"iter"
	"slices"
	"strings"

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

// shortRun is how many boards a crash costs.
const shortRun = 25

// tally counts the right answers. It tries all the boards in one run, which spares a program that is
// slow to start. If that gives no answers, it tries short runs, so that one crash does not cost them all.
func (k *checker) tally(part *result.Part, boards []sevenseas.Board) {
	answers, run := k.answersOf(boards)
	if answers != nil || len(boards) <= shortRun || run.Asleep {
		count(part, boards, answers)
		part.TimedOut = run.Ending == result.TimedOut
		return
	}
	answers = answersBeforeCrash(boards, run)
	count(part, boards[:len(answers)], answers)
	boards = boards[len(answers):]
	gotSomeWay := answers != nil
	for len(boards) > 0 && !part.TimedOut { // One time-out ends the group, or else a hang would take minutes to score.
		some := boards[:min(shortRun, len(boards))]
		boards = boards[len(some):]
		answers, run = k.answersOf(some)
		part.TimedOut = run.Ending == result.TimedOut
		count(part, some, answers)
		if gotSomeWay && run.Ending == result.Crashed && len(boards) > 0 {
			k.tally(part, boards) // The crash has been found, so the rest may pass in one run.
			return
		}
	}
	count(part, boards, nil)
}

// answersBeforeCrash returns the answers that a crashed run printed, as far as they fill whole short runs.
func answersBeforeCrash(boards []sevenseas.Board, run result.Run) []judge.Answer {
	lines := slices.Collect(strings.Lines(run.Stdout))
	n := strings.Count(run.Stdout, "\n") / shortRun * shortRun
	if run.Ending != result.Crashed || n == 0 || n >= len(boards) {
		return nil
	}
	return newTrial(boards[:n], result.Run{Stdout: strings.Join(lines[:n], "")}).answers()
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
