package report

import (
	"fmt"

	"github.com/sevenseas/sevenseas/internal/core/diagnose"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/suite"
)

// TheirInput is the one group when the boards are the user's.
const TheirInput suite.Group = 'i'

// A Part is how a program did on one group of boards.
type Part struct {
	Group        suite.Group
	Wins, Losses diagnose.Tally // those that it got right, by their true verdicts
}

// Count adds a board.
func (p *Part) Count(win, right bool) {
	if win {
		p.Wins.Count(right)
	} else {
		p.Losses.Count(right)
	}
}

// A Mark is the points for one group, or for being accepted.
type Mark struct {
	Name         string
	Points, Most int
	Note         string
}

// forAccepted is kept for a program that is accepted, so that no other scores 100.
const forAccepted = 20

var groups = map[suite.Group]Mark{
	suite.TheSample: {Name: "the sample", Most: 5},
	suite.Rules:     {Name: "the rules", Most: 30},
	suite.LongWins:  {Name: "long wins", Most: 20},
	suite.Random:    {Name: "random boards", Most: 15},
	suite.Speed:     {Name: "speed", Most: 10},
	TheirInput:      {Name: "the input", Most: 100 - forAccepted},
}

// marks returns none if no score was asked for.
func (w writer) marks() (marks []Mark) {
	var all Part
	for _, p := range w.Parts {
		all.Wins, all.Losses = all.Wins.Plus(p.Wins), all.Losses.Plus(p.Losses)
	}
	whole := Mark{Name: "accepted", Most: forAccepted, Note: w.headline()}
	if both := all.Wins.Plus(all.Losses); w.Verdict == judge.Accepted && both.Agree == both.Of {
		whole.Points = whole.Most
	}
	for _, p := range w.Parts {
		m, both := groups[p.Group], p.Wins.Plus(p.Losses)
		m.Note = fmt.Sprintf("Right on %d of %d boards.", both.Agree, both.Of)
		// Guessing gets as many more losses right as it gets wins wrong, and so earns nothing.
		m.Points = int(float64(m.Most) * max(shareOf(p.Wins, all.Wins)+shareOf(p.Losses, all.Losses)-1, 0))
		if both.Of == 0 { // it was accepted on every board, and so not run again
			m.Points, m.Note = m.Most, "Every answer was right."
		}
		marks = append(marks, m)
	}
	if marks == nil && w.Verdict == judge.CompileError {
		whole.Most = 100
	} else if marks == nil {
		return nil
	}
	return append(marks, whole)
}

// shareOf returns the share that is right in a group or, if it has no such board, in all of them.
func shareOf(group, all diagnose.Tally) float64 {
	for _, t := range []diagnose.Tally{group, all} {
		if t.Of > 0 {
			return t.Share()
		}
	}
	return 1
}

// Score returns the points, from 0 to 100, or nil if there are no marks.
func (r Report) Score() *int {
	if r.Marks == nil {
		return nil
	}
	total := 0
	for _, m := range r.Marks {
		total += m.Points
	}
	return &total
}
