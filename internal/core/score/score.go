// Package score owns the points. It says which boards count, and what the answers to them earn.
// Each board counts as if it were run alone, so a leak, a crash or a slow board costs no other board.
package score

import (
	"slices"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/tally"
)

// These are the points in all, and those of them that are kept for a program that is right on every board together.
const (
	Full        = 100
	ForAccepted = 20
)

// A Part is how a program did on one group. It has no boards if the program was accepted, and so was not run again.
type Part struct {
	Group
	Wins, Losses tally.Tally // These count the right answers, by the boards' true verdicts.
	Took         time.Duration

	// Each of these counts some of the boards that have no right answer.
	Unanswered int // The program ended with no answer that could be read.
	TimedOut   int
	Untried    int // The group was stopped before these.
}

// Count adds a board.
func (p *Part) Count(win, right bool) {
	if win {
		p.Wins.Count(right)
	} else {
		p.Losses.Count(right)
	}
}

// IsPerfect reports whether every board has its right answer.
func (p Part) IsPerfect() bool { return p.Wins.Agree == p.Wins.Of && p.Losses.Agree == p.Losses.Of }

// Points returns the group's points times the share of wins that are right, less the share of losses that are not.
// So a program that always gives one answer earns nothing. The result is rounded down, and is never below 0.
func (p Part) Points() int {
	wins, losses := orPerfect(p.Wins), orPerfect(p.Losses)
	share := wins.Agree*losses.Of - (losses.Of-losses.Agree)*wins.Of
	return p.Most * max(share, 0) / (wins.Of * losses.Of)
}

// orPerfect lets a group with no wins, or with no losses, lose nothing for them.
func orPerfect(t tally.Tally) tally.Tally {
	if t.Of == 0 {
		return tally.Tally{Agree: 1, Of: 1}
	}
	return t
}

// A Score is a program's points.
type Score struct {
	Parts    []Part // A program that does not compile has none.
	Accepted int    // This is ForAccepted or 0.
	Total    int
}

// Of returns the score for a verdict, or nil if there is none. A score of 0 is withheld if some of the student's
// work could not be marked, since that may be their real solution.
func Of(verdict judge.Verdict, parts []Part, isPartlyUnmarked bool) *Score {
	if parts == nil && verdict != judge.CompileError {
		return nil
	}
	s := &Score{Parts: parts}
	if verdict == judge.Accepted && !slices.ContainsFunc(parts, func(p Part) bool { return !p.IsPerfect() }) {
		s.Accepted = ForAccepted
	}
	s.Total = s.Accepted
	for _, p := range parts {
		s.Total += p.Points()
	}
	if s.Total == 0 && isPartlyUnmarked {
		return nil
	}
	return s
}

// Best returns the index of the one that counts among a student's programs, which is the first with the highest score.
// One with no score beats one with 0, since the program that could not be marked may be the student's real one.
func Best[Program interface{ Score() *Score }](programs []Program) int {
	rank := func(p Program) int {
		if s := p.Score(); s != nil {
			return 2 * s.Total
		}
		return 1
	}
	best := 0
	for i, p := range programs {
		if rank(p) > rank(programs[best]) {
			best = i
		}
	}
	return best
}
