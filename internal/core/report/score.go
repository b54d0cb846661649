package report

import (
	"time"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/core/tally"
)

// total returns the parts as one.
func total(parts []result.Part) (all result.Part) {
	for _, p := range parts {
		all.Wins, all.Losses = all.Wins.Plus(p.Wins), all.Losses.Plus(p.Losses)
	}
	return all
}

// credit returns the share of its group's points that p earns. Guessing gets as many
// more losses right as it gets wins wrong, and so earns nothing.
func credit(p, all result.Part) float64 {
	return max(shareOf(p.Wins, all.Wins)+shareOf(p.Losses, all.Losses)-1, 0)
}

// shareOf returns the share that is right in a group or, if it has no such board, in all of them.
func shareOf(group, all tally.Tally) float64 {
	for _, t := range []tally.Tally{group, all} {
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
	Took         time.Duration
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
