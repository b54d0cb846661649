package report

import (
	"fmt"
	"strings"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/identify"
	"github.com/sevenseas/sevenseas/internal/core/reference"
	"github.com/sevenseas/sevenseas/internal/core/render"
)

// startTitle heads the picture of a board before any move.
const startTitle = "Start"

// moves returns words that follow "sails", such as "north, then east".
// They are spelled out, since E and S are also pieces.
func moves(plan sevenseas.Plan) string { return directions(plan, ", then ") }

// faultyMoves returns words that follow "by", for a plan that may have the ship stay still.
func faultyMoves(plan fault.Plan) string {
	var steps []string
	for _, m := range plan {
		if m == fault.Stay {
			steps = append(steps, "staying still")
		} else {
			steps = append(steps, "sailing "+render.Direction(m))
		}
	}
	return strings.Join(steps, ", then ")
}

func directions(all []sevenseas.Move, separator string) string {
	var words []string
	for _, m := range all {
		words = append(words, render.Direction(m))
	}
	return strings.Join(words, separator)
}

// wrongClaim is for a board that the program misjudges.
func wrongClaim(b sevenseas.Board) string {
	if solved := b.Solve(); solved.Win {
		return fmt.Sprintf("Your program calls this board a loss, but the ship wins by sailing %s.", moves(solved.Plan))
	}
	return "Your program calls this board a win, but it is lost."
}

func differenceClaim(b sevenseas.Board, d identify.Difference) string {
	claim := wrongClaim(b)
	faultyWin := "With this fault, the ship wins by " + faultyMoves(d.Plan)
	switch {
	case d.Borrowed:
		return fmt.Sprintf("%s %s, on a grid that its earlier tries have changed.", claim, faultyWin)
	case d.Turn() == 0 && d.TrulyWin:
		return fmt.Sprintf("%s With this fault, that win is missed. Its moves take the ship to %s.", claim, render.List(route(b, d.Plan)))
	case d.Turn() == 0 && d.Shared == 0:
		return claim + " The ship cannot move at all."
	case d.Turn() == 0:
		return fmt.Sprintf("%s After %s, the ship has no way out.", claim, faultyMoves(d.Plan))
	case !d.TrulyWin:
		claim += " " + faultyWin + "."
	}
	return claim + fmt.Sprintf(" The two games first differ in turn %d:", d.Turn())
}

func route(b sevenseas.Board, plan fault.Plan) (cells []sevenseas.Cell) {
	ship, _ := b.Ship()
	for _, m := range plan {
		ship = ship.Step(m)
		cells = append(cells, ship)
	}
	return cells
}

// differencePanels show the start, the last board that both games share if that helps, and each game's next board.
func differencePanels(start sevenseas.Board, d identify.Difference) []Panel {
	panels := []Panel{{Title: startTitle, Board: start}}
	if d.Borrowed {
		return panels
	}
	if d.Shared > 0 && (d.Turn() > 0 || !d.TrulyWin) {
		panels = append(panels, Panel{Title: fmt.Sprint("After turn ", d.Shared), Board: d.Before})
	}
	if d.Turn() > 0 {
		instead := map[reference.Outcome]string{
			reference.Illegal: "That move is not allowed.",
			reference.Caught:  "The ship is caught.",
		}
		panels = append(panels,
			Panel{Title: "In the true game", Board: d.True.After, Instead: instead[d.True.Outcome]},
			Panel{Title: "With this fault", Board: d.Faulty.After, Instead: instead[d.Faulty.Outcome]})
	}
	return panels
}

func evidence(m identify.Match) string {
	if m.Tests.Agree == m.Tests.Of {
		return fmt.Sprintf("It answers as this fault would on all %d boards that test for it.", m.Tests.Of)
	}
	return fmt.Sprintf("It answers as this fault would on %d of the %d boards that test for it.",
		m.Tests.Agree, m.Tests.Of)
}

// diagnosisNotes say what the answers show beside the named faults.
func (w writer) diagnosisNotes() (notes []string) {
	d := w.Diagnosis
	if d == nil {
		return nil
	}
	for i, f := range d.Suspected {
		if w.leadSuspect() != &d.Suspected[i] {
			notes = append(notes, suspicion(f)+" "+evidence(f))
		}
	}
	if d.Pin.Swayed {
		notes = append(notes, "It also gave a board one answer among others, and another alone. "+
			"So state leaks between boards, or something is left to chance.")
	}
	if d.Named == nil && d.Habit == identify.NoHabit && 1 < d.Boards && d.Boards < identify.EnoughAnswers {
		probes := "the boards of 'sevenseas gen --probes'"
		if w.Page {
			probes = "the probes"
		}
		notes = append(notes, fmt.Sprintf("There are too few answers to test for every known fault, "+
			"which takes %d or more to %s.", identify.EnoughAnswers, probes))
	}
	return notes
}

func suspicion(f identify.Match) string {
	what := "Suspected, and not proved"
	if f.ID != "" {
		what = fmt.Sprintf("%s (%s)", what, f.ID)
	}
	return fmt.Sprintf("%s: it looks as if %s", what, strings.Replace(f.Advice, "Your", "your", 1))
}
