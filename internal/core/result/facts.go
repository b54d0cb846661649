// Package result holds the plain facts of a run, a build and a check. It has no wording.
package result

import (
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/diagnose"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/printout"
	"github.com/sevenseas/sevenseas/internal/core/score"
	"github.com/sevenseas/sevenseas/internal/core/trace"
)

// Facts are what a check found, with no wording of ours.
type Facts struct {
	Verdict judge.Verdict
	Origin  Origin
	Seed    gen.Seed
	Boards  int           // how many were tested
	Took    time.Duration // to test them
	Partial bool          // every answer is right, but some of the suite or the input has none

	Trouble   error               // of ours, such as a missing compiler, which leaves no verdict
	Missing   string              // the suffixes that were looked for, in work that has no source
	Confined  bool                // whether the program and its build were
	Compiler  string              // its output, for a compile error
	Remarks   []Remark            // on the source
	Cost      *Cost               // if the program ran
	Output    printout.Reading    // the failing one, if there is one to read
	Failure   *Failure            // if an input is known to fail
	Diagnosis *diagnose.Diagnosis // if verdicts are wrong
	Trace     trace.Trace         // of the states that it printed for the pinned board
	Search    *Search             // if a line was looked for
	Parts     []score.Part        // if a score was asked for
	Work      Work                // in a class

	PrintsStates     bool // It has printed states for some board.
	RemembersNothing bool // It is slow because it keeps no memory of states.
}

// An Origin is where a check's boards and answers came from.
type Origin uint8

// The origins.
const (
	OurBoards   Origin = iota // the program was run on the suite and on fresh boards
	TheirBoards               // it was run on the user's input
	SavedOutput               // nothing was run
)

// A Failure is the smallest input found that the program fails on.
type Failure struct {
	Boards  []sevenseas.Board
	Culprit int // the index of the board known to be at fault, or -1
	Run     Run
	Timeout time.Duration

	Minimal  bool // no board, rock or enemy can be taken from it
	Leaks    bool // each of its boards has passed alone
	Unsteady bool // the program has not always done the same with the same input
}

// A Cost is the time and memory that a program takes.
type Cost struct {
	PerBoard   time.Duration
	HasStartUp bool          // There was too little work to tell the start-up apart, so PerBoard includes it.
	Plain      time.Duration // a plain breadth-first search's time for the same boards, here
	TooSlow    bool          // beyond doubt, it is a hundred times slower than that
	Memory     Size          // the peak of any run
}

// SavedFacts returns the facts of a saved output. Its failure is one board, and has no run.
func SavedFacts(s diagnose.Saved) Facts {
	f := Facts{
		Verdict: s.Verdict, Origin: SavedOutput, Boards: min(len(s.Answers), s.Boards), Partial: s.Partial,
		Output: s.Reading, Diagnosis: s.Diagnosis, Trace: s.Trace,
	}
	if d := s.Diagnosis; d != nil {
		f.Failure = &Failure{Boards: []sevenseas.Board{d.Pin.Board}}
	}
	return f
}
