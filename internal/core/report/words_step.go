package report

import (
	"fmt"

	"github.com/sevenseas/sevenseas/internal/core/diagnose"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/printout"
	"github.com/sevenseas/sevenseas/internal/core/render"
	"github.com/sevenseas/sevenseas/internal/core/result"
)

// OfStep words an output that was brought to the page's step for the named input. The page has several
// steps, and an output may land in the wrong one. So one that does not fit the input gets no verdict.
func OfStep(s diagnose.Saved, input string, shell Shell) Report {
	misfit := whyNoFit(s, input)
	if s.Trace.States > 0 && s.Diagnosis == nil {
		return ofStates(s, misfit)
	}
	if misfit != "" {
		return Report{Verdict: judge.NoVerdict, Headline: "No verdict.", Notes: []string{misfit}}
	}
	if s.Verdict == judge.Accepted && input == shell.InputFile {
		return Report{Verdict: judge.NoVerdict, Headline: "Right on this board alone.", Notes: []string{
			"If you have changed your program, that may have fixed it. If not, it goes wrong only after other boards: " +
				"look for a variable that you do not reset between them. Either way, run the probes again.",
		}}
	}
	return Of(result.SavedFacts(s), shell)
}

// ofStates is for states that were printed with no wrong answer. They were asked for,
// so they are not held against the program as stray lines.
func ofStates(s diagnose.Saved, misfit string) Report {
	r := Report{Verdict: judge.NoVerdict, Headline: nothingInStates(s.Trace.States)}
	if s.Trace.Anomaly != nil {
		r.Headline = "One of the printed states is wrong."
		r.Findings = []Finding{traceFinding(s.Trace.Anomaly)}
	}
	switch {
	case s.Answers == nil:
		r.Notes = []string{"No line is an answer, so there is no verdict. " +
			"Bring the answer too, since some wrong states cannot be found without it."}
	case misfit != "":
		r.Notes = []string{misfit}
	default:
		r.Notes = []string{"It is right about who wins this board. " +
			"Take out the lines that print the states, and run it on the probes again."}
	}
	return r
}

// whyNoFit returns "" if the output's answers follow the input's, or it has one for each board.
func whyNoFit(s diagnose.Saved, input string) string {
	rerun := fmt.Sprintf(" Run your program on %s, and bring all that it prints.", input)
	answers := len(s.Answers)
	if s.Has(printout.Doubled) {
		answers *= 2
	}
	switch {
	case s.Boards == 1 && s.Trace.Printed > 0 && s.Trace.States == 0 && !s.Has(printout.IsProgram):
		return fmt.Sprintf("These states are of no game on the board of %[1]s. Either they are for another board, "+
			"such as an older %[1]s, or they do not show its enemies as they move, with the input's signs.", input) + rerun
	case len(s.Answers) > s.Boards && !s.Has(printout.OfProbes):
		return fmt.Sprintf("This has more answers than %s has boards. Either the box holds another output too, "+
			"so clear it and bring the new one alone, or your program prints too many.", input)
	case s.Verdict == judge.Accepted, s.Verdict == judge.PresentationError, s.Follows:
		return ""
	case s.Has(printout.Empty):
		return flawNotes[printout.Empty]
	case s.Has(printout.IsProgram):
		return "This looks like a source or a binary file, and not an output." + rerun
	case s.Has(printout.IsInput):
		return "This holds boards, and no answer." + rerun
	case answers == 0:
		return "No line of this is an answer." + rerun + " " + twoLines
	case s.Has(printout.OfProbes):
		return fmt.Sprintf("These are the answers for probes.in, and not for %s. Bring them to the first step.", input)
	case answers != s.Boards:
		return fmt.Sprintf("This has %s, and %s has %s. Either it is the output for another input, "+
			"or your program does not print one line for each board.",
			render.Count(answers, "answer"), input, render.Count(s.Boards, "board"))
	case s.Has(printout.OutOfStep):
		return fmt.Sprintf("These answers do not follow the boards of %s. Either they are for another input, "+
			"or your program loses its place as it reads.", input)
	}
	return ""
}
