// Package report words what a check found. [Of] turns facts into one plain
// [Report], and the terminal, JSON, CSV and the page only lay that out.
// Its sentences are in the files named words_*.go. A fault's advice comes from its entry in the table.
package report

import (
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/render"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/core/score"
)

// A Report is all that a check has to say, in the order in which to say it.
type Report struct {
	Verdict judge.Verdict
	Seed    gen.Seed
	Boards  int
	Partial bool

	Headline string
	Findings []Finding // The chief one is first.
	Line     *Line     // This is nil unless --find-line found an edit.
	Excerpts []Excerpt // These show the failure if there is no finding.
	Notes    []string
	Speed    string
	Saved    string // This says where the failure is.
	MoreFile string // This has boards to run the program on next.

	Causes   []Cause // These say why it is not accepted, the chief one first.
	Remark   string  // This is what a teacher should know beside the verdict.
	Doubt    string  // This says why its score may tell little about its algorithm.
	Points   *score.Score
	Marks    []Mark
	Suspects []fault.ID
	Trace    *Trace
	Cost     *result.Cost
	Example  *Example
}

// A Finding is one claim, one picture and one next step.
type Finding struct {
	Fault    fault.ID // This is empty unless the fault has a name.
	Title    string
	Claim    string
	Panels   []Panel
	Next     string
	Evidence string

	Board     sevenseas.Board
	Misjudged bool   // The program's answer for the board is wrong. If not, the board is a state of a game.
	Plan      string // This wins in the true game or with the fault, but not in both.
	Turn      int    // Those games part at this turn, from 1. It is 0 if no move differs.
}

// A Panel is one board of a picture, or else why there is none.
type Panel struct {
	Title   string
	Board   sevenseas.Board
	Last    sevenseas.Turn   // This turn led to the board. It is zero if none is to be drawn.
	Printed *render.Grid     // This is drawn instead, since a wrong game's state may be no board.
	Marks   []sevenseas.Cell // These cells are highlighted.
	Instead string           // This says why there is no board.
}

// An Excerpt is the start of a text that is not ours.
type Excerpt struct {
	Label string
	Lines []string // These are safe for a terminal.
}

// An Example is a failure as a script wants it.
type Example struct {
	Input    string `json:"input"`
	Expected string `json:"expected"`
	Got      string `json:"got"`
	Stderr   string `json:"stderr"`
	Minimal  bool   `json:"minimal"`
	Leaks    bool   `json:"leaks"`
	Files
}

// A Trace is what a program's printed states show, as a script wants it.
type Trace struct {
	Kind    string   `json:"kind"`    // "impossible" or "missing"
	Printed string   `json:"printed"` // empty for a missing state
	True    string   `json:"true"`
	Plan    string   `json:"plan"`
	Cells   []string `json:"cells"` // where the two differ
}

// Files are where a failure has been saved, and the command that repeats it.
type Files struct {
	InputFile  string `json:"input_file,omitempty"`
	OutputFile string `json:"output_file,omitempty"`
	Repeat     string `json:"repeat,omitempty"`
}

// A Shell is what the reader of a report has at hand.
type Shell struct {
	OffersSearch bool // The reader has the source, in which check can look for a line.
	Page         bool // The reader is on the web page, and may not have the command.
	// IsHandedBack is for a report that is all that its reader gets. It holds the failing input itself,
	// and no measurement, so that the same work always gets the same report.
	IsHandedBack bool
	Files
	MoreFile string // The diagnosis's further boards have been saved here.
}

// A writer words one report.
type writer struct {
	result.Facts
	Shell
}

// Of words the facts.
func Of(facts result.Facts, shell Shell) Report {
	w := writer{facts, shell}
	r := Report{
		Verdict:  w.Verdict,
		Seed:     w.Seed,
		Boards:   w.Boards,
		Partial:  w.Partial,
		Headline: w.headline(),
		Findings: w.findings(),
		Line:     w.line(),
		Notes: slices.Concat(
			w.runNotes(), w.refusalNotes(), w.causeNotes(), w.growthNotes(),
			w.outputNotes(), w.shrinkNotes(), w.traceNotes(),
			w.diagnosisNotes(), w.sourceNotes(), w.workNotes(), w.closingNotes(), w.searchNotes(),
		),
		Speed:    w.speed(),
		Saved:    w.saved(),
		MoreFile: w.MoreFile,
		Remark:   w.remark(),
		Causes:   w.causes(),
		Doubt:    w.doubt(),
		Points:   w.Score(),
		Marks:    w.marks(),
		Suspects: w.suspects(),
		Trace:    w.traceExample(),
		Cost:     w.Cost,
		Example:  w.example(),
	}
	if r.Findings == nil {
		r.Excerpts = w.excerpts()
	}
	return r
}

// total returns nil if there is no score.
func (r Report) total() *int {
	if r.Points == nil {
		return nil
	}
	return &r.Points.Total
}

// Faults returns the ID of each fault that is named, once.
func (r Report) Faults() (ids []string) {
	for _, f := range r.Findings {
		if f.Fault != "" && !slices.Contains(ids, string(f.Fault)) {
			ids = append(ids, string(f.Fault))
		}
	}
	return ids
}

// maxKept bounds a program's text in an example, beyond the length of the right output.
const maxKept = 4 << 10

func (w writer) example() *Example {
	switch f := w.Failure; {
	case w.Verdict == judge.Accepted, w.Verdict == judge.NoVerdict:
		return nil
	case f == nil:
		return &Example{Stderr: w.Compiler[:min(len(w.Compiler), maxKept)]}
	case w.Origin == result.SavedOutput:
		return &Example{
			Input:    judge.Input(f.Boards),
			Expected: judge.Output(f.Boards),
			Got:      judge.Line(!f.Boards[0].Winnable()) + "\n",
			Files:    w.Files,
		}
	default:
		expected := judge.Output(f.Boards)
		return &Example{
			Input:    judge.Input(f.Boards),
			Expected: expected,
			Got:      f.Run.Stdout[:min(len(f.Run.Stdout), len(expected)+maxKept)],
			Stderr:   f.Run.Stderr[max(len(f.Run.Stderr)-maxKept, 0):],
			Minimal:  f.Minimal,
			Leaks:    f.Leaks,
			Files:    w.Files,
		}
	}
}
