package check

import (
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/diagnose"
	"github.com/sevenseas/sevenseas/internal/judge"
)

// A program answers for its diagnosis for this long, or on this many boards.
const (
	probeTime   = 10 * time.Second
	probeBoards = 6000
)

// diagnose gathers more answers, and looks for the fault that gives them.
func (k *checker) diagnose(failed sevenseas.Board) *diagnose.Diagnosis {
	crashed := false
	k.sweep(limited(testBoards(k.Seed), probeBoards), k.pace.size(), k.deadlineIn(probeTime), func(t *trial) bool {
		crashed = t.Answers == nil && t.Verdict != judge.TimeLimit // no model crashes, though one may be slow
		return !crashed
	})
	if crashed {
		return new(diagnose.Diagnosis)
	}
	return new(diagnose.Of(k.answers, failed))
}
