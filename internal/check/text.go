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
	p.add(append(excerpt("Expected:", f.Expected, 8, strconv.QuoteToASCII), excerpt("Got:", f.Run.Stdout, 8, strconv.QuoteToASCII)...)...)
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
	} else if r.Verdict == WrongAnswer && len(f.Slips) == 0 {
		p.say("No known misreading of the rules fits its answers.")
	}
	if len(f.Slips) == 0 {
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
	switch {
	case f.Unsteady:
		return append(notes, "It does not fail on this input every time. Look for memory read before it is set, an index out of range, or randomness.")
	case f.Leaks:
		notes = append(notes, "It fails only after other boards, so state is leaking between boards. Reset every table, queue and counter for each one.")
	}
	if f.Minimal && len(f.Slips) == 0 {
		what := "rock or enemy"
		if len(f.Boards) > 1 {
			what = "board, rock or enemy"
		}
		notes = append(notes, fmt.Sprintf("Take any one %s away, and this failure is gone.", what))
	}
	return notes
}

func drawParting(p *page, g Parting) {
	plan, before := strings.Trim(fmt.Sprintf("%v", g.Plan), "[]"), column("", g.Before)
	if g.Shared == len(g.Plan) { // no move differs: only the walled-in ship's fate does
		when := "at the start"
		if g.Shared > 0 {
			when = fmt.Sprintf("after turn %d of %s", g.Shared, plan)
		}
		p.say("The two games part %s. Your program's counts this as a win; in the true game the ship has no move, and has lost.", when)
		p.add(render.SideBySide(before[1:])...)
		return
	}

	whose, turn := "Your program's game", g.Shared+1
	if g.TrulyWin {
		whose = "The true game"
	}
	p.say("%s is won by %s. The two games part at turn %d, on %v:", whose, plan, turn, g.Plan[g.Shared])
	misread := outcome("In your program's", g.Misread)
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

// excerpt lays out the first lines of another program's text beside a label,
// each made safe for the terminal by quote.
func excerpt(label, text string, most int, quote func(string) string) (lines []string) {
	const longest = 160
	for line := range strings.Lines(text) {
		if len(lines) == most {
			return append(lines, fmt.Sprintf("%10s... and more", ""))
		}
		line = strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r")
		shown := quote(line[:min(len(line), longest)])
		if len(line) > longest {
			shown += "..."
		}
		lines, label = append(lines, strings.TrimRight(fmt.Sprintf("%-10s%s", label, shown), " ")), ""
	}
	if lines == nil {
		return []string{fmt.Sprintf("%-10snothing", label)}
	}
	return lines
}

// escaped spells out the characters that could command a terminal, and leaves the rest.
func escaped(text string) string {
	var safe strings.Builder
	for _, r := range text {
		if strconv.IsPrint(r) || r == '\t' {
			safe.WriteRune(r)
		} else {
			safe.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return safe.String()
}
