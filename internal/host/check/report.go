package check

import (
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/diagnose"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/host/program"
)

// A Report is what a check found.
type Report struct {
	Verdict   judge.Verdict
	Seed      gen.Seed
	Boards    int      // how many were tested
	Partial   bool     // accepted, but on less than the whole suite or input
	FromInput bool     // the boards were the user's
	Saved     bool     // so was the output: nothing was run
	Compiler  string   // its output, for a judge.CompileError
	Failure   *Failure // for any other verdict but judge.Accepted
	Cost      *Cost    // if the program ran

	SourceNotes []string // what the judge would refuse
}

// A Failure is the smallest input found that the program fails on.
type Failure struct {
	Boards   []sevenseas.Board // none if saved output is wrong, but on no board for sure
	Culprit  int               // the index of the board known to be at fault, or -1
	Expected string
	Run      program.Run
	Timeout  time.Duration

	Minimal  bool     // no board, rock or enemy can be taken from it
	Leaks    bool     // each of its boards has passed alone
	Unsteady bool     // it did not fail every time
	Slips    []string // what is wrong with the output's form

	Diagnosis  *diagnose.Diagnosis // if the failure is a wrong verdict on one board
	Inspection []string            // what the compiler's warnings and sanitizers found

	// The caller sets these, once it has saved the failure.
	InputFile, OutputFile, Repeat string
}

// Named returns the faults that are named, the chief first.
func (f *Failure) Named() []diagnose.Finding {
	if f == nil || f.Diagnosis == nil {
		return nil
	}
	return f.Diagnosis.Named
}

// ReportOf reports on saved output.
func ReportOf(s diagnose.Saved) Report {
	r := Report{Verdict: s.Verdict, Boards: s.Answered, FromInput: true, Saved: true}
	if s.Verdict != judge.Accepted {
		r.Failure = &Failure{Slips: s.Slips, Diagnosis: s.Diagnosis}
	}
	if a := s.Example; a != nil {
		f := r.Failure
		f.Boards, f.Expected, f.Run.Stdout = []sevenseas.Board{a.Board}, judge.Line(!a.Win)+"\n", judge.Line(a.Win)+"\n"
	}
	return r
}
