package sevenseas

import (
	"sync"

	"github.com/sevenseas/sevenseas/internal/engine/search"
)

// MaxPar is the most moves that any win takes: 7. After seven turns an enemy that
// still floats can reach every cell. So the judge's limit of nine never binds.
const MaxPar = search.MaxPar

// A Solution is a board's verdict and plan.
type Solution struct {
	Win bool

	// Plan is a shortest win, and its length is the board's par. Of several, it
	// is the first when compared move by move, so it is the same on every
	// machine. It is empty if the board is lost, or won already.
	Plan Plan
}

// Winnable reports whether the ship can sink every enemy. It allocates nothing.
func (b Board) Winnable() bool { return search.One(&b.pieces, search.Verdicts).Win() }

// Solve returns the verdict and the plan.
func (b Board) Solve() Solution {
	r := search.One(&b.pieces, search.Plans)
	if !r.Win() {
		return Solution{}
	}
	return solutionOf(r, make(Plan, r.Par()))
}

// solutionOf takes room for the plan.
func solutionOf(r search.Result, room Plan) Solution {
	s := Solution{Win: r.Win()}
	if par := r.Par(); s.Win && par > 0 {
		s.Plan = search.AppendPlan(room[:0:par], r)
	}
	return s
}

// AppendWinnable appends each board's verdict to dst. It is fastest given two
// thousand boards or more, which it searches together, on one goroutine.
func AppendWinnable(dst []bool, boards []Board) []bool {
	s := searches.Get().(*search.Search)
	defer searches.Put(s)
	for len(boards) > 0 {
		group := boards[:min(len(boards), search.MaxBoards)]
		boards = boards[len(group):]
		for _, r := range s.Run(piecesOf(group), search.Verdicts) {
			dst = append(dst, r.Win())
		}
	}
	return dst
}

// AppendSolutions appends each board's solution to dst, as [AppendWinnable]
// does its verdict. The plans of neighbouring boards share an array of a few
// kilobytes, so clone a plan to keep it alone for long.
func AppendSolutions(dst []Solution, boards []Board) []Solution {
	s := searches.Get().(*search.Search)
	defer searches.Put(s)
	for len(boards) > 0 {
		group := boards[:min(len(boards), search.MaxBoards)]
		boards = boards[len(group):]
		moves := make(Plan, search.MaxPar*len(group)) // one allocation for all the plans
		for _, r := range s.Run(piecesOf(group), search.Plans) {
			solution := solutionOf(r, moves)
			dst, moves = append(dst, solution), moves[len(solution.Plan):]
		}
	}
	return dst
}

var searches = sync.Pool{New: func() any { return search.New(search.Kernels()[0]) }}
