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
			claim, d.Plan)
	case d.Turn() == 0 && d.TrulyWin:
		return fmt.Sprintf("%s The search misses that line, which takes the ship to %s.",
			claim, render.List(route(b, d.Plan)))
	case d.Turn() == 0 && d.Shared == 0:
		return claim + " The two games part at the start: the ship has no way out."
	case d.Turn() == 0:
		return fmt.Sprintf("%s The two games part after %s: the ship has no way out.", claim, d.Plan)
	case !d.TrulyWin:
		claim += fmt.Sprintf(" With this fault, the line %s wins it.", d.Plan)
	}
	return claim + fmt.Sprintf(" The two games part at turn %d (%s):", d.Turn(), d.Plan[d.Shared:d.Turn()])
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
	if d.Pin.OutOfTime {
		notes = append(notes, "The search for a small board ran out of time, so a smaller one may fail too.")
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
