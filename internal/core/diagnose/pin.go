package diagnose

import (
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/gen"
)

// A Pin is the smallest board found that the program gets wrong, and what its other answers say of it.
type Pin struct {
	Answer

	// Turns decide the board: a win's first turn, or every legal turn of a loss.
	Turns []sevenseas.Turn
	// Proved is whether the program is right on each board that those turns lead to, so that it goes wrong in them.
	Proved bool

	Shared  []SharedTrait // the most telling first
	Widely  bool          // by pins of every kind, and not only by this one's variants
	Walled  Tally         // of missed wins like it, those that it finds once rocks bar the ship's other moves
	Shorter int           // wins of fewer moves that it was asked about, if it found them all

	Tiny      bool
	Minimal   bool // it is right on the board with any one rock or enemy gone
	OutOfTime bool // the walk was cut short
	Swayed    bool // it answered some board one way among others, and another way alone
}

// pin walks from the answers, the first of which the program gives when run on that board alone.
func (p *Program) pin(answers []Answer) (Pin, *walk) {
	const ofEachVerdict = 4
	w := newWalk(answers)
	w.ask(p.Ask, withSteps(append([]sevenseas.Board{w.wrong[0].Board}, tinyBoards()...)))
	finished := w.descend(p, p.Ask, ofEachVerdict)
	w.ask(p.Ask, withSteps(experiments(w.best().Board)))

	best := w.best().Board
	swayed := !p.repeats(w, append(steps(best), best))
	if swayed {
		// Its answers depend on the boards before, so only those to a board alone count.
		likely := w.wrong[:min(len(w.wrong), 50)]
		w = newWalk(answers[:1])
		for _, b := range likely {
			w.ask(p.askAlone, []sevenseas.Board{b.Board})
		}
		finished = w.descend(p, p.askAlone, 1)
	}
	pin := w.pinAt(w.best())
	pin.OutOfTime, pin.Swayed = !finished, swayed
	return pin, w
}

// repeats reports whether the program answers each board alone as it did among others.
func (p *Program) repeats(w *walk, boards []sevenseas.Board) bool {
	return !slices.ContainsFunc(boards, func(b sevenseas.Board) bool {
		said, known := w.said[b]
		return known && !slices.Equal(p.Ask([]sevenseas.Board{b}), []Answer{{b, said}})
	})
}

func (p *Program) askAlone(boards []sevenseas.Board) (answers []Answer) {
	for alone := range slices.Chunk(boards, 1) {
		if !p.Late() {
			answers = append(answers, p.Ask(alone)...)
		}
	}
	return answers
}

func (w *walk) pinAt(b sized) Pin {
	pin := Pin{Answer: Answer{b.Board, !b.win}, Turns: decidingTurns(b.Board), Proved: w.pinned(b.Board), Tiny: b.tiny()}
	pin.Minimal = !slices.ContainsFunc(gen.OneFewer(b.Board), func(smaller sevenseas.Board) bool {
		said, known := w.said[smaller]
		return !known || said != smaller.Winnable()
	})
	if !pin.Proved {
		return pin
	}

	// What all the pins share is surest. With two faults they may share nothing, and b's variants have one.
	alike := variants(b.Board)
	wrong, right := w.like(b, func(sevenseas.Board) bool { return true })
	nearWrong, nearRight := w.like(b, func(other sevenseas.Board) bool { return slices.Contains(alike, other) })
	candidates := traitsOf(b.Board)
	if slices.ContainsFunc(inland(b.Board), w.misjudged) { // then the edge only bars other moves, as rocks do
		candidates = slices.DeleteFunc(candidates, Trait.atEdge)
	}
	pin.Shared = shared(candidates, wrong, right)
	if pin.Widely = pin.Shared != nil; !pin.Widely {
		pin.Shared = shared(candidates, nearWrong, nearRight)
	}
	pin.Shorter = w.shorterWins(b)
	for _, other := range nearWrong {
		if alone, ok := walled(other); ok {
			if found, known := w.said[alone]; known {
				pin.Walled.Count(found)
			}
		}
	}
	pin.sortTurns()
	return pin
}

// sortTurns puts first the turns that say most: those that the ship survives, and then those with the shared trait.
func (p *Pin) sortTurns() {
	rank := func(t sevenseas.Turn) (n int) {
		if t.Caught {
			n += 2
		}
		if p.Shared == nil || !slices.Contains(turnTraits(p.Board, t), p.Shared[0].Trait) {
			n++
		}
		return n
	}
	slices.SortStableFunc(p.Turns, func(a, b sevenseas.Turn) int { return rank(a) - rank(b) })
}

// like returns the wanted boards that have b's verdict and take about as many
// moves: those that are pinned, and those that the program gets right.
func (w *walk) like(b sized, wanted func(sevenseas.Board) bool) (pinned, right []sevenseas.Board) {
	for _, other := range w.wrong {
		if other.win == b.win && other.moves <= b.moves+1 && wanted(other.Board) && w.pinned(other.Board) {
			pinned = append(pinned, other.Board)
		}
	}
	for _, other := range w.right {
		if w.said[other] != b.win || !wanted(other) {
			continue
		}
		// Where several first moves win, it is not known which the program found.
		if moves := sizeOf(other).moves; b.moves <= moves && moves <= b.moves+1 && winningMoves(other) <= 1 {
			right = append(right, other)
		}
	}
	return pinned, right
}

func winningMoves(b sevenseas.Board) (n int) {
	for t := range b.Turns() {
		if t.After.Winnable() {
			n++
		}
	}
	return n
}

// shorterWins counts the wins of fewer moves than b, if b is a long win and the program finds them all.
func (w *walk) shorterWins(b sized) (n int) {
	if !b.win || b.moves <= tinyMoves || slices.ContainsFunc(w.wrong, func(other sized) bool { return other.win && other.moves < b.moves }) {
		return 0
	}
	for _, solved := range sevenseas.AppendSolutions(nil, w.right) {
		if solved.Win && len(solved.Plan) < b.moves {
			n++
		}
	}
	return n
}
