package class

import (
	"context"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/check"
)

func TestTimeOutsAreMarkedAgainOneAtATime(t *testing.T) {
	const each = time.Minute
	for _, c := range []struct{ submissions, workers, runs, rounds int }{{3, 3, 6, 4}, {3, 1, 3, 3}, {1, 3, 1, 1}} {
		synctest.Test(t, func(t *testing.T) {
			var runs atomic.Int32
			start := time.Now()
			rows := slices.Collect(Mark(t.Context(), three[:c.submissions], func(context.Context, *Submission) (result.Facts, error) {
				runs.Add(1)
				time.Sleep(each)
				return result.Facts{Verdict: judge.TimeLimit}, nil
			}, c.workers))
			if rounds := int(time.Since(start) / each); len(rows) != c.submissions || int(runs.Load()) != c.runs || rounds != c.rounds {
				t.Errorf("%+v: %d rows from %d runs in %d rounds", c, len(rows), runs.Load(), rounds)
			}
		})
	}
}

func TestWorkWithNoSourceIsACompileErrorWithTheClassSeed(t *testing.T) {
	facts, err := NewChecker(check.Settings{Seed: 7}, result.MiB)(t.Context(), new(Submission))
	if err != nil || facts.Verdict != judge.CompileError || facts.Missing == "" || facts.Seed != 7 {
		t.Errorf("%+v, %v", facts, err)
	}
}
