package check

import (
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/core/score"
)

// Groups returns those that a score is given for.
func (s Settings) Groups() []score.Group {
	if s.Input != nil {
		return []score.Group{score.Input}
	}
	return score.Groups
}

// score runs the program on each group, unless it has been accepted on every board.
func (k *checker) score(isAccepted bool) (parts []score.Part) {
	for _, g := range k.Groups() {
		switch {
		case isAccepted:
			parts = append(parts, score.Part{Group: g})
		case g == score.Input:
			parts = append(parts, k.runAlone(g, slices.Collect(limited(k.inputBoards, score.MaxInput))))
		default:
			parts = append(parts, k.runAlone(g, g.Boards()))
		}
	}
	return parts
}

// runAlone gives each board one run of its own. An answer that was printed counts, however the run then ends.
func (k *checker) runAlone(g score.Group, boards []sevenseas.Board) score.Part {
	part, timeOuts := score.Part{Group: g}, 0
	for _, b := range score.CheapestFirst(boards) {
		if timeOuts == score.MaxTimeOuts {
			part.Untried++
			part.Count(b.Winnable(), false)
			continue
		}
		t, ok := k.run([]sevenseas.Board{b}, k.Timeout)
		if !ok {
			break
		}
		answers := newTrial(t.boards, result.Run{Stdout: t.run.Stdout}).answers()
		isRight := answers != nil && !answers[0].Wrong()
		part.Count(b.Winnable(), isRight)
		if !isRight && k.firstLost == nil {
			k.firstLost = t
		}
		part.Took += t.run.Took
		if t.run.Ending == result.TimedOut {
			timeOuts++
		}
		if answers == nil && t.run.Ending == result.TimedOut {
			part.TimedOut++
		} else if answers == nil {
			part.Unanswered++
		}
	}
	return part
}
