package check_test

import (
	"context"
	"testing"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/report"
	"github.com/sevenseas/sevenseas/internal/host/check"
)

func TestMemoryIsThePeakOfAnyRun(t *testing.T) {
	memory := 64 * judge.MiB
	r, _ := checkedWith(t, fake(func(boards []sevenseas.Board) judge.Run {
		run := right(boards)
		run.Memory, memory = memory, judge.MiB
		return run
	}), check.Settings{Boards: 100, Timeout: time.Second})
	if r.Cost.Memory != 64*judge.MiB {
		t.Error(r.Cost.Memory)
	}
}

func TestAFewSlowBoardsEarnNoWarning(t *testing.T) {
	r, _ := checkedWith(t, taking(0, 10*time.Millisecond, right), check.Settings{Boards: 20, Timeout: 5 * time.Second})
	if c := r.Cost; c.TooSlow || c.Basis != report.WithoutStartUp {
		t.Errorf("%+v", c)
	}
}

// A suspended program waits an hour in each run, by its clock.
type suspended struct{ now time.Time }

func (p *suspended) Run(ctx context.Context, input string, limit time.Duration) (judge.Run, error) {
	run, err := taking(0, 50*time.Millisecond, right).Run(ctx, input, limit)
	run.Paused = time.Hour
	p.now = p.now.Add(run.Took + run.Paused)
	return run, err
}

func TestTimeSuspendedDoesNotCount(t *testing.T) {
	p := &suspended{time.Unix(0, 0)}
	s := check.Settings{Boards: 100, Duration: time.Minute, Timeout: time.Second, Now: func() time.Time { return p.now }}
	if r, err := check.Run(t.Context(), p, s, new(check.Progress)); err != nil || r.Boards != s.Boards {
		t.Errorf("%d boards, %v", r.Boards, err)
	}
}

func TestBoardsThatAreRunAgainCountOnce(t *testing.T) {
	runs, longest := 0, 0
	s := check.Settings{Boards: 100, Timeout: 5 * time.Second}
	r, _ := checkedWith(t, fake(func(boards []sevenseas.Board) judge.Run {
		if runs, longest = runs+1, max(longest, len(boards)); runs == 2 {
			return judge.Run{Took: time.Hour} // as when the machine stalls
		}
		return taking(0, time.Millisecond, right)(boards)
	}), s)
	if r.Verdict != judge.Accepted || r.Boards != s.Boards || longest != s.Boards {
		t.Errorf("with %d in its longest run: %s", longest, worded(r, 80))
	}
}

func TestBoardsThatFailAnotherWayAloneAreNoLeak(t *testing.T) {
	r := checked(t, fake(func(boards []sevenseas.Board) judge.Run {
		if len(boards) > 1 {
			return judge.Run{Ending: judge.Crashed}
		}
		return judge.Run{}
	}))
	if r.Verdict != judge.RuntimeError || r.Failure.Leaks {
		t.Error(worded(r, 80))
	}
}
