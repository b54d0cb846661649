package check

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/judge"
	"github.com/sevenseas/sevenseas/internal/program"
	"github.com/sevenseas/sevenseas/internal/reference"
	"github.com/sevenseas/sevenseas/internal/render"
	"github.com/sevenseas/sevenseas/internal/story"
)

var verdictNames = map[Verdict]string{
	Accepted: "accepted", WrongAnswer: "wrong answer", PresentationError: "presentation error", TimeLimit: "time limit exceeded",
	RuntimeError: "run-time error", OutputLimit: "output limit exceeded", CompileError: "compile error",
}

// A page is text being built from blocks with a blank line between.
type page struct {
	blocks []string
	width  int
}

func (p *page) add(lines ...string) { p.blocks = append(p.blocks, strings.Join(lines, "\n")+"\n") }

func (p *page) say(format string, args ...any) {
	p.add(render.Wrap(fmt.Sprintf(format, args...), p.width)...)
}

// Text draws the report for a terminal of the given width.
func (r Report) Text(width int) string {
	p := &page{width: width}
	verdict := fmt.Sprintf("%s: %s", r.Verdict, verdictNames[r.Verdict])
	switch r.Verdict {
	case Accepted:
		p.say("%s. Every answer was right, on %s (seed %d).", verdict, render.Count(r.Boards, "board"), r.Seed)
		if r.Partial {
			p.say("That is only part of the suite, so a rare fault may remain. For more, raise --duration or --boards.")
		}
	case CompileError:
		p.add(verdict + ".")
		p.add(excerpt("Compiler:", r.Compiler, 20, escaped)...)
	default:
		p.say("%s, found within %s (seed %d).", verdict, render.Count(r.Boards, "board"), r.Seed)
		r.drawFailure(p)
	}
	return strings.Join(p.blocks, "\n")
}

func (r Report) drawFailure(p *page) {
	f := r.Failure
	p.add(excerpt("Input:", judge.Input(f.Boards), 1+maxTidied*(sevenseas.Rows+1), escaped)...)
	quote := quotedLine
	if r.Verdict == PresentationError { // the line ends may be all that differs
		quote = strconv.QuoteToASCII
	}
	p.add(append(excerpt("Expected:", f.Expected, 8, quote), excerpt("Got:", f.Run.Stdout, 8, quote)...)...)
	if lines := strings.SplitAfter(f.Run.Stderr, "\n"); r.Verdict == RuntimeError && f.Run.Stderr != "" {
		p.add(excerpt("Stderr:", strings.Join(lines[max(len(lines)-10, 0):], ""), 10, escaped)...)
	}
	for _, note := range r.notes() {
		p.say("%s", note)
	}

	if d := f.Diagnosis; d != nil {
		p.say("Diagnosis: %s. %s", d.Game.ID, d.Game.Advice)
		p.say("That one change to the rules explains all %d of its answers.", d.Evidence)
		drawParting(p, d.Parting)
	}
	// The moves help only if the fault lies in this board's play.
	if len(f.Slips) == 0 && (r.Verdict == WrongAnswer || !f.bare() && !f.Unsteady) {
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
func (r Report) notes() []string {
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
	case f.bare():
		notes = append(notes, "No board has fewer pieces, so the fault may not depend on the board at all.")
	case !f.Minimal:
		notes = append(notes, "Shrinking stopped early, so a smaller input may fail too.")
	case len(f.Boards) > 1:
		notes = append(notes, "Take any one board, rock or enemy away, and this failure is gone.")
	default:
		notes = append(notes, "Take any one rock or enemy away, and this failure is gone.")
	}
	switch {
	case f.Undecided:
		notes = append(notes, "A known misreading may fit, but the program gave too few answers in the time to be sure.")
	case f.NoneFits || f.Leaks && r.Verdict == WrongAnswer:
		notes = append(notes, "No known misreading of the rules fits its answers.")
	}
	return notes
}

// bare reports whether the input is only a ship and one enemy.
func (f *Failure) bare() bool {
	return len(f.Boards) == 1 && strings.Count(f.Boards[0].String(), ".") == sevenseas.Rows*sevenseas.Cols-2
}

func drawParting(p *page, g Parting) {
	plan, before := strings.Trim(fmt.Sprintf("%v", g.Plan), "[]"), column("", g.Before)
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
	p.say("%s is won by the plan %s. The two games part at turn %d (%v):", whose, plan, turn, g.Plan[g.Shared])
	misread := outcome("In your program", g.Misread)
	if g.OverLimit {
		misread = []string{misread[0], "", "  the search has", "  given up"}
	}
	before[0] = fmt.Sprint("Before turn ", turn)
	p.add(render.SideBySide(before, outcome("In the true game", g.True), misread)...)
}

func outcome(title string, s Step) []string {
	switch s.Outcome {
	case reference.Illegal:
		return []string{title, "", "  that move is", "  not allowed"}
	case reference.Caught:
		return []string{title, "", "  the ship is", "  caught"}
	default:
		return column(title, s.After)
	}
}

// column draws a state of any game under a title. A wreck shows as a rock.
func column(title string, s reference.State) []string {
	var grid render.Grid
	for row, text := range strings.Fields(s.String()) {
		for col, glyph := range []byte(text) {
			grid[row][col] = render.Glyph(glyph)
		}
	}
	return append([]string{title}, grid.Lines(" ", render.Glyph.String)...)
}
