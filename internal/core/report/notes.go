package report

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/diagnose"
	"github.com/sevenseas/sevenseas/internal/host/check"
	"github.com/sevenseas/sevenseas/internal/host/program"
)

// runNotes says, in sentences, what is known of the failing run.
func runNotes(r check.Report) []string {
	f, notes := r.Failure, []string{}
	switch f.Run.Ending {
	case program.Crashed:
		notes = append(notes, crashNote(f))
		notes = append(notes, program.Hints(f.Run.Stderr)...)
	case program.OutOfMemory:
		notes = append(notes, "The program was stopped. "+f.Run.Meaning+" "+program.MemoryAdvice)
	case program.TimedOut:
		note := fmt.Sprintf("The program was still running after %v.", f.Timeout.Round(time.Millisecond))
		if len(f.Boards) > 1 {
			note += fmt.Sprintf(" In shorter runs, these %d boards take it a third of that or less.", len(f.Boards))
		}
		notes = append(notes, note)
	case program.Flooded:
		notes = append(notes, fmt.Sprintf("The program printed more than %d MiB. Look for a loop that prints and never ends.", program.MaxOutput>>20))
	case program.Finished:
		notes = append(notes, f.Slips...)
	}
	notes = append(notes, f.Inspection...)
	if f.Leaks {
		notes = append(notes, "Each of these boards passes alone, so state is leaking between boards. Reset every table, queue and counter for each one. "+
			"See too that no array limits their number, and that the reading keeps its place across the blank line between them.")
	}
	switch {
	case f.Unsteady:
		notes = append(notes, "It does not fail on this input every time. Look for memory read before it is set, an index out of range, or randomness.")
	case r.Saved && r.Boards > 1 && f.Boards != nil && f.Named() == nil:
		notes = append(notes, diagnose.MayLeak)
	case len(f.Slips) > 0, r.Saved, shownByFinding(f):
	case bare(f):
		notes = append(notes, "No board has fewer pieces, so the fault may not depend on the board at all.")
	case len(f.Boards) > 1 && !f.Leaks && !f.Minimal:
		notes = append(notes, "Shrinking stopped early, so it is not known whether one of these boards fails alone, or it takes several.")
	case !f.Minimal:
		notes = append(notes, "Shrinking stopped early, so a smaller input may fail too.")
	case len(f.Boards) > 1:
		notes = append(notes, "Take any one board, rock or enemy away, and this failure is gone.")
	default:
		notes = append(notes, "Take any one rock or enemy away, and this failure is gone.")
	}
	return notes
}

func crashNote(f *check.Failure) string {
	switch ended := fmt.Sprintf("The program ended with %s.", f.Run.Status); {
	case f.Run.Meaning != "":
		return ended + " " + f.Run.Meaning
	case answered(f) && (strings.Contains(f.Run.Stderr, "Traceback") || strings.Contains(f.Run.Stderr, "Exception in thread")):
		return ended + " Its answers here are right, but then it fails."
	case answered(f):
		return ended + " Its answers here are right, but it must also exit with status 0: in C and C++, main must be int and return 0."
	default:
		return ended + " It must exit with status 0."
	}
}

// answered reports whether the output is right, however the run ended.
func answered(f *check.Failure) bool {
	return strings.ReplaceAll(f.Run.Stdout, "\r\n", "\n") == f.Expected
}

// closingNotes says what holds whatever the verdict.
func closingNotes(r check.Report) (notes []string) {
	switch {
	case r.Partial && r.FromInput:
		notes = append(notes, "That is only part of the input, so a fault may remain. For more, raise --duration or --boards.")
	case r.Partial:
		notes = append(notes, "That is only part of the suite, so a rare fault may remain. For more, raise --duration or --boards.")
	}
	notes = append(notes, r.SourceNotes...)
	if r.Cost != nil && r.Cost.TooSlow {
		notes = append(notes, "It is over a hundred times slower than a plain search, so expect it to run out of time at the judge.")
	}
	return notes
}

// allNotes returns every note, in the order of the text.
func allNotes(r check.Report) []string {
	if r.Failure == nil {
		return append([]string{}, closingNotes(r)...)
	}
	return append(runNotes(r), slices.Concat(diagnosisNotes(r.Failure), closingNotes(r))...)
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
