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
	alone  fault.Model // has only this fault, in a form that misjudges Board
	others fault.Model // has the other faults of the theory
}

// newMatch makes the match for one member of the whole theory, where rest is the theory without it.
// It shows the fault on the board with fewest pieces, and returns false if no board shows it.
func newMatch(m member, wrong []*answer, whole, rest theory) (Match, bool) {
	match := Match{
		ID:     m.ID,
		Advice: m.Advice,
		member: m,
		alone:  fault.Model{}.With(m.form),
		others: rest.model,
	}
	for _, a := range testsOf(m, whole, rest) {
		match.Tests.Count(whole.predicts(a))
	}
	caused := filter(wrong, func(a *answer) bool {
		return whole.predicts(a) && (!rest.predicts(a) || match.alone.Wins(a.Board) == a.Win)
	})
	match.Causes = len(caused)
	slices.SortStableFunc(caused, func(a, b *answer) int { return cmp.Or(gen.Pieces(a.Board)-gen.Pieces(b.Board), a.index-b.index) })
	for _, a := range caused {
		if match.ShowsOn(a.Board) {
			match.Show(a.Board)
			return match, true
		}
	}
	return match, false
}

// ShowsOn reports whether this fault alone misjudges b, while the other faults of the theory do not.
func (m *Match) ShowsOn(b sevenseas.Board) bool {
	win := b.Winnable()
	return m.alone.Wins(b) != win && m.others.Wins(b) == win
}

// Show makes b the match's board. The fault must show on it.
func (m *Match) Show(b sevenseas.Board) {
	m.Board, m.Difference = b, differenceOn(b, m.alone)
}

// MoveTo makes b the match's board if some form of the fault shows on it, and reports whether it did.
// The caller must know that the program gets b wrong.
func (m *Match) MoveTo(b sevenseas.Board) bool {
	for _, form := range append([]fault.Form{m.member.form}, m.member.Forms...) {
		moved := *m
		moved.alone = fault.Model{}.With(form)
		if moved.ShowsOn(b) {
			moved.Show(b)
			*m = moved
			return true
		}
	}
	return false
}
