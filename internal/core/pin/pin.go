// Package pin finds the one turn that a program gets wrong, whatever its fault is.
//
// A board in mid-game is a valid input too, so the program can be asked about each step of a game.
// A board is pinned if the program gets it wrong but is right on all its steps, since the error
// must then lie in the turn between them. A walk goes from wrong boards to smaller ones nearby,
// in search of the pinned board that is easiest to follow. docs/diagnosis.md has the method.
package pin

import (
	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
)

// A Pin is the simplest board found that the program gets wrong, with what its other answers say about it.
type Pin struct {
	judge.Answer

	// Turns are those that decide the board: a win's first turn, or every legal turn of a loss.
	// Those that the ship survives come first.
	Turns []sevenseas.Turn
	// Proved is whether the board is pinned, so that the program must go wrong in one of Turns.
	Proved bool

	Tiny    bool // the board is small and short enough to follow at a glance
	Minimal bool // the program is right on the board with any one rock or enemy gone
	Swayed  bool // the program answered some board one way among others, and another way alone
}

// OfSaved pins the simplest wrong board among saved answers, of which at least one must be wrong.
// It also returns the boards that a walk would ask about next, for the user to run the program on.
func OfSaved(answers []judge.Answer) (Pin, func() []sevenseas.Board) {
	w := newWalk(answers)
	return w.pinAt(w.wrong[0]), w.nextRound
}

// OfProgram walks from the answers to a pinned board, asking the program as it goes.
// The program must get answers[0] wrong even when its board is run alone.
func OfProgram(p *Program, answers []judge.Answer) Pin {
	const ofEachVerdict = 4
	w := newWalk(answers)
	w.askNew(p.Ask, withSteps(append([]sevenseas.Board{w.wrong[0].Board}, tinyBoards()...)))
	w.descend(p, p.Ask, ofEachVerdict)
	w.askWithOneFewer(p.Ask)

	best := w.best().Board
	swayed := !w.holdsAlone(p, append(steps(best), best))
	if swayed {
		// The program's answers depend on earlier boards, so start again with one board to a run.
		likely := w.wrong[:min(len(w.wrong), 50)]
		w = newWalk(answers[:1])
		for _, b := range likely {
			w.askNew(p.askOneByOne, []sevenseas.Board{b.Board})
		}
		w.descend(p, p.askOneByOne, 1)
		w.askWithOneFewer(p.askOneByOne)
	}
	pin := w.pinAt(w.best())
	pin.Swayed = swayed
	return pin
}

// pinAt describes a wrong board by the answers that the walk has. It asks nothing more.
func (w *walk) pinAt(b sizedBoard) Pin {
	return Pin{
		Answer:  judge.Answer{Board: b.Board, Win: !b.win},
		Turns:   decidingTurns(b.Board),
		Proved:  w.isPinned(b.Board),
		Tiny:    b.tiny(),
		Minimal: w.rightOnAll(gen.OneFewer(b.Board)),
	}
}
