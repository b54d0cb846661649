package report

import (
	"fmt"
	"strings"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/render"
	"github.com/sevenseas/sevenseas/internal/core/result"
)

var verdictNames = map[judge.Verdict]string{
	judge.Accepted:          "accepted",
	judge.WrongAnswer:       "wrong answer",
	judge.PresentationError: "presentation error",
	judge.TimeLimit:         "time limit exceeded",
	judge.RuntimeError:      "run-time error",
	judge.OutputLimit:       "output limit exceeded",
	judge.NoVerdict:         "not marked",
	judge.CompileError:      "compile error",
}

func (w writer) headline() string {
	verdict := fmt.Sprintf("%s: %s", w.Verdict, verdictNames[w.Verdict])
	boards := render.Count(w.Boards, "board")
	if w.Origin != result.SavedOutput {
		boards += fmt.Sprintf(" (seed %d)", w.Seed)
	}
	switch {
	case w.Verdict == judge.Accepted:
		return fmt.Sprintf("%s. Every answer was right, on %s.", verdict, boards)
	case w.Partial:
		return "Right so far, but not complete."
	case w.Failure == nil:
		return verdict + "."
	}
	return fmt.Sprintf("%s, found within %s.", verdict, boards)
}

// closingNotes say what holds whatever the verdict.
func (w writer) closingNotes() (notes []string) {
	switch {
	case w.Page && w.Verdict == judge.Accepted:
		notes = append(notes, "That is evidence, not proof, and says nothing of speed.")
	case w.Partial && w.Origin == result.TheirBoards:
		notes = append(notes, "That is only part of the input, so a fault may remain. "+
			"For more, raise --duration or --boards.")
	case w.Partial && w.Origin == result.OurBoards:
		notes = append(notes, "That is only part of the suite, so a rare fault may remain. "+
			"For more, raise --duration or --boards.")
	}
	if w.Cost != nil && w.Cost.TooSlow {
		notes = append(notes, "It is over a hundred times slower than a plain search, "+
			"so expect it to run out of time at the judge.")
	}
	return notes
}

// speed gives a time for a board only if that could be told apart from the program's start-up.
// A program that fails has that to mend first, so it is told nothing.
func (w writer) speed() string {
	c := w.Cost
	if c == nil || w.IsHandedBack || w.Verdict != judge.Accepted {
		return ""
	}
	var said []string
	if !c.HasStartUp {
		said = append(said, fmt.Sprintf("Speed: %s a board (a plain breadth-first search: %s).",
			brief(c.PerBoard), brief(c.Plain)))
	}
	if c.Memory >= result.MiB/10 { // Less would be printed as none.
		said = append(said, fmt.Sprintf("Memory: %v.", c.Memory))
	}
	return strings.Join(said, " ")
}

// brief keeps two figures of a time, since the rest is noise.
func brief(d time.Duration) string {
	unit := time.Nanosecond
	for d >= 100*unit {
		unit *= 10
	}
	return d.Round(unit).String()
}

func (w writer) saved() string {
	if f := w.Failure; f != nil && w.IsHandedBack {
		return fmt.Sprintf("It fails on this input:\n\n%s\nThe right output is:\n\n%s",
			judge.Input(f.Boards), strings.TrimSpace(judge.Output(f.Boards)))
	}
	if w.InputFile == "" || w.Page {
		return ""
	}
	line := fmt.Sprintf("Saved %s and the right output, %s.", w.InputFile, w.OutputFile)
	if w.Repeat != "" {
		line += " To repeat:\n  " + escaped(w.Repeat)
	}
	return line
}
