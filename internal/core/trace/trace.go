// Package trace holds the states that a program prints against the true game.
// People print in their own ways, so what cannot be understood is no evidence.
package trace

import (
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/render"
	"github.com/sevenseas/sevenseas/internal/core/story"
)

// A Trace is what a program's printed states show of its game on one board.
type Trace struct {
	States  int      // how many were understood
	Anomaly *Anomaly // if they show anything
}

// An Anomaly is a state that is printed and should not be, or one that should be and is not.
type Anomaly struct {
	Missing bool
	True    sevenseas.Board // the missing state, or the nearest to the printed one
	Plan    sevenseas.Plan  // which leads there

	// These are set only for a state that no game can reach.
	Number  int // among those printed, from 1
	Grid    render.Grid
	Printed string // as the program printed it
	Differ  []sevenseas.Cell
	Early   bool // The program prints before its enemies move, and so True has only the ship's last move.
	Unsunk  bool // The state would be true before enemies sink, and it is not known whether the program prints then.
}

// Of reads what a program printed for the board. Set missedWin only if the program missed the board's
// win and the text is all that it printed. A state that is not in the text is then evidence too.
func Of(start sevenseas.Board, text string, missedWin bool) Trace {
	return OfProgram(start, text, missedWin, nil)
}

// OfProgram is [Of] for a program that can be run again. If the text leaves it open at which moment
// the program prints, and that matters, the printer is asked about a board that settles it.
func OfProgram(start sevenseas.Board, text string, missedWin bool, printer Printer) (t Trace) {
	grids := read(text)
	g, ok := newGame(start, grids)
	if !ok {
		return t
	}
	understood := slices.DeleteFunc(slices.Clone(grids), func(p printed) bool { return !g.understands(&p.Grid) })
	// With no true grid, nothing shows that the grids have been read as they were meant.
	if !slices.ContainsFunc(understood, func(p printed) bool { return g.reaches(&p.Grid) }) {
		return t
	}
	t.States = len(understood)

	firstWrong := func(at moments) int {
		return slices.IndexFunc(understood, func(p printed) bool { return !g.allows(at, &p.Grid) })
	}
	at := g.learn(understood)
	wrong := firstWrong(at)
	// A stricter reading is taken only if it finds an earlier wrong state, and the program is seen to print so.
	tighten := func(strict moments, isSo func() bool) {
		if earlier := firstWrong(strict); earlier != wrong && isSo() {
			at, wrong = strict, earlier
		}
	}
	if printer != nil {
		tighten(moments{early: at.early, ended: at.ended}, printer.skipsUnsunk)
		tighten(moments{at.early, at.unsunk, at.ended, true}, printer.showsCatcher)
	}
	switch {
	case wrong >= 0:
		p := understood[wrong]
		t.Anomaly = impossible(grids, slices.Index(grids, p), g.nearest(at, &p.Grid))
		t.Anomaly.Early = !at.ended
	case missedWin && len(understood) == len(grids):
		t.Anomaly = g.firstMissing(at, grids)
	}
	return t
}

// impossible sets grid i beside a true view.
func impossible(grids []printed, i int, near view) *Anomaly {
	return &Anomaly{
		True:    near.board,
		Plan:    near.plan,
		Number:  i + 1,
		Grid:    grids[i].Grid,
		Printed: grids[i].text,
		Differ:  near.differences(&grids[i].Grid),
	}
}

// firstMissing returns the first state of the winning line that the program is not seen to reach.
func (g *game) firstMissing(at moments, grids []printed) *Anomaly {
	from := g.states[0]
	for _, played := range story.Turns(g.start, g.start.Solve().Plan) {
		t := g.turnOf(from, played)
		from = t.ended
		if g.isReached(t, at, grids) {
			continue
		}
		i := slices.IndexFunc(grids, func(p printed) bool { return t.unsunk.shows(&p.Grid) })
		if i < 0 || !at.unsunk {
			return &Anomaly{Missing: true, True: t.ended.board, Plan: t.ended.plan}
		}
		found := impossible(grids, i, t.ended)
		found.Unsunk = true
		return found
	}
	return nil
}

// isReached reports whether the grids show the end of the turn. A program that prints in the middle of
// a turn shows that by a turn which goes on from there, and an early one shows a win by the move that makes it.
func (g *game) isReached(t *turn, at moments, grids []printed) bool {
	goesOn := func(next *turn) bool {
		return next.from == t.ended.board &&
			(at.early && isPrinted(next.early, grids) ||
				at.unsunk && isPrinted(t.unsunk, grids) && isPrinted(next.unsunk, grids))
	}
	return at.ended && isPrinted(t.ended, grids) ||
		at.early && t.ended.board.Won() && isPrinted(t.early, grids) ||
		slices.ContainsFunc(g.turns, goesOn)
}
