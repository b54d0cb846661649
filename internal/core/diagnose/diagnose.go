// Package diagnose turns a program's answers into findings. It runs nothing.
//
// It fits a theory to the answers: the few faults whose model gives most of them
// (theory.go). Then it tests each of those faults alone, on the boards where that
// fault decides the verdict and on their twins, where it does not (evidence.go).
// It knows boards only by what is on them, so any input serves, and the probes
// are merely the input that says most. docs/diagnosis.md has the method.
package diagnose

import (
	"cmp"
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/reference"
)

// MaxAnswers is how many answers a diagnosis looks at, which bounds its time.
const MaxAnswers = 10_000

// An Answer is a program's verdict on a board.
type Answer struct {
	Board sevenseas.Board
	Win   bool
}

// Wrong reports whether the true verdict is the other.
func (a Answer) Wrong() bool { return a.Win != a.Board.Winnable() }

// A Diagnosis is what the answers show. Its counts are of distinct boards.
type Diagnosis struct {
	Named     []Finding // the one behind the most wrong answers first
	Suspected []Finding // on evidence too thin for a name

	Boards, Wrong int
	Unexplained   int  // wrong answers that no named fault gives
	Seen          Seen // in those

	theory theory
}

// A Finding is a fault, and the case for it.
type Finding struct {
	member
	Evidence
	Behind int // how many wrong answers it gives

	// Board is the smallest that it alone misjudges and that the program got wrong.
	Board sevenseas.Board

	model  fault.Model // with this fault alone, in the form that fits best
	others fault.Model // with the rest of the theory
}

// Shows reports whether a wrong answer on b would be this fault's doing, and no other's.
func (f *Finding) Shows(b sevenseas.Board) bool {
	win := b.Winnable()
	return f.model.Wins(b) != win && f.others.Wins(b) == win
}

// A response is an answer, with what is asked of it again and again.
type response struct {
	Answer
	state  reference.State
	wrong  bool
	pieces int
}

// Of diagnoses the first [MaxAnswers] answers. Of a board answered twice, the first answer counts.
func Of(answers []Answer) Diagnosis {
	var all []*response
	seen := map[sevenseas.Board]bool{}
	for _, a := range answers[:min(len(answers), MaxAnswers)] {
		if !seen[a.Board] {
			all, seen[a.Board] = append(all, &response{a, reference.StateOf(a.Board), a.Wrong(), len(gen.Removable(a.Board))}), true
		}
	}
	wrong := filter(all, func(r *response) bool { return r.wrong })
	d := Diagnosis{Boards: len(all), Wrong: len(wrong)}

	// Enough faults together can mimic a program that does not play the game at all.
	if d.Seen.Blanket = blanketOf(all, wrong); d.Seen.Blanket != NoBlanket {
		d.Unexplained = d.Wrong
		return d
	}

	best, rests := fit(all)
	twins := twinsAmong(all)
	for i, m := range best.members {
		rest := rests[i]
		f := Finding{member: m, Evidence: weigh(m, best, rest, twins), model: fault.Model{}.With(m.form), others: rest.model}
		switch shown := f.illustrate(wrong, best, rest); {
		case shown && f.ID != "" && f.convincing():
			d.Named = append(d.Named, f)
		case shown && f.suggestive() && len(best.misses) <= len(wrong)/3: // a theory that leaves more is only the nearest thing
			d.Suspected = append(d.Suspected, f)
		}
	}
	for _, findings := range [][]Finding{d.Named, d.Suspected} {
		slices.SortStableFunc(findings, func(a, b Finding) int { return cmp.Compare(b.Behind, a.Behind) })
	}
	d.theory = best
	d.account()
	return d
}

// Confirm keeps the names of the faults that pass the test, which may make their
// boards smaller. The others are then only suspected.
func (d *Diagnosis) Confirm(test func(*Finding) bool) {
	named := d.Named
	d.Named = nil
	for _, f := range named {
		if test(&f) {
			d.Named = append(d.Named, f)
		} else {
			d.Suspected = append(d.Suspected, f)
		}
	}
	if len(d.Named) < len(named) {
		d.account()
	}
}

// account looks at the wrong answers that the named faults do not explain.
func (d *Diagnosis) account() {
	var named []member
	for _, f := range d.Named {
		named = append(named, f.member)
	}
	unexplained := filter(d.theory.all(), func(r *response) bool {
		return r.wrong && (len(named) < len(d.theory.members) || !d.theory.gives(r)) && !explain(named, r)
	})
	d.Unexplained, d.Seen = len(unexplained), observe(d.theory.all(), unexplained)
}

// illustrate counts the wrong answers behind f and picks its board, if there is one.
func (f *Finding) illustrate(wrong []*response, whole, rest theory) bool {
	behind := filter(wrong, func(r *response) bool { return whole.gives(r) && (!rest.gives(r) || r.fits(f.model)) })
	slices.SortStableFunc(behind, func(a, b *response) int { return cmp.Compare(a.pieces, b.pieces) })
	i := slices.IndexFunc(behind, func(r *response) bool { return f.Shows(r.Board) })
	if f.Behind = len(behind); i >= 0 {
		f.Board = behind[i].Board
	}
	return i >= 0
}

// explain reports whether the faults give the answer: together or alone, with any one in any of its forms.
func explain(members []member, r *response) bool {
	for i, m := range members {
		others := modelOf(slices.Delete(slices.Clone(members), i, i+1))
		if r.fits(others.With(m.form)) || !m.Always(others, r.state, !r.Win) || !m.Always(fault.Model{}, r.state, !r.Win) {
			return true
		}
	}
	return false
}

// fits reports whether the model gives this answer.
func (r *response) fits(m fault.Model) bool {
	return m.Solve(r.state).Win == r.Win
}
