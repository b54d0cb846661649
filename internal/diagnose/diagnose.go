// Package diagnose turns a program's answers into findings. It runs nothing.
package diagnose

import (
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/fault"
)

// minEvidence is a few boards from each case of the suite. On fewer, too many faults look alike.
const minEvidence = 200

// An Answer is a program's verdict on a board.
type Answer struct {
	Board sevenseas.Board
	Win   bool
}

// A Finding is a fault that the program has.
type Finding struct {
	Fault    *fault.Fault
	Evidence int // the answers that it explains
	Parting  Parting
}

// A Diagnosis is what the answers show.
type Diagnosis struct {
	Findings  []Finding
	Undecided bool // a fault may fit, but the answers are too few to say
}

// Of names the one fault that gives every answer. The board is one that was answered wrongly.
func Of(answers []Answer, failed sevenseas.Board) Diagnosis {
	fits := slices.DeleteFunc(fault.All(), func(f *fault.Fault) bool {
		model := f.Plainest()
		return model.Wins(failed) == failed.Winnable() || slices.ContainsFunc(answers, func(a Answer) bool { return model.Wins(a.Board) != a.Win })
	})
	if len(fits) != 1 || len(answers) < minEvidence {
		return Diagnosis{Undecided: len(fits) > 0}
	}
	return Diagnosis{Findings: []Finding{{fits[0], len(answers), part(fits[0].Plainest().Rules, failed)}}}
}
