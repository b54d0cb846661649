package report

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/result"
)

const memoryAdvice = "Look for a queue or a table that grows without end. --memory raises the limit."

var crashMeanings = map[result.Crash]string{
	result.BadMemory: "It used memory that is not its own, as with an index out of range, " +
		"a bad pointer or recursion without end.",
	result.BadCode: "It reached code that the compiler took to be unreachable, " +
		"as when a function ends without returning its value.",
	result.BadDivision: "It divided by zero, or took a remainder by zero.",
	result.BadHeap: "Its heap was damaged, as by a write past the end of a vector, " +
		"or by freeing something twice.",
	result.StackOverflow: "Its stack overflowed, as with recursion without end or a very large local array.",
	result.Aborted: "It aborted, as after a failed assertion, an exception that nothing caught, " +
		"or a write past the end of an array.",
	result.Killed: "Something killed it, as the system does when memory runs out.",
}

// runNotes say how the failing run ended.
func (w writer) runNotes() []string {
	f := w.Failure
	if f == nil {
		return nil
	}
	switch f.Run.Ending {
	case result.Crashed:
		ending := fmt.Sprintf("The program ended with %s. %s", f.Run.Status, crashMeaning(f))
		if w.IsCauseKnown() {
			return []string{fmt.Sprintf("The program ended with %s.", f.Run.Status)}
		}
		return append([]string{ending}, hintsOn(f.Run.Stderr)...)
	case result.OutOfMemory:
		return []string{fmt.Sprintf("The program was stopped. It took more than %v of memory, which is the limit. %s",
			f.Run.MemoryLimit, memoryAdvice)}
	case result.TimedOut:
		if f.Run.Asleep {
			return []string{"The program was stopped, after it had slept or waited for most of its time."}
		}
		note := fmt.Sprintf("The program was still running after %v of CPU time.", f.Timeout.Round(time.Millisecond))
		if len(f.Boards) > 1 {
			note += fmt.Sprintf(" In shorter runs, these %d boards take it a third of that or less.", len(f.Boards))
		}
		if len(f.Boards) == 1 && !w.RemembersNothing && w.causeNotes() == nil {
			note += " The cause is not known. See that your search goes no further once the ship is caught, " +
				"that it skips states that it has seen, and that every loop ends."
		}
		return []string{note}
	case result.Flooded:
		return []string{fmt.Sprintf("The program printed more than %v. Look for a loop that prints and never ends.",
			result.MaxOutput)}
	default:
		return nil
	}
}

func crashMeaning(f *result.Failure) string {
	switch {
	case f.Run.Crash != result.UnknownCrash:
		return crashMeanings[f.Run.Crash]
	case !answered(f):
		return "It must exit with status 0."
	case strings.Contains(f.Run.Stderr, "Traceback"), strings.Contains(f.Run.Stderr, "Exception in thread"):
		return "Its answers here are right, but then it fails."
	}
	return "Its answers here are right, but it must also exit with status 0: " +
		"in C and C++, main must be int and return 0."
}

// answered reports whether the output is right, however the run ended.
func answered(f *result.Failure) bool {
	return strings.ReplaceAll(f.Run.Stdout, "\r\n", "\n") == judge.Output(f.Boards)
}

// isBare reports whether the input is only a ship and one enemy.
func isBare(f *result.Failure) bool { return len(f.Boards) == 1 && gen.Pieces(f.Boards[0]) == 1 }

// shrinkNotes say what making the failure smaller has shown.
func (w writer) shrinkNotes() (notes []string) {
	f := w.Failure
	if f == nil || w.Origin == result.SavedOutput || w.Diagnosis != nil {
		return nil
	}
	if len(f.Boards) > maxShown {
		notes = append(notes, fmt.Sprintf("The input that it fails on has %d boards.", len(f.Boards)))
	}
	if f.Leaks {
		notes = append(notes, "Each of these boards passes alone, so state is leaking between boards. "+
			"Reset every table, queue and counter for each one. "+
			"Also check that no array is too small for this many boards, "+
			"and that you skip the blank line between two boards.")
	}
	switch {
	case f.Unsteady:
		notes = append(notes, "It does not always do the same with the same input. "+
			"Look for memory read before it is set, an index out of range, or randomness.")
	case len(f.Boards) > 1 && !f.Leaks && w.Output.Flaws == nil:
		notes = append(notes, "It is not known whether one of these boards fails alone, or it takes several.")
	}
	// The true verdict helps only if the fault lies in this board's play.
	if f.Culprit >= 0 && (w.Verdict == judge.WrongAnswer || !isBare(f) && !answered(f) && w.causeNotes() == nil) {
		notes = append(notes, w.truthNote())
	}
	return notes
}

func (w writer) truthNote() string {
	f, name, truth := w.Failure, "this board", "lost, whatever the ship does"
	if len(f.Boards) > 1 {
		name = fmt.Sprint("board ", f.Culprit+1)
	}
	if solved := f.Boards[f.Culprit].Solve(); solved.Win {
		truth = "won by sailing " + moves(solved.Plan)
	}
	truth += "."
	if w.InputFile != "" {
		truth += fmt.Sprintf(" 'sevenseas explain %s' shows why, a turn at a time.", w.InputFile)
	}
	return fmt.Sprintf("In the true game, %s is %s", name, truth)
}

func (w writer) growthNotes() []string {
	if !w.RemembersNothing {
		return nil
	}
	return []string{"It seems to search the same states again and again: " +
		"it is slowest where many different moves lead to a few states. " +
		"Keep a set of the states that it has seen, each with the ship, every enemy and every wreck, " +
		"and skip any that is in it."}
}

// maxShown is the most boards of an input that are shown.
const maxShown = 4

func (w writer) excerpts() (all []Excerpt) {
	if w.Compiler != "" {
		return []Excerpt{excerpt("Compiler", w.Compiler, 20, escaped)}
	}
	f, quote := w.Failure, quotedLine
	if f == nil {
		return nil
	}
	if w.Verdict == judge.PresentationError { // the line ends may be all that differs
		quote = strconv.QuoteToASCII
	}
	if len(f.Boards) <= maxShown {
		all = []Excerpt{
			excerpt("Input", judge.Input(f.Boards), 1+maxShown*(sevenseas.Rows+1), escaped),
			excerpt("Expected", judge.Output(f.Boards), 8, quote),
			excerpt("Got", f.Run.Stdout, 8, quote),
		}
	}
	if w.IsHandedBack && all != nil { // The whole input and its right output end the report.
		all = all[2:]
	}
	lines := strings.SplitAfter(f.Run.Stderr, "\n")
	if f.Run.Stderr != "" && (w.Verdict == judge.RuntimeError || w.remarkOf(result.Exception) != nil) {
		all = append(all, excerpt("Stderr", strings.Join(lines[max(len(lines)-10, 0):], ""), 10, escaped))
	}
	return all
}
