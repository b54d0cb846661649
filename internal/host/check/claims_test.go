package check_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/check"
)

// These hold each claim of a report to what was shown.

var (
	right    = answering(func(boards []sevenseas.Board, i int) bool { return boards[i].Winnable() })
	defaults = check.Settings{Seed: 1, Duration: 15 * time.Second, Timeout: 5 * time.Second}
)

func withInput(boards []sevenseas.Board) check.Settings {
	input := func(yield func(sevenseas.Board, error) bool) {
		sevenseas.Boards(strings.NewReader(judge.Input(boards)))(yield)
	}
	return check.Settings{Input: input, Timeout: defaults.Timeout}
}

func varied(n int) (boards []sevenseas.Board) {
	for i := range n {
		boards = append(boards, gen.Seed(5).Varied(i))
	}
	return boards
}

func TestAFailureThatNeedsALongRunIsFoundAndRepeats(t *testing.T) {
	for _, c := range []struct {
		each    time.Duration
		after   int
		bad     result.Run
		verdict judge.Verdict
	}{
		{3 * time.Millisecond, 500, result.Run{Took: time.Hour}, judge.TimeLimit},
		{4 * time.Millisecond, 999, result.Run{Ending: result.Crashed}, judge.RuntimeError},
		{20 * time.Millisecond, 200, result.Run{Took: time.Hour}, judge.TimeLimit},
	} {
		p := fake(func(boards []sevenseas.Board) result.Run {
			if len(boards) > c.after {
				return c.bad
			}
			return taking(time.Millisecond, c.each, right)(boards)
		})
		r, _ := checkedWith(t, p, defaults)
		if text := worded(r, 80); r.Verdict != c.verdict || strings.Contains(text, "true game") {
			t.Fatalf("after %d boards, got %s\nwant %s with no board blamed", c.after, text, c.verdict)
		}
		for _, boards := range [][]sevenseas.Board{r.Failure.Boards, varied(3000)} {
			if again, _ := checkedWith(t, p, withInput(boards)); again.Verdict != c.verdict {
				t.Errorf("after %d of %d boards, got %s\nwant %s", c.after, len(boards), worded(again, 80), c.verdict)
			}
		}
	}
}

func TestALongRunThatIsOnlySlowerIsNoHang(t *testing.T) {
	r, _ := checkedWith(t, fake(func(boards []sevenseas.Board) result.Run {
		each := 4 * time.Millisecond
		if len(boards) > 500 {
			each *= 2 // as when the machine gets busy
		}
		return taking(0, each, right)(boards)
	}), defaults)
	if r.Verdict != judge.Accepted {
		t.Errorf("got %s\nwant AC", worded(r, 80))
	}
}

func TestAnUnfinishedShrinkBlamesNothing(t *testing.T) {
	bad := func(b sevenseas.Board) bool { return count(b, sevenseas.Enemy) == 8 && count(b, sevenseas.Rock) >= 55 }
	r, _ := checkedWith(t, taking(4500*time.Millisecond, 0, func(boards []sevenseas.Board) result.Run {
		if slices.ContainsFunc(boards, bad) {
			return result.Run{Ending: result.Crashed, Status: "exit status 3"}
		}
		return right(boards)
	}), check.Settings{Seed: 1, Timeout: 20 * time.Second})
	text := worded(r, 1000)
	if f := r.Failure; r.Verdict != judge.RuntimeError || len(f.Boards) < 2 || f.Leaks || f.Minimal ||
		strings.Contains(text, "true game") || !strings.Contains(text, "not known whether") {
		t.Errorf("got %s\nwant a run-time error on several boards, with nothing claimed about them", text)
	}
}

func TestAProgramThatNeverFinishesBlamesNoBoard(t *testing.T) {
	r, _ := checkedWith(t, taking(time.Hour, 0, right), defaults)
	text := worded(r, 1000)
	if r.Verdict != judge.TimeLimit || strings.Contains(text, "true game") || strings.Contains(text, "Speed") {
		t.Errorf("got %s\nwant a time-out that blames no board", text)
	}
}

func TestPartOfAnInputIsSaidToBePart(t *testing.T) {
	for _, c := range []struct {
		boards   int
		duration time.Duration
		partial  bool
	}{{0, 0, false}, {100, 0, false}, {99, 0, true}, {0, time.Second, true}} {
		s := withInput(varied(100))
		s.Boards, s.Duration = c.boards, c.duration
		r, _ := checkedWith(t, taking(0, time.Second, right), s)
		text := worded(r, 1000)
		if r.Verdict != judge.Accepted || r.Partial != c.partial ||
			strings.Contains(text, "part of the input") != c.partial {
			t.Errorf("got %s\nwant AC with %+v", text, c)
		}
	}
}

func TestSpeedLeavesOutStartUp(t *testing.T) {
	const each = 3 * time.Millisecond
	for _, s := range []check.Settings{defaults, withInput(varied(400))} {
		r, _ := checkedWith(t, taking(200*time.Millisecond, each, right), s)
		// The plain search takes no time on this clock, so any program earns the warning.
		if c := r.Cost; c.PerBoard != each || c.HasStartUp ||
			!strings.Contains(worded(r, 1000), "hundred times slower") {
			t.Errorf("got %+v, want %v a board without start-up, and a warning", c, each)
		}
	}
	r, _ := checkedWith(t, taking(time.Second, time.Microsecond, right), withInput(varied(3)))
	if r.Cost.TooSlow || !r.Cost.HasStartUp || strings.Contains(worded(r, 80), "Speed") {
		t.Errorf("a slow start gives %+v, want no time in the text and no warning", r.Cost)
	}
}

func TestATimeOutForWantOfMemoryIsToldAsThat(t *testing.T) {
	var lines func(sevenseas.Board) int
	lines = func(b sevenseas.Board) (n int) {
		for turn := range b.Turns() {
			if !turn.Caught {
				n += lines(turn.After)
			}
		}
		return n + 1
	}
	r, _ := checkedWith(t, fake(func(boards []sevenseas.Board) result.Run {
		run := right(boards)
		for _, b := range boards {
			run.Took += time.Duration(lines(b)) * 100 * time.Microsecond
		}
		return run
	}), defaults)
	if text := worded(r, 1000); r.Verdict != judge.TimeLimit || !strings.Contains(text, "same states again") {
		t.Errorf("got %s\nwant a time-out, told as remembering no state", text)
	}
}
