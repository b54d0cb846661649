package check_test

import (
	"context"
	"testing"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/check"
)

func TestMemoryIsThePeakOfAnyRun(t *testing.T) {
	memory := 64 * result.MiB
	r, _ := checkedWith(t, fake(func(boards []sevenseas.Board) result.Run {
		run := right(boards)
		run.Memory, memory = memory, result.MiB
		return run
	}), check.Settings{Boards: 100, Timeout: time.Second})
	if r.Cost.Memory != 64*result.MiB {
		t.Errorf("got %v, want 64 MiB", r.Cost.Memory)
	}
}

func TestAFewSlowBoardsEarnNoWarning(t *testing.T) {
	r, _ := checkedWith(t, taking(0, 10*time.Millisecond, right), check.Settings{Boards: 20, Timeout: 5 * time.Second})
	if c := r.Cost; c.TooSlow || c.HasStartUp {
		t.Errorf("got %+v, want a time without start-up and no warning", c)
	}
}

// A suspended program waits an hour in each run, by its clock.
type suspended struct{ now time.Time }

func (p *suspended) Run(ctx context.Context, input string, limit time.Duration) (result.Run, error) {
	run, err := taking(0, 50*time.Millisecond, right).Run(ctx, input, limit)
	run.Paused = time.Hour
	p.now = p.now.Add(run.Took + run.Paused)
	return run, err
}

func TestTimeSuspendedDoesNotCount(t *testing.T) {
	p := &suspended{time.Unix(0, 0)}
	s := check.Settings{Boards: 100, Duration: time.Minute, Timeout: time.Second}
	s.Now = func() time.Time { return p.now }
	if r, err := check.Run(t.Context(), p, s, new(check.Progress)); err != nil || r.Boards != s.Boards {
		t.Errorf("got %d boards and %v, want %d and no error", r.Boards, err, s.Boards)
	}
}

func TestBoardsThatAreRunAgainCountOnce(t *testing.T) {
	runs, longest := 0, 0
	s := check.Settings{Boards: 100, Timeout: 5 * time.Second}
	r, _ := checkedWith(t, fake(func(boards []sevenseas.Board) result.Run {
		runs++
		longest = max(longest, len(boards))
		if runs == 2 {
			return result.Run{Took: time.Hour} // as when the machine stalls
		}
		return taking(0, time.Millisecond, right)(boards)
	}), s)
	if r.Verdict != judge.Accepted || r.Boards != s.Boards || longest != s.Boards {
		t.Errorf("with %d in its longest run, got %s\nwant AC, and %d for both counts",
			longest, worded(r, 80), s.Boards)
	}
}

func TestBoardsThatFailAnotherWayAloneAreNoLeak(t *testing.T) {
	r := checked(t, fake(func(boards []sevenseas.Board) result.Run {
		if len(boards) > 1 {
			return result.Run{Ending: result.Crashed}
		}
		return result.Run{}
	}))
	if r.Verdict != judge.RuntimeError || r.Failure.Leaks {
		t.Errorf("got %s\nwant a run-time error that is not called a leak", worded(r, 80))
	}
}
