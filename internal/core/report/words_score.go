package report

import (
	"fmt"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/core/suite"
)

// forAccepted is kept for a program that is accepted, so that no other scores 100.
const forAccepted = 20

var groups = map[suite.Group]Mark{
	suite.TheSample:  {Name: "the sample", Most: 5},
	suite.Rules:      {Name: "the rules", Most: 30},
	suite.LongWins:   {Name: "long wins", Most: 20},
	suite.Random:     {Name: "random boards", Most: 15},
	suite.Speed:      {Name: "costly boards", Most: 10},
	suite.TheirInput: {Name: "the input", Most: 100 - forAccepted},
}

// marks returns none if the program ran and no score was asked for.
func (w writer) marks() (marks []Mark) {
	switch {
	case w.Verdict == judge.CompileError:
		return []Mark{{Name: "accepted", Most: 100, Note: w.headline()}}
	case w.Parts == nil, w.Verdict == judge.NoVerdict:
		return nil
	}
	all := total(w.Parts)
	for _, p := range w.Parts {
		m := groups[p.Group]
		m.Took = p.Took
		if p.Accepted {
			m.Points, m.Note = m.Most, "Every answer was right."
		} else {
			m.Points = int(float64(m.Most) * credit(p, all))
			m.Note = rightOn(p)
		}
		if p.TimedOut {
			m.Note += " It ran out of time, and the boards that were left count as wrong."
		}
		marks = append(marks, m)
	}
	whole := Mark{Name: "accepted", Most: forAccepted, Note: "Every answer was right.", Took: w.Took}
	if w.Verdict == judge.Accepted && all.Boards().Agree == all.Boards().Of {
		whole.Points = whole.Most
	} else {
		whole.Note = fmt.Sprintf("These need every answer to be right. The verdict is %s.", w.Verdict)
	}
	return append(marks, whole)
}

// rightOn leaves out the wins or the losses of a group that has none.
func rightOn(p result.Part) string {
	wins := fmt.Sprintf("%d of %d wins", p.Wins.Agree, p.Wins.Of)
	losses := fmt.Sprintf("%d of %d losses", p.Losses.Agree, p.Losses.Of)
	switch {
	case p.Losses.Of == 0:
		return "Right on " + wins + "."
	case p.Wins.Of == 0:
		return "Right on " + losses + "."
	}
	return "Right on " + wins + ", and " + losses + "."
}
