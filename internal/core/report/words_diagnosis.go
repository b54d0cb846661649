package report

import (
	"fmt"
	"strings"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/diagnose"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/identify"
	"github.com/sevenseas/sevenseas/internal/core/reference"
	"github.com/sevenseas/sevenseas/internal/core/render"
)

// startTitle heads the picture of a board before any move.
const startTitle = "Start"

func moves(plan sevenseas.Plan) string {
	return strings.ReplaceAll(plan.String(), fault.Stay.String(), "stay")
}

// wrongClaim is for a board that the program misjudges.
func wrongClaim(b sevenseas.Board) string {
	if solved := b.Solve(); solved.Win {
		return fmt.Sprintf("Your program calls this board a loss, but the line %s wins it.", solved.Plan)
	}
	return "Your program calls this board a win, but it is lost."
}

func differenceClaim(b sevenseas.Board, d identify.Difference) string {
	claim := wrongClaim(b)
	switch {
	case d.Borrowed:
		return fmt.Sprintf("%s With this fault, the line %s wins it, on a grid that other lines have changed.",
			claim, moves(d.Plan))
	case d.Turn() == 0 && d.TrulyWin:
		return fmt.Sprintf("%s The search misses that line, which takes the ship to %s.",
			claim, render.List(route(b, d.Plan)))
	case d.Turn() == 0 && d.Shared == 0:
		return claim + " The two games part at the start: the ship has no way out."
	case d.Turn() == 0:
		return fmt.Sprintf("%s The two games part after %s: the ship has no way out.", claim, moves(d.Plan))
	case !d.TrulyWin:
		claim += fmt.Sprintf(" With this fault, the line %s wins it.", moves(d.Plan))
	}
	return claim + fmt.Sprintf(" The two games part at turn %d (%s):", d.Turn(), moves(d.Plan[d.Shared:d.Turn()]))
}

func route(b sevenseas.Board, plan sevenseas.Plan) (cells []sevenseas.Cell) {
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

func evidence(e identify.Evidence) string {
	controls := "near twins of those"
	if !e.Twinned {
		controls = "others"
	}
	return fmt.Sprintf("It answers as this fault would on %d of the %d boards that test for it, "+
		"and as expected on %d of %d %s, where the fault makes no difference.",
		e.Tests.Agree, e.Tests.Of, e.Controls.Agree, e.Controls.Of, controls)
}

// diagnosisNotes say what the answers show beside the named faults.
func (w writer) diagnosisNotes() (notes []string) {
	d := w.Diagnosis
	if d == nil {
		return nil
	}
	for _, f := range d.Suspected {
		if lead := w.leadSuspect(); lead == nil || lead.Fault != f.Fault {
			notes = append(notes, suspicion(f)+" "+evidence(f.Evidence))
		}
	}
	if d.Pin.Swayed {
		notes = append(notes, "It also gave a board one answer among others, and another alone. "+
			"So state leaks between boards, or something is left to chance.")
	}
	if d.Pin.OutOfTime {
		notes = append(notes, "The search for a small board ran out of time, so a smaller one may fail too.")
	}
	switch {
	case d.Unexplained == 0, d.Named != nil && 20*d.Unexplained <= d.Wrong: // a model is seldom exactly the program
		return notes
	case d.Named != nil:
		return append(notes, fmt.Sprintf("Our models of the faults named above do not give %d of its %d wrong "+
			"answers, so it may have another. Make your fix, and check again.", d.Unexplained, d.Wrong))
	}
	notes = append(notes, fmt.Sprintf("No fault can be named from its %s on %s. %s",
		render.Count(d.Wrong, "wrong answer"), render.Count(d.Boards, "board"), summary(d)))
	if d.Boards < identify.EnoughAnswers && d.Habit == identify.NoHabit {
		probes := "the boards of 'sevenseas gen --probes'"
		if w.Page {
			probes = "the probes"
		}
		notes = append(notes, fmt.Sprintf("That is too few answers to rule the known faults out, "+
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

func summary(d *diagnose.Diagnosis) string {
	switch d.FalseWins {
	case 0:
		return "Each is a win that it calls a loss."
	case d.Wrong:
		return "Each is a loss that it calls a win."
	}
	return fmt.Sprintf("It errs both ways, calling %s lost and %s won.",
		render.Count(d.Wrong-d.FalseWins, "won board"), render.Count(d.FalseWins, "lost board"))
}
