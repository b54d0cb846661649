// Package diagnose turns a program's answers into findings, which are data with no prose.
//
// It pins the program to one turn of a tiny board, whatever its fault (walk.go, pin.go).
//
// To name the fault, it fits a theory to the answers: the few faults whose model gives most of them
// (theory.go). Then it tests each of those faults alone, on the boards where that
// fault decides the verdict and on their twins, where it does not (evidence.go).
// It knows boards only by what is on them, so any input serves, and the probes
// are merely the input that says most. docs/diagnosis.md has the method.
package diagnose

import (
	"cmp"
	"context"
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/reference"
	"github.com/sevenseas/sevenseas/internal/engine/draw"
)

// maxAnswers is how many answers a diagnosis looks at, which bounds its time.
const maxAnswers = 10_000

// EnoughAnswers to the probes ask enough about every fault to name it.
const EnoughAnswers = 800

// An Answer is a program's verdict on a board.
type Answer struct {
	Board sevenseas.Board
	Win   bool
}

// Wrong reports whether the true verdict is the other.
func (a Answer) Wrong() bool { return a.Win != a.Board.Winnable() }

// An Ask runs the program on some boards, and returns what answers it gives.
// Once the program is late, it is run only on a board alone.
type Ask func([]sevenseas.Board) []Answer

// A Program is one that can be run again.
type Program struct {
	Ask  Ask
	Late func() bool // whether the time for the walk is up
}

// misjudges reports whether the program gives the wrong verdict on b alone.
func (p *Program) misjudges(b sevenseas.Board) bool {
	return slices.ContainsFunc(p.Ask([]sevenseas.Board{b}), Answer.Wrong)
}

// A Diagnosis is what the answers show. Its counts are of distinct boards.
type Diagnosis struct {
	Named     []Finding // the one behind the most wrong answers first
	Suspected []Finding // on evidence too thin for a name, and refuted by no answer
	Pattern   Pattern   // if there is one, no fault is named or suspected
	Pin       Pin
	More      []sevenseas.Board // to run a program on that cannot be asked, if that may say more

	Boards, Wrong int
	FalseWins     int // the other wrong answers are missed wins
	Unexplained   int // wrong answers that no named fault gives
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

// shows reports whether a wrong answer on b would be this fault's doing, and no other's.
func (f *Finding) shows(b sevenseas.Board) bool {
	win := b.Winnable()
	return f.model.Wins(b) != win && f.others.Wins(b) == win
}

// A response is an answer, with what is asked of it again and again.
type response struct {
	Answer
	lot    int // a random number: a sample is the responses with the lowest
	index  int
	state  reference.State
	truth  reference.Solution
	wrong  bool
	pieces int
	twins  []*response
}

// Of diagnoses the answers. Of a board answered twice, the first answer counts.
// If the program can be run again, it gets the first answer wrong even alone. If not, p is nil.
// Once ctx is done it returns soon, with a result that means nothing.
func Of(ctx context.Context, answers []Answer, p *Program) Diagnosis {
	all := responses(answers)
	wrong := filter(all, isWrong)
	d := Diagnosis{Boards: len(all), Wrong: len(wrong), Unexplained: len(wrong), Pattern: patternOf(all, wrong)}
	if wrong == nil {
		return d
	}
	d.FalseWins = len(filter(wrong, func(r *response) bool { return r.Win }))
	if d.Pattern == NoPattern { // enough faults together can mimic a program that does not play the game at all
		d.name(ctx, all, wrong, p)
	}
	if ctx.Err() != nil {
		return d
	}
	var w *walk
	if p != nil {
		d.Pin, w = p.pin(answers)
	} else {
		w = newWalk(answers)
		if d.Pin = w.pinAt(w.wrong[0]); d.Named == nil && d.Pattern == NoPattern && len(all) > 1 && (!d.Pin.Proved || !d.Pin.Tiny) {
			d.More = w.more()
		}
	}
	for i := range d.Suspected {
		d.Suspected[i].adopt(d.Pin.Board, nil)
	}
	for i := range d.Named {
		d.Named[i].simplify(d.Pin.Board, w, p)
	}
	return d
}

// name finds the faults to name and to suspect.
func (d *Diagnosis) name(ctx context.Context, all, wrong []*response, p *Program) {
	findTwins(all)
	best, rests := fit(ctx, all, wrong)
	if ctx.Err() != nil {
		return
	}
	var named []member
	for i, m := range best.members {
		rest := rests[i]
		f := Finding{member: m, Evidence: weigh(m, best, rest), model: fault.Model{}.With(m.form), others: rest.model}
		switch shown := f.illustrate(wrong, best, rest); {
		case shown && f.ID != "" && f.convincing() && (p == nil || p.misjudges(f.Board)):
			d.Named, named = append(d.Named, f), append(named, m)
		case shown && f.suggestive() && len(best.misses) <= len(wrong)/3: // a theory that leaves more is only the nearest thing
			d.Suspected = append(d.Suspected, f)
		}
	}
	d.Suspected = slices.DeleteFunc(d.Suspected, func(f Finding) bool { return f.refutedBy(all, modelOf(named)) })
	for _, findings := range [][]Finding{d.Named, d.Suspected} {
		slices.SortStableFunc(findings, func(a, b Finding) int { return cmp.Compare(b.Behind, a.Behind) })
	}
	d.Unexplained = len(filter(wrong, func(r *response) bool {
		return (len(named) < len(best.members) || !best.gives(r)) && !explain(named, r)
	}))
}

func responses(answers []Answer) (all []*response) {
	answers = answers[:min(len(answers), maxAnswers)]
	seen, dice := make(map[sevenseas.Board]bool, len(answers)), draw.NewDice(0, 0)
	for _, a := range answers {
		if !seen[a.Board] {
			solved := a.Board.Solve()
			truth := reference.Solution{Win: solved.Win, Plan: solved.Plan}
			all, seen[a.Board] = append(all, &response{
				Answer: a, lot: dice.Roll(0, 1<<30), index: len(all),
				state: reference.StateOf(a.Board), truth: truth, wrong: a.Win != truth.Win, pieces: len(gen.Removable(a.Board)),
			}), true
		}
	}
	return all
}

func filter(responses []*response, keep func(*response) bool) (kept []*response) {
	for _, r := range responses {
		if keep(r) {
			kept = append(kept, r)
		}
	}
	return kept
}

func isWrong(r *response) bool { return r.wrong }

func fewerPieces(a, b *response) int { return cmp.Compare(a.pieces, b.pieces) }

// simplify shows the fault on the pinned board if it can, and else on the cheapest of the walk's that it can.
func (f *Finding) simplify(pinned sevenseas.Board, w *walk, p *Program) {
	if f.adopt(pinned, nil) {
		return
	}
	cost := sizeOf(f.Board).cost()
	for _, b := range w.wrong {
		if b.cost() >= cost || f.shows(b.Board) && f.adopt(b.Board, p) {
			return
		}
	}
}

// adopt makes b the finding's board, and reports whether it did. The program has got b wrong, but must
// do so alone too if it can be asked, and some form of the fault must explain that.
func (f *Finding) adopt(b sevenseas.Board, p *Program) bool {
	for _, form := range append([]fault.Form{f.form}, f.Forms...) {
		other := *f
		if other.model, other.Board = (fault.Model{}).With(form), b; other.shows(b) {
			if p != nil && !p.misjudges(b) {
				return false
			}
			*f = other
			return true
		}
	}
	return false
}

// refutedBy reports whether the program gave an answer that the named faults allow, and no form of f does.
func (f *Finding) refutedBy(all []*response, named fault.Model) bool {
	return slices.ContainsFunc(all, func(r *response) bool {
		return !r.fits(named.With(f.form)) && r.fits(named) && f.Always(named, r.state, !r.Win)
	})
}

// illustrate counts the wrong answers behind f and picks its board, if there is one.
func (f *Finding) illustrate(wrong []*response, whole, rest theory) bool {
	behind := filter(wrong, func(r *response) bool { return whole.gives(r) && (!rest.gives(r) || r.fits(f.model)) })
	slices.SortStableFunc(behind, fewerPieces)
	i := slices.IndexFunc(behind, func(r *response) bool { return f.shows(r.Board) })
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
