package report

import (
	"fmt"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/printout"
	"github.com/sevenseas/sevenseas/internal/core/render"
	"github.com/sevenseas/sevenseas/internal/core/result"
)

// outputNotes say what is wrong with the output's form.
func (w writer) outputNotes() (notes []string) {
	o := w.Output
	if w.causeNotes() != nil { // What is wrong with the output only follows from that.
		return nil
	}
	for _, f := range o.Flaws {
		if f.Kind != printout.Stray || !w.wantsStates() {
			notes = append(notes, w.flawNote(f))
		}
	}
	if w.Origin == result.SavedOutput && o.Verdict == judge.WrongAnswer && o.InStep > 0 && w.Diagnosis == nil {
		notes = append(notes, fmt.Sprintf("Up to board %d, every verdict is right.", o.InStep))
	}
	return notes
}

// NotOutput says why a saved file gets no verdict, or returns "" if it may be an output.
func NotOutput(r printout.Reading) string {
	switch {
	case r.Has(printout.IsInput):
		return "this is an input, not an output. " + runIt
	case r.Has(printout.IsProgram):
		return "this looks like a source or a binary file, not an output. " + runIt
	}
	return ""
}

const runIt = "Run your program on the input, and give what it prints."

const twoLines = `The two answers are "` + judge.Win + `" and "` + judge.Loss + `"`

// flawNotes are for the flaws that need no figures.
var flawNotes = map[printout.FlawKind]string{
	printout.Empty: "There is no output at all. " +
		"Usually the program reads or writes a file of its own (freopen), or does not flush. " +
		"It must use standard input and output.",
	printout.OnStderr: "There is no output at all: the answers went to standard error.",
	printout.Unanswered: "There is no output at all for this input, though it answers others. " +
		"It must print a line for every board, won or lost.",
	printout.OfProbes: "This output and this input do not belong together: the answers are those for the probes. " +
		"Judge it against the probes, or run your program on this input.",

	printout.BlankLine: "There is a blank line in the output. " +
		"The input has them between boards, but the output has none.",
	printout.CarriageReturn: `There is a carriage return that is not part of a CRLF. End each line with \n.`,
	printout.TrailingSpace:  "A line ends with a space.",
	printout.NoLastNewline:  "The last line does not end with a newline.",
	printout.Spacing:        "The words are right, but not the spaces or newlines. Each answer is a line of its own.",

	printout.ByteOrderMark: "The output begins with a byte-order mark. Print plain ASCII.",
	printout.SharedLine: `An answer shares its line with other text, such as "Case 1:", ` +
		`a prompt or a full stop. Print the answer alone.`,
	printout.NULBytes: "The output has NUL bytes, as UTF-16 does, or a string printed past its end. " +
		"Print plain ASCII.",
	printout.Apostrophe: "The apostrophe is a curly one, or an accent, as copied from a web page. " +
		"Type the plain ' instead. " + twoLines,
	printout.NoExclamation: "A ! is missing. " + twoLines,
	printout.Capitals:      "The capitals differ. " + twoLines,
	printout.Punctuation:   "The punctuation differs. " + twoLines,

	printout.Doubled: "Each answer is printed twice. Print one line for each board.",
}

func (w writer) flawNote(f printout.Flaw) string {
	o, saved := w.Output, w.Origin == result.SavedOutput
	counts := fmt.Sprintf("%s for %s", render.Count(len(o.Answers), "answer"), render.Count(o.Boards, "board"))
	switch kind := f.Kind; {
	case kind == printout.NoAnswers && saved:
		return fmt.Sprintf("This is no output that the judge could read: "+
			"no line is an answer, and line %d is %+.40q. %s %s", f.Line, f.Text, runIt, twoLines)
	case kind == printout.NoAnswers, kind == printout.IsInput, kind == printout.IsProgram:
		return "No line of the output is an answer. " + twoLines
	case kind == printout.Stray:
		return fmt.Sprintf("The output has text that is no answer, first on its line %d: %+.40q. "+
			"Remove what you print for debugging, or print it on standard error, which the judge ignores.", f.Line, f.Text)
	case kind == printout.Misspelled:
		return fmt.Sprintf("An answer is misspelled: line %d of the output is %+.60q. %s", f.Line, f.Text, twoLines)
	case kind == printout.OnlyWins, kind == printout.OnlyLosses:
		return fmt.Sprintf("The answer %q is never printed, and the output has %s. "+
			"Print a line for every board, won or lost.", judge.Line(kind == printout.OnlyLosses), counts)
	case kind == printout.TooMany && o.Has(printout.OutOfStep):
		return fmt.Sprintf("The output has extra lines: %s. Print exactly one line for each.", counts)
	case kind == printout.TooMany:
		return fmt.Sprintf("The output has extra lines: %s. Print exactly one line for each. "+
			"The first answer with no board is on line %d.", counts, f.Line)
	case kind == printout.TooFew && saved:
		return fmt.Sprintf("The output has only %d of the %d answers. The program may have been stopped, or have crashed.",
			len(o.Answers), o.Boards)
	case kind == printout.TooFew:
		return fmt.Sprintf("The output has %s. Print exactly one line for each.", counts)
	case kind == printout.CutInLine:
		return fmt.Sprintf("The output ends in the middle of line %d.", f.Line)
	case kind == printout.OutOfStep:
		return fmt.Sprintf("From line %d of the output, the answers may be out of step with the boards, "+
			"as when a line is lost or added, or the input is another. So those are not counted.", f.Line)
	}
	return flawNotes[f.Kind]
}
