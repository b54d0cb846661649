package report

import (
	"github.com/sevenseas/sevenseas/internal/core/diagnose"
	"github.com/sevenseas/sevenseas/internal/core/suite"
)

// TheirInput is the one group when the boards are the user's.
const TheirInput suite.Group = 'i'

// A Part is how a program did on one group of boards.
type Part struct {
	Group        suite.Group
	Accepted     bool           // it was accepted on every board, and so not run again to count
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

func (p *Part) boards() diagnose.Tally { return p.Wins.Plus(p.Losses) }

// total returns the parts as one.
func total(parts []Part) (all Part) {
	for _, p := range parts {
		all.Wins, all.Losses = all.Wins.Plus(p.Wins), all.Losses.Plus(p.Losses)
	}
	return all
}

// credit returns the share of its group's points that p earns. Guessing gets as many
// more losses right as it gets wins wrong, and so earns nothing.
func (p *Part) credit(all Part) float64 {
	return max(shareOf(p.Wins, all.Wins)+shareOf(p.Losses, all.Losses)-1, 0)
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

// A Mark is the points for one group, or for being accepted.
type Mark struct {
	Name         string
	Points, Most int
	Note         string
}

// Score returns the points, from 0 to 100, or nil if there are no marks.
func (r Report) Score() *int {
	if r.Marks == nil {
		return nil
	}
	points := 0
	for _, m := range r.Marks {
		points += m.Points
	}
	return &points
}
