package check

import (
	"slices"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/misread"
	"github.com/sevenseas/sevenseas/internal/reference"
)

const (
	// A program is compared with the misread games for this long, or on this many boards.
	probeTime   = 6 * time.Second
	probeBoards = 12_000
	// A slow one gets this long to show which it plays.
	slowProbeTime = 20 * time.Second
	// minEvidence is a few boards from each case of the suite. On fewer, too many faults look alike.
	minEvidence = 200
)

// A Diagnosis is the misread game that the program plays.
type Diagnosis struct {
	Game     misread.Game
	Evidence int // the answers in which the two agree, with none in which they differ
	Parting  Parting
}

// diagnose returns the one misread game that agrees with every answer. With
// nil, it tells whether none does, or the answers were too few to say.
func (k *checker) diagnose(failed sevenseas.Board) (d *Diagnosis, noneFits bool) {
	games, compared := misread.Games(), 0
	narrow := func() bool {
		// Latest first: those are about the failure, and rule most games out at once.
		for _, a := range slices.Backward(k.answers[compared:]) {
			games = slices.DeleteFunc(games, func(g misread.Game) bool { return g.Solve(a.board).Win != a.win })
		}
		compared = len(k.answers)
		return len(games) > 0
	}
	decided := func() bool { return len(games) == 1 && compared >= minEvidence }
	if narrow() {
		boards, enough := limited(testBoards(k.Seed), probeBoards), deadlineIn(probeTime)
		k.sweep(boards, k.pace.size(), deadlineIn(slowProbeTime), func(t *trial) bool {
			if t.answers == nil && t.verdict != TimeLimit { // no misread game crashes, though one may be slow
				games = nil
			}
			return narrow() && (!decided() || !enough.passedBy(0))
		})
	}
	if !decided() {
		return nil, len(games) == 0
	}
	return &Diagnosis{games[0], compared, part(games[0].Rules, failed)}, false
}

// A Parting is where a misread game leaves the true one.
type Parting struct {
	Plan     []reference.Move // wins in one game, but not in the other
	TrulyWin bool             // it is the true game that the plan wins

	// Shared is how many of the plan's moves go alike in both games, which leaves the board Before.
	Shared int
	Before reference.State

	// True and Misread are what the next move does, if the plan has one.
	True, Misread Step
	// OverLimit is set if the misread game allows no next move.
	OverLimit bool
}

// A Step is the result of a move in one game.
type Step struct {
	Outcome reference.Outcome
	After   reference.State
}

// part takes a board on which the two games' verdicts differ.
func part(misreading reference.Rules, b sevenseas.Board) Parting {
	var truth reference.Rules
	p := Parting{Before: reference.Parse(b.String()), TrulyWin: b.Winnable()}
	if p.Plan = truth.Solve(p.Before).Plan; !p.TrulyWin {
		p.Plan = misreading.Solve(p.Before).Plan
	}
	for _, m := range p.Plan {
		p.True.After, p.True.Outcome = truth.Play(p.Before, m)
		p.Misread.After, p.Misread.Outcome = misreading.Play(p.Before, m)
		if p.OverLimit = misreading.Limit > 0 && p.Shared == misreading.Limit; p.OverLimit || p.True != p.Misread {
			break
		}
		p.Shared, p.Before = p.Shared+1, p.True.After
	}
	return p
}
