package identify

import (
	"cmp"
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/tally"
)

// A Match is a known fault that fits a program's answers, with the evidence for it.
// Its exported fields are plain data, which is all that a report needs.
type Match struct {
	ID     fault.ID
	Advice string

	// Tests counts the answers predicted on boards whose verdict the fault changes.
	Tests tally.Tally
	// Causes is how many of the program's wrong answers the fault accounts for.
	Causes int
	// Board shows the fault. The program got it wrong, and no other fault of the theory would.
	Board sevenseas.Board
	// Difference is where the faulty game leaves the true one, on Board.
	Difference Difference

	member member
	others fault.Model // This has the other faults of the theory.
}

// newMatch makes the match for one member of the whole theory, where rest is the theory without it.
// It shows the fault on the board with fewest pieces, and returns false if no board shows it.
func newMatch(m member, wrong []*answer, whole, rest theory) (Match, bool) {
	match := Match{ID: m.ID, Advice: m.Advice, member: m, others: rest.model}
	for _, a := range testsOf(m, whole, rest) {
		match.Tests.Count(whole.predicts(a))
	}
	alone := fault.Model{}.With(m.form)
	caused := filter(wrong, func(a *answer) bool { return whole.predicts(a) && (!rest.predicts(a) || alone.Wins(a.Board) == a.Win) })
	match.Causes = len(caused)
	slices.SortFunc(caused, func(a, b *answer) int { return cmp.Or(gen.Pieces(a.Board)-gen.Pieces(b.Board), a.index-b.index) })
	hasBoard := slices.ContainsFunc(caused, func(a *answer) bool { return match.showOn(a.Board, m.form) })
	return match, hasBoard
}

// showOn makes b the match's board if the form alone misjudges it, and the other faults of the theory do not.
func (m *Match) showOn(b sevenseas.Board, form fault.Form) bool {
	alone, win := fault.Model{}.With(form), b.Winnable()
	if alone.Wins(b) == win || m.others.Wins(b) != win {
		return false
	}
	m.Board, m.Difference = b, differenceOn(b, alone)
	return true
}

// MoveTo makes b the match's board if some form of the fault shows on it. The program must be known to get b wrong.
func (m *Match) MoveTo(b sevenseas.Board) {
	for _, form := range append([]fault.Form{m.member.form}, m.member.Forms...) {
		if m.showOn(b, form) {
			return
		}
	}
}
