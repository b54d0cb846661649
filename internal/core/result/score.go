package result

import (
	"time"

	"github.com/sevenseas/sevenseas/internal/core/suite"
	"github.com/sevenseas/sevenseas/internal/core/tally"
)

// A Part is how a program did on one group of boards.
type Part struct {
	Group        suite.Group
	Accepted     bool // it was accepted on every board, and so not run again to count
	Took         time.Duration
	TimedOut     bool        // a run timed out, which cost it the rest of the group
	Wins, Losses tally.Tally // those that it got right, by their true verdicts
}

// Count adds a board.
func (p *Part) Count(win, right bool) {
	if win {
		p.Wins.Count(right)
	} else {
		p.Losses.Count(right)
	}
}

// Boards returns the wins and the losses together.
func (p *Part) Boards() tally.Tally { return p.Wins.Plus(p.Losses) }
