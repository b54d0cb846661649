package report

import (
	"fmt"

	"github.com/sevenseas/sevenseas/internal/core/printout"
	"github.com/sevenseas/sevenseas/internal/core/render"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/core/trace"
)

func traceFinding(t *trace.Anomaly) Finding {
	truth := Panel{Title: "The true state", Board: t.True.After, Last: t.True, Marks: t.Differ}
	if t.Missing {
		return Finding{
			Title: "A state that it never prints", Board: truth.Board, Panels: []Panel{truth},
			Claim: fmt.Sprintf("Your program never printed the state after the ship sails %s, "+
				"which is on the way to the win.", moves(t.Plan)),
			Next: fmt.Sprintf("Find where it plays that last move, %s, and compare what it makes with the true state.", render.Direction(t.True.Move)),
		}
	}
	when := "at the start"
	if t.Plan != nil {
		when = "after the ship sails " + moves(t.Plan)
	}
	if t.True.Caught {
		when += " and is caught"
	}
	next := "Look at the code that made that state from the one before it."
	switch {
	case t.IsMidTurn:
		next += " This state would be right earlier in a turn, so see that you are not printing too early: " +
			"print after the enemies have moved and sunk, and only if the ship is not caught."
	case t.Number == 1:
		next = "That is the first, so look at how it reads the board, and at any turn that it plays before it prints."
	}
	return Finding{
		Title: "A state that cannot be", Board: truth.Board,
		Panels: []Panel{{Title: "It printed", Printed: &t.Grid, Marks: t.Differ}, truth},
		Claim: fmt.Sprintf("State %d of those that your program printed is one that no game can reach. "+
			"Beside it is the true state %s. They differ at %s.", t.Number, when, render.List(t.Differ)),
		Next: next,
	}
}

// wantsStates reports whether the report has read printed states, or asks for them.
// Stray lines are then no mistake to point out.
func (w writer) wantsStates() bool {
	return w.Diagnosis != nil && (!w.IsNamed() || w.Trace.States > 0)
}

func nothingInStates(states int) string {
	return fmt.Sprintf("Nothing wrong was found in the %s that could be read.", render.Count(states, "state"))
}

// traceNotes invite the student to print states, if that has not been done and may help.
// If it has been done and shows nothing, they say so.
func (w writer) traceNotes() []string {
	const howToPrint = "as 9 rows of 8, after the enemies have moved and sunk"
	d := w.Diagnosis
	switch {
	case d == nil || w.IsNamed() || w.Trace.Anomaly != nil:
		return nil
	case w.Trace.States > 0:
		return []string{nothingInStates(w.Trace.States) + " They tell no more about the cause."}
	case w.PrintsStates && w.Trace.Printed == 0 && d.Pin.Win:
		return []string{"Your program prints states for other boards, but none for this one. " +
			"So it calls the board a win before the ship has survived any turn. Look at each place where it returns a win."}
	case w.PrintsStates && w.Trace.Printed == 0:
		return []string{"Your program prints states for other boards, but none for this one. That is the clue: " +
			"it gives its answer before it finishes any turn. Look for a return or a break " +
			"that gives up on all the moves, where only one of them is illegal or fatal."}
	case w.Failure.Run.Stderr != "" || w.Output.Has(printout.Stray) && w.Output.Boards == 1:
		return []string{"No state could be read in what it printed for this board. " +
			"Print each " + howToPrint + ", with the input's signs and no border."}
	case w.Origin != result.SavedOutput:
		return []string{"For more, print each state on standard error " + howToPrint + ". Then check again."}
	case w.InputFile != "":
		return []string{fmt.Sprintf("For more, print each state on standard output %s. "+
			"Run it on %s, and bring back all that it prints.", howToPrint, w.InputFile)}
	}
	return nil
}

func (w writer) traceExample() *Trace {
	t := w.Trace.Anomaly
	if t == nil {
		return nil
	}
	example := &Trace{Kind: "impossible", Printed: t.Printed, True: t.True.After.String(), Plan: t.Plan.String(), Cells: []string{}}
	if t.Missing {
		example.Kind = "missing"
	}
	for _, c := range t.Differ {
		example.Cells = append(example.Cells, c.String())
	}
	return example
}
