package report

import (
	"fmt"
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/check"
	"github.com/sevenseas/sevenseas/internal/program"
)

// runNotes says, in sentences, what is known of the failing run.
func runNotes(r check.Report) []string {
	f, notes := r.Failure, []string{}
	switch f.Run.Ending {
	case program.Crashed:
		notes = append(notes, fmt.Sprintf("The program ended with %s. It must exit with status 0.", f.Run.Status))
	case program.TimedOut:
		notes = append(notes, fmt.Sprintf("The program was still running after %v.", f.Timeout))
	case program.Flooded:
		notes = append(notes, fmt.Sprintf("The program printed more than %d MiB. Look for a loop that prints and never ends.", program.MaxOutput>>20))
	case program.Finished:
		notes = append(notes, f.Slips...)
	}
	if f.Leaks {
		notes = append(notes, "It fails only after other boards, so state is leaking between boards. Reset every table, queue and counter for each one, "+
			"and see that the reading keeps its place across the blank line between them.")
	}
	switch {
	case f.Unsteady:
		notes = append(notes, "It does not fail on this input every time. Look for memory read before it is set, an index out of range, or randomness.")
	case r.Saved && r.Boards > 1 && f.Boards != nil && named(f) == nil:
		notes = append(notes, "It gave that answer in a run of many boards. If it is right on this one alone, state is leaking between them.")
	case len(f.Slips) > 0, r.Saved, shownByFinding(f):
	case bare(f):
		notes = append(notes, "No board has fewer pieces, so the fault may not depend on the board at all.")
	case !f.Minimal:
		notes = append(notes, "Shrinking stopped early, so a smaller input may fail too.")
	case len(f.Boards) > 1:
		notes = append(notes, "Take any one board, rock or enemy away, and this failure is gone.")
	default:
		notes = append(notes, "Take any one rock or enemy away, and this failure is gone.")
	}
	return notes
}

func diagnosisNotes(f *check.Failure) []string {
	if f.Diagnosis == nil {
		return nil
	}
	return f.Diagnosis.Notes()
}

// bare reports whether the input is only a ship and one enemy.
func bare(f *check.Failure) bool {
	return len(f.Boards) == 1 && len(slices.Collect(f.Boards[0].Cells(sevenseas.Sea))) == sevenseas.Rows*sevenseas.Cols-2
}
