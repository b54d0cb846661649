// Package report writes what a check found, as text and as JSON.
package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/check"
	"github.com/sevenseas/sevenseas/internal/diagnose"
	"github.com/sevenseas/sevenseas/internal/judge"
	"github.com/sevenseas/sevenseas/internal/program"
	"github.com/sevenseas/sevenseas/internal/reference"
	"github.com/sevenseas/sevenseas/internal/render"
	"github.com/sevenseas/sevenseas/internal/story"
)

// maxShown is the most boards of an input that are shown.
const maxShown = 4

// A sheet is text being built from blocks with a blank line between.
type sheet struct {
	blocks []string
	width  int
}

func (p *sheet) add(lines ...string) { p.blocks = append(p.blocks, strings.Join(lines, "\n")+"\n") }

func (p *sheet) say(format string, args ...any) {
	p.add(render.Wrap(fmt.Sprintf(format, args...), p.width)...)
}

// Text draws the report for a terminal of the given width.
func Text(r check.Report, width int) string {
	p := &sheet{width: width}
	verdict := fmt.Sprintf("%s: %s", r.Verdict, r.Verdict.Name())
	switch r.Verdict {
	case judge.Accepted:
		p.say("%s. Every answer was right, on %s (seed %d).", verdict, render.Count(r.Boards, "board"), r.Seed)
		if r.Partial {
			p.say("That is only part of the suite, so a rare fault may remain. For more, raise --duration or --boards.")
		}
	case judge.CompileError:
		p.add(verdict + ".")
		p.add(excerpt("Compiler:", r.Compiler, 20, escaped)...)
	default:
		p.say("%s, found within %s (seed %d).", verdict, render.Count(r.Boards, "board"), r.Seed)
		drawFailure(p, r)
	}
	return strings.Join(p.blocks, "\n")
}

func drawFailure(p *sheet, r check.Report) {
	f := r.Failure
	p.add(excerpt("Input:", judge.Input(f.Boards), 1+maxShown*(sevenseas.Rows+1), escaped)...)
	quote := quotedLine
	if r.Verdict == judge.PresentationError { // the line ends may be all that differs
		quote = strconv.QuoteToASCII
	}
	p.add(append(excerpt("Expected:", f.Expected, 8, quote), excerpt("Got:", f.Run.Stdout, 8, quote)...)...)
	if lines := strings.SplitAfter(f.Run.Stderr, "\n"); r.Verdict == judge.RuntimeError && f.Run.Stderr != "" {
		p.add(excerpt("Stderr:", strings.Join(lines[max(len(lines)-10, 0):], ""), 10, escaped)...)
	}
	for _, note := range notes(r) {
		p.say("%s", note)
	}

	if f.Diagnosis != nil {
		for _, found := range f.Diagnosis.Findings {
			p.say("Diagnosis: %s. %s", found.Fault.ID, found.Fault.Advice)
			p.say("That one change to the rules explains all %d of its answers.", found.Evidence)
			drawParting(p, found.Parting)
		}
	}
	// The moves help only if the fault lies in this board's play.
	if len(f.Slips) == 0 && (r.Verdict == judge.WrongAnswer || !bare(f) && !f.Unsteady) {
		name := "In the true game, this board"
		if len(f.Boards) > 1 {
			name = fmt.Sprint("In the true game, board ", f.Culprit+1)
		}
		p.blocks = append(p.blocks, render.Text(name, story.Tell(f.Boards[f.Culprit]), p.width))
	}
	if f.Repeat != "" {
		p.add(fmt.Sprintf("Saved %s and the right output, %s. To repeat:", f.InputFile, f.OutputFile), "  "+escaped(f.Repeat))
	}
}

// notes says, in sentences, what is known of a failure short of a diagnosis.
func notes(r check.Report) []string {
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
	case len(f.Slips) > 0:
	case bare(f):
		notes = append(notes, "No board has fewer pieces, so the fault may not depend on the board at all.")
	case !f.Minimal:
		notes = append(notes, "Shrinking stopped early, so a smaller input may fail too.")
	case len(f.Boards) > 1:
		notes = append(notes, "Take any one board, rock or enemy away, and this failure is gone.")
	default:
		notes = append(notes, "Take any one rock or enemy away, and this failure is gone.")
	}
	switch d := f.Diagnosis; {
	case d != nil && d.Undecided:
		notes = append(notes, "A known misreading may fit, but the program gave too few answers in the time to be sure.")
	case d != nil && d.Findings == nil || f.Leaks && r.Verdict == judge.WrongAnswer:
		notes = append(notes, "No known misreading of the rules fits its answers.")
	}
	return notes
}

// bare reports whether the input is only a ship and one enemy.
func bare(f *check.Failure) bool {
	return len(f.Boards) == 1 && len(slices.Collect(f.Boards[0].Cells(sevenseas.Sea))) == sevenseas.Rows*sevenseas.Cols-2
}

func drawParting(p *sheet, g diagnose.Parting) {
	plan, before := strings.ReplaceAll(g.Plan.String(), reference.Stay.String(), "stay"), column("", g.Before)
	if g.Shared == len(g.Plan) { // no move differs: only the walled-in ship's fate does
		when := "at the start"
		if g.Shared > 0 {
			when = fmt.Sprintf("after turn %d of %s", g.Shared, plan)
		}
		p.say("The two games part %s. Your program counts this as a win; in the true game the ship has no move, and has lost.", when)
		p.add(render.SideBySide(before[1:])...)
		return
	}

	whose, turn := "Your program's game", g.Shared+1
	if g.TrulyWin {
		whose = "The true game"
	}
	p.say("%s is won by the plan %s. The two games part at turn %d (%v):", whose, plan, turn, strings.Fields(plan)[g.Shared])
	misread := outcome("In your program", g.Misread)
	if g.OverLimit {
		misread = []string{misread[0], "", "  the search has", "  given up"}
	}
	before[0] = fmt.Sprint("Before turn ", turn)
	p.add(render.SideBySide(before, outcome("In the true game", g.True), misread)...)
}

func outcome(title string, s diagnose.Step) []string {
	switch s.Outcome {
	case reference.Illegal:
		return []string{title, "", "  that move is", "  not allowed"}
	case reference.Caught:
		return []string{title, "", "  the ship is", "  caught"}
	default:
		return column(title, s.After)
	}
}

// column draws a state of any game under a title.
func column(title string, s reference.State) []string {
	grid := render.NewGrid(s.Board(), sevenseas.Turn{})
	return append([]string{title}, grid.Lines(" ", render.Glyph.String)...)
}
