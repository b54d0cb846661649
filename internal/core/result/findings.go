package result

import (
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/score"
)

// This file has what follows from the facts.

// Score returns nil if there is none.
func (f Facts) Score() *score.Score { return score.Of(f.Verdict, f.Parts, f.Work.IsPartlyUnmarked()) }

// IsNamed reports whether the program has a fault that is named.
func (f Facts) IsNamed() bool { return f.Diagnosis != nil && f.Diagnosis.Named != nil }

// IsCauseKnown reports whether a remark says why the program failed. An exception only says where.
func (f Facts) IsCauseKnown() bool {
	return slices.ContainsFunc(f.Remarks, func(r Remark) bool { return r.IsCause() && r.Kind != Exception })
}

// WasRefused reports whether the confinement stopped the failing run or the build, or kept it from something.
// The kernel does not tell us what it refused, but the program's own message may.
func (f Facts) WasRefused() bool {
	run := Run{Stderr: f.Compiler}
	if f.Failure != nil {
		run = f.Failure.Run
	}
	says := func(words string) bool { return strings.Contains(strings.ToLower(run.Stderr), words) }
	isDenied := says("permission denied") || says("operation not permitted") || says("accessdenied")
	return run.Ending == TooManyTasks || run.Ending == FilledDisk || f.Confined && isDenied
}

// IsScoreInDoubt reports whether the score may say little about the algorithm. A slip in reading can give wrong
// answers of any kind, so a score under half is in doubt unless a fault in the game is named.
func (f Facts) IsScoreInDoubt() bool {
	s := f.Score()
	return s != nil && (f.WasRefused() || 2*s.Total < score.Full && f.Verdict != judge.Accepted && !f.IsNamed())
}

// MayBeOneSlip reports whether the failure is of a kind that a small edit often mends, and has no cause that is known.
func (f Facts) MayBeOneSlip() bool {
	if f.Failure == nil || f.IsCauseKnown() || f.WasRefused() {
		return false
	}
	return f.Diagnosis != nil || f.Failure.Leaks || f.Failure.Run.Ending == Crashed
}
