// Package report writes what a check found, as text and as JSON.
package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/diagnose"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/reference"
	"github.com/sevenseas/sevenseas/internal/core/render"
	"github.com/sevenseas/sevenseas/internal/host/check"
	"github.com/sevenseas/sevenseas/internal/host/program"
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
	p.add(render.Wrap(escaped(fmt.Sprintf(format, args...)), p.width)...)
}

// Text draws the report for a terminal of the given width.
func Text(r check.Report, width int) string {
	p := &sheet{width: width}
	verdict := fmt.Sprintf("%s: %s", r.Verdict, r.Verdict.Name())
	boards := render.Count(r.Boards, "board")
	if !r.Saved {
		boards += fmt.Sprintf(" (seed %d)", r.Seed)
	}
	switch r.Verdict {
	case judge.Accepted:
		p.say("%s. Every answer was right, on %s.", verdict, boards)
	case judge.CompileError:
		p.add(verdict + ".")
		if r.Compiler != "" {
			p.add(excerpt("Compiler:", r.Compiler, 20, escaped)...)
		}
	default:
		if r.Boards > 0 {
			verdict += ", found within " + boards
		}
		p.say("%s.", verdict)
		drawFailure(p, r)
	}
	for _, note := range closingNotes(r) {
		p.say("%s", note)
	}
	if r.Cost != nil {
		p.add(costLine(*r.Cost))
	}
	switch f := r.Failure; {
	case f == nil || f.InputFile == "":
	case f.Repeat == "":
		p.add(fmt.Sprintf("Saved %s and the right output, %s.", f.InputFile, f.OutputFile))
	default:
		p.add(fmt.Sprintf("Saved %s and the right output, %s. To repeat:", f.InputFile, f.OutputFile), "  "+escaped(f.Repeat))
	}
	return strings.Join(p.blocks, "\n")
}

func drawFailure(p *sheet, r check.Report) {
	f, named := r.Failure, r.Failure.Named()
	if f.Boards != nil && !shownByFinding(f) {
		drawRun(p, r)
	}
	for _, note := range runNotes(r) {
		p.say("%s", note)
	}
	for _, found := range named {
		p.say("Diagnosis: %s. %s", found.ID, found.Advice)
		parting := found.Parting()
		p.say("%v %s", found.Evidence, parting.Caption())
		for panels := range slices.Chunk(parting.Panels(), render.Across(p.width)) {
			var columns [][]string
			for _, panel := range panels {
				columns = append(columns, column(panel))
			}
			p.add(render.SideBySide(columns...)...)
		}
	}
	for _, note := range diagnosisNotes(f) {
		p.say("%s", note)
	}
	// The moves help only if the fault lies in this board's play.
	if f.Boards != nil && f.Culprit >= 0 && named == nil && (r.Verdict == judge.WrongAnswer || !bare(f) && !answered(f)) {
		drawTruth(p, f)
	}
}

func column(panel diagnose.Panel) []string {
	switch panel.Outcome {
	case reference.Illegal:
		return []string{panel.Title, "", "  that move is", "  not allowed"}
	case reference.Caught:
		return []string{panel.Title, "", "  the ship is", "  caught"}
	default:
		grid := render.NewGrid(panel.After, sevenseas.Turn{})
		return append([]string{panel.Title}, grid.Lines(" ", render.Glyph.String)...)
	}
}

// drawTruth gives the true verdict of the board at fault. Its whole story is too long for a report.
func drawTruth(p *sheet, f *check.Failure) {
	name, truth := "this board", "lost, whatever the ship does"
	if len(f.Boards) > 1 {
		name = fmt.Sprint("board ", f.Culprit+1)
	}
	if solved := f.Boards[f.Culprit].Solve(); solved.Win {
		truth = fmt.Sprint("won by the line ", solved.Plan)
	}
	if truth += "."; f.InputFile != "" {
		truth += fmt.Sprintf(" 'sevenseas explain %s' shows why, a turn at a time.", f.InputFile)
	}
	p.say("In the true game, %s is %s", name, truth)
}

func drawRun(p *sheet, r check.Report) {
	f := r.Failure
	quote := quotedLine
	if r.Verdict == judge.PresentationError { // the line ends may be all that differs
		quote = strconv.QuoteToASCII
	}
	if len(f.Boards) > maxShown {
		p.say("The input that it fails on has %d boards.", len(f.Boards))
	} else {
		p.add(excerpt("Input:", judge.Input(f.Boards), 1+maxShown*(sevenseas.Rows+1), escaped)...)
		p.add(append(excerpt("Expected:", f.Expected, 8, quote), excerpt("Got:", f.Run.Stdout, 8, quote)...)...)
	}
	if lines := strings.SplitAfter(f.Run.Stderr, "\n"); r.Verdict == judge.RuntimeError && f.Run.Stderr != "" {
		p.add(excerpt("Stderr:", strings.Join(lines[max(len(lines)-10, 0):], ""), 10, escaped)...)
	}
}

// shownByFinding reports whether the failure is the board of a named fault, and so needs no picture of its own.
func shownByFinding(f *check.Failure) bool {
	return len(f.Boards) == 1 && f.Run.Ending == program.Finished &&
		slices.ContainsFunc(f.Named(), func(found diagnose.Finding) bool { return found.Board == f.Boards[0] })
}
