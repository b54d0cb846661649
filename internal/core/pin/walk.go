package pin

import (
	"cmp"
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
)

// A walk holds a program's answers so far, and goes from the boards that it got wrong to smaller ones.
type walk struct {
	answers  map[sevenseas.Board]bool // whether the program called each board a win
	wrong    []sizedBoard             // sorted by cost, and then in the order of answering
	explored map[sevenseas.Board]bool // the wrong boards whose neighbours have been listed
}

// newWalk starts a walk from some answers.
func newWalk(answers []judge.Answer) *walk {
	w := &walk{
		answers:  make(map[sevenseas.Board]bool, len(answers)),
		explored: map[sevenseas.Board]bool{},
	}
	w.record(answers)
	return w
}

// record adds answers to the walk. A board that already has an answer keeps it.
func (w *walk) record(answers []judge.Answer) {
	for _, a := range answers {
		b := gen.AsInput(a.Board)
		if w.isAnswered(b) {
			continue
		}
		w.answers[b] = a.Win
		if a.Wrong() {
			w.wrong = append(w.wrong, sizedBoard{b, sizeOf(b)})
		}
	}
	slices.SortStableFunc(w.wrong, func(a, b sizedBoard) int { return cmp.Compare(a.cost(), b.cost()) })
}

// askNew asks the program about those of the boards that it has not answered, and records its answers.
func (w *walk) askNew(ask Ask, boards []sevenseas.Board) {
	unanswered := slices.DeleteFunc(slices.Clone(boards), w.isAnswered)
	w.record(ask(unanswered))
}

// isAnswered reports whether the program has answered b.
func (w *walk) isAnswered(b sevenseas.Board) bool {
	_, answered := w.answers[b]
	return answered
}

// isMisjudged reports whether the program has answered b wrongly.
func (w *walk) isMisjudged(b sevenseas.Board) bool {
	win, answered := w.answers[b]
	return answered && win != b.Winnable()
}

// rightOnAll reports whether the program has answered all the boards, and all of them rightly.
func (w *walk) rightOnAll(boards []sevenseas.Board) bool {
	for _, b := range boards {
		if !w.isAnswered(b) || w.isMisjudged(b) {
			return false
		}
	}
	return true
}

// isPinned reports whether the program gets b wrong, and every step from it right.
func (w *walk) isPinned(b sevenseas.Board) bool { return w.isMisjudged(b) && w.rightOnAll(steps(b)) }

// best returns the pinned board of lowest cost. If none is pinned, it returns the wrong board of lowest cost.
func (w *walk) best() sizedBoard {
	for _, b := range w.wrong {
		if w.isPinned(b.Board) {
			return b
		}
	}
	return w.wrong[0]
}

// holdsAlone runs the program on each answered one of the boards by itself, and reports whether
// it repeats every answer.
func (w *walk) holdsAlone(p *Program, boards []sevenseas.Board) bool {
	for _, b := range boards {
		before := []judge.Answer{{Board: b, Win: w.answers[b]}}
		if w.isAnswered(b) && !slices.Equal(p.Ask([]sevenseas.Board{b}), before) {
			return false
		}
	}
	return true
}

// explore picks the wrong boards of lowest cost that it has not picked before. It returns them, and
// their unanswered neighbours that cost no more. It picks several wins and several losses, because
// a walk from a single board can get stuck.
func (w *walk) explore(ofEachVerdict int) (picked, neighbours []sevenseas.Board) {
	taken := map[bool]int{}
	for _, b := range w.wrong {
		if w.explored[b.Board] || taken[b.win] == ofEachVerdict {
			continue
		}
		w.explored[b.Board] = true
		taken[b.win]++
		picked = append(picked, b.Board)
		for _, other := range gen.Nearby(b.Board) {
			if !w.isAnswered(other) && sizeOf(other).cost() <= b.cost() {
				neighbours = append(neighbours, other)
			}
		}
	}
	return picked, neighbours
}

// descend asks about neighbours, round after round, until the best board stops getting simpler.
func (w *walk) descend(p *Program, ask Ask, ofEachVerdict int) {
	idleRounds := 0
	for !p.Late() {
		best := w.best()
		patience := 6
		if best.tiny() {
			patience = 1
		}
		if idleRounds >= patience {
			return
		}

		picked, neighbours := w.explore(ofEachVerdict)
		w.askNew(ask, append(withSteps(picked), neighbours...))
		if simplest := w.wrong[0]; simplest.cost() < best.cost() {
			w.askNew(ask, withSteps([]sevenseas.Board{simplest.Board}))
		}
		if w.best().cost() < best.cost() {
			idleRounds = 0
		} else {
			idleRounds++
		}
	}
}

// askWithOneFewer asks about the best board with each piece gone in turn, until none of those is a better one.
func (w *walk) askWithOneFewer(ask Ask) {
	for tried := (sevenseas.Board{}); tried != w.best().Board; {
		tried = w.best().Board
		w.askNew(ask, withSteps(gen.OneFewer(tried)))
	}
}

// nextRound returns the boards that the walk would ask about next. A user whose program we cannot
// run can run it on these, and bring back the output.
func (w *walk) nextRound() []sevenseas.Board {
	const ofEachVerdict, most = 6, 3000
	picked, neighbours := w.explore(ofEachVerdict)
	all := withSteps(slices.Concat(picked, tinyBoards(), neighbours, gen.OneFewer(w.wrong[0].Board)))
	return all[:min(len(all), most)]
}
