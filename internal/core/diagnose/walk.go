package diagnose

import (
	"cmp"
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/shrink"
)

// A walk goes from the boards that a program gets wrong to smaller ones. It needs no list of
// faults: a board in mid-game is an input too, so the program can be asked about each step of a game.
type walk struct {
	said    map[sevenseas.Board]bool // whether it called each board a win
	right   []sevenseas.Board
	wrong   []sized // the cheapest first, and of those the first answered
	visited map[sevenseas.Board]bool
}

type sized struct {
	sevenseas.Board
	size
}

func newWalk(answers []Answer) *walk {
	w := &walk{said: make(map[sevenseas.Board]bool, len(answers)), visited: map[sevenseas.Board]bool{}}
	w.learn(answers)
	return w
}

func (w *walk) learn(answers []Answer) {
	for _, a := range answers {
		b := gen.AsInput(a.Board)
		if _, known := w.said[b]; known {
			continue
		}
		if w.said[b] = a.Win; a.Wrong() {
			w.wrong = append(w.wrong, sized{b, sizeOf(b)})
		} else {
			w.right = append(w.right, b)
		}
	}
	slices.SortStableFunc(w.wrong, func(a, b sized) int { return cmp.Compare(a.cost(), b.cost()) })
}

// steps returns the boards on which b's verdict rests: for a win, the next on its
// plan, and for a loss, each that the ship can reach alive.
func steps(b sevenseas.Board) (next []sevenseas.Board) {
	for _, t := range decidingTurns(b) {
		if !t.Caught && !t.After.Won() {
			next = append(next, gen.AsInput(t.After))
		}
	}
	return next
}

// decidingTurns returns the first turn of a win's plan, or every legal turn of a loss.
func decidingTurns(b sevenseas.Board) []sevenseas.Turn {
	turns := slices.Collect(b.Turns())
	if plan := b.Solve().Plan; plan != nil {
		return slices.DeleteFunc(turns, func(t sevenseas.Turn) bool { return t.Move != plan[0] })
	}
	return turns
}

func (w *walk) misjudged(b sevenseas.Board) bool {
	said, known := w.said[b]
	return known && said != b.Winnable()
}

// pinned reports whether the program gets b wrong, and every step from it right.
func (w *walk) pinned(b sevenseas.Board) bool {
	return w.misjudged(b) && !slices.ContainsFunc(steps(b), func(next sevenseas.Board) bool {
		nextSaid, known := w.said[next]
		return !known || nextSaid == w.said[b]
	})
}

// best returns the cheapest board that is pinned, or else the cheapest that is wrong.
func (w *walk) best() sized {
	return w.wrong[max(slices.IndexFunc(w.wrong, func(b sized) bool { return w.pinned(b.Board) }), 0)]
}

// withSteps returns the boards, each followed by its steps and by theirs. If the
// program gets one of them wrong, then some board among them all is pinned.
func withSteps(boards []sevenseas.Board) (all []sevenseas.Board) {
	seen := map[sevenseas.Board]bool{}
	var add func(sevenseas.Board)
	add = func(b sevenseas.Board) {
		if !seen[b] {
			seen[b], all = true, append(all, b)
			for _, next := range steps(b) {
				add(next)
			}
		}
	}
	for _, b := range boards {
		add(b)
	}
	return all
}

// onward returns some wrong boards that it has not set out from yet, and the boards near
// them that cost no more. One walk can stick, so it takes several, among wins and among losses.
func (w *walk) onward(ofEachVerdict int) (from, near []sevenseas.Board) {
	taken := map[bool]int{}
	for _, b := range w.wrong {
		if w.visited[b.Board] || taken[b.win] == ofEachVerdict {
			continue
		}
		w.visited[b.Board], taken[b.win], from = true, taken[b.win]+1, append(from, b.Board)
		for _, other := range gen.Nearby(b.Board, 1) {
			if _, known := w.said[other]; !known && sizeOf(other).cost() <= b.cost() {
				near = append(near, other)
			}
		}
	}
	return from, near
}

// ask asks the program about those of the boards that it has not answered.
func (w *walk) ask(ask Ask, boards []sevenseas.Board) {
	w.learn(ask(slices.DeleteFunc(slices.Clone(boards), func(b sevenseas.Board) bool {
		_, known := w.said[b]
		return known
	})))
}

// descend walks on until it stops finding cheaper boards, and reports whether it got that far in time.
func (w *walk) descend(p *Program, ask Ask, ofEachVerdict int) bool {
	const crowded = 10 // pieces, which would take as many rounds to remove
	if first := w.wrong[0]; first.pieces > crowded {
		w.learn([]Answer{{shrink.Board(first.Board, func(b sevenseas.Board) bool { return !p.Late() && p.misjudges(b) }), !first.win}})
	}
	for idle := 0; !p.Late(); idle++ {
		best, patience := w.best(), 6
		if best.tiny() {
			patience = 1
		}
		if idle >= patience {
			return true
		}
		from, near := w.onward(ofEachVerdict)
		if w.ask(ask, append(withSteps(from), near...)); w.wrong[0].cost() < best.cost() {
			w.ask(ask, withSteps([]sevenseas.Board{w.wrong[0].Board}))
		}
		if w.best().cost() < best.cost() {
			idle = -1
		}
	}
	return false
}

// more returns the boards for a second run of a program that cannot be asked.
func (w *walk) more() []sevenseas.Board {
	const ofEachVerdict, most = 6, 3000
	from, near := w.onward(ofEachVerdict)
	near = append(near, experiments(w.wrong[0].Board)...)
	all := withSteps(slices.Concat(from, tinyBoards(), near))
	return all[:min(len(all), most)]
}
