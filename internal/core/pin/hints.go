package pin

import (
	"slices"

	"github.com/sevenseas/sevenseas"
)

// addHints compares the pinned board b with similar boards, to fill in the pin's hints on where to look.
func (w *Walk) addHints(pin *Pin, b sizedBoard) {
	candidates := traitsOf(b.Board)
	if slices.ContainsFunc(inland(b.Board), w.isMisjudged) {
		// The program fails away from the edge too, so the edge is not the cause.
		candidates = slices.DeleteFunc(candidates, Trait.atEdge)
	}

	// What all the pinned boards share is surest. With two faults they may share nothing,
	// and then b's own variants are compared, since those likely fail for one reason.
	ownVariants := variants(b.Board)
	wrong, right := w.similar(b, func(sevenseas.Board) bool { return true })
	nearWrong, nearRight := w.similar(b, func(other sevenseas.Board) bool {
		return slices.Contains(ownVariants, other)
	})
	pin.Shared = shared(candidates, wrong, right)
	pin.Widely = pin.Shared != nil
	if !pin.Widely {
		pin.Shared = shared(candidates, nearWrong, nearRight)
	}

	pin.Shorter = w.shorterWins(b)
	for _, other := range nearWrong {
		if withWalls, ok := walled(other); ok && w.isAnswered(withWalls) {
			pin.Walled.Count(w.answers[withWalls])
		}
	}
	pin.sortTurns()
}

// sortTurns puts the turns that the ship survives first. Among equals, those with the shared trait come first.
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

// similar returns the wanted boards that have b's verdict and take about as many moves.
// It gives the pinned ones apart from those that the program gets right.
func (w *Walk) similar(b sizedBoard, wanted func(sevenseas.Board) bool) (pinned, right []sevenseas.Board) {
	for _, other := range w.wrong {
		if other.win == b.win && other.moves <= b.moves+1 && wanted(other.Board) && w.isPinned(other.Board) {
			pinned = append(pinned, other.Board)
		}
	}
	for _, other := range w.right {
		if w.answers[other] != b.win || !wanted(other) {
			continue
		}
		// A board with several winning moves is left out, since it is not known which the program found.
		if moves := sizeOf(other).moves; b.moves <= moves && moves <= b.moves+1 && winningMoves(other) <= 1 {
			right = append(right, other)
		}
	}
	return pinned, right
}

// winningMoves counts the first moves after which b can still be won.
func winningMoves(b sevenseas.Board) (n int) {
	for t := range b.Turns() {
		if t.After.Winnable() {
			n++
		}
	}
	return n
}

// shorterWins counts the wins of fewer moves than b that the program has found.
// It returns 0 unless b is a long win and the program has missed no shorter one.
func (w *Walk) shorterWins(b sizedBoard) (n int) {
	isShorterWin := func(other sizedBoard) bool { return other.win && other.moves < b.moves }
	if !b.win || b.moves <= tinyMoves || slices.ContainsFunc(w.wrong, isShorterWin) {
		return 0
	}
	for _, solved := range sevenseas.AppendSolutions(nil, w.right) {
		if solved.Win && len(solved.Plan) < b.moves {
			n++
		}
	}
	return n
}
